package brassatlas.game;

import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;

/** Ten charts of the atlas as the stars of an instrument, in a square of 100 units. The constants are in the atlas's order. */
public enum Constellation {
    DIVIDERS("5007 5025 4046 3068 2091 6046 7068 8091 5073 8958", "01234 1567 3869"),
    BALANCE("5014 2122 0762 3562 7922 6562 9362 5046 3692 6492", "104 1231 4564 07897"),
    HOURGLASS("2708 7308 6830 5050 3270 2792 7392 6870 3230 5077", "0123456 67380 497"),
    SET_SQUARE("1513 1538 1563 1588 4088 6588 9088 6563 4038 3965", "0123456780"),
    ABACUS("0812 9212 9288 0888 2631 4431 5650 7450 2669 7469", "01230 45 67 89"),
    LENS("3568 1354 1028 2810 5413 6835 5959 7070 8181 9292", "01234560 6789"),
    TUNING_FORK("3407 3426 3545 5059 6545 6626 6607 5076 5093 8820", "0123456 378"),
    FLASK("3909 3936 2662 1490 5092 8690 7462 6136 6109 5068", "0123456780 296"),
    SUNDIAL("6609 3348 6648 0752 2468 5072 7668 9352 3593 6593", "0120 345672 13 5895"),
    LANTERN("5007 5024 2636 2964 3391 6791 7164 7436 5070 5051", "012345671 27 89"),
    TELESCOPE("0853 2844 4835 6726 8208 9128 5058 2692 5092 7492", "0123453 267 68 69"),
    SEXTANT("5010 2944 0977 3588 6588 9177 7144 5657 9127 1227", "01234560 074 98"),
    METRONOME("4408 3333 2171 1592 7392 6771 5533 4471 7344 9224", "01234560 275 789"),
    ORRERY("5018 5050 2950 2932 5068 8868 8832 0968 0915 5092", "0149 123 456 478"),
    ARMILLARY("5008 7925 7958 5074 2158 2124 5041 5092 2993 7193", "0123450 164 37 879"),
    ASTROLABE("5006 5023 7533 8558 7583 5093 2583 1558 2533 5058", "0123456781 296");

    public static final int STARS = 10;

    /** A chart's place. */
    public record Star(int chart, int x, int y) {}

    /** A line between two stars. */
    public record Link(Star from, Star to) {}

    /** A word for each star: two digits across and two down. */
    private final String places;

    /** A word for each run of lines, with a digit for each star on it. */
    private final String runs;

    Constellation(String places, String runs) {
        this.places = places;
        this.runs = runs;
    }

    public static Constellation of(int chart) {
        return values()[(chart - 1) / STARS];
    }

    /** In the order of their charts. */
    @SuppressWarnings("EnumOrdinal") // The order of the constants is the atlas's.
    public List<Star> stars() {
        return Lists.generate(STARS, star -> {
            int place = Integer.parseInt(places.substring(5 * star, 5 * star + 4));
            return new Star(ordinal() * STARS + star + 1, place / 100, place % 100);
        });
    }

    public List<Link> links() {
        List<Star> stars = stars();
        List<Link> links = new ArrayList<>();
        for (int i = 1; i < runs.length(); i++) {
            if (runs.charAt(i - 1) != ' ' && runs.charAt(i) != ' ') {
                links.add(new Link(stars.get(runs.charAt(i - 1) - '0'), stars.get(runs.charAt(i) - '0')));
            }
        }
        return links;
    }
}
