package brassatlas.scan;

import brassatlas.scan.grid.FlatBoard;
import brassatlas.scan.grid.Shades;
import brassatlas.scan.label.ClueWindow;
import brassatlas.scan.label.Guess;
import brassatlas.scan.label.Network;
import brassatlas.scan.label.Strip;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What the network reads on a board. It is the costly part, so each place is read once, and bare paper never. */
final class Inscriptions {
    private static final List<Guess> NOTHING = List.of(new Guess("", 1));

    /** In shades of 255: anything fainter is the paper's own grain. */
    private static final int FAINTEST_INK = 10;

    /** A way to cut out a strip: enlarged, and moved down and right by part of a cell. */
    private record Look(double zoom, double shift) {}

    private static final Look STRAIGHT = new Look(1, 0);
    private static final Look MOVED = new Look(1, 0.022);
    private static final Look FAR = new Look(0.7, 0);

    /** Blurred print is plainer from a little further off. */
    private static final Look FURTHER = new Look(0.9, 0);

    /** A reading this likely needs no second look. */
    private static final double PLAIN = 0.97;

    private record Spot(ClueWindow place, int cell) {}

    final FlatBoard board;
    private final Network network;
    private final boolean soft;
    private final int size;
    private final Map<Spot, List<Guess>> read = new HashMap<>();

    /** How dark the ink is at each spot. */
    private final Map<Spot, Integer> inks = new HashMap<>();

    private final int leastInk;

    Inscriptions(FlatBoard board, Network network, boolean soft) {
        this.soft = soft;
        this.board = board;
        this.network = network;
        size = board.size();

        Shades strongest = new Shades();
        for (int cell = 0; cell < size * size; cell++) {
            int column = cell % size;
            int row = cell / size;
            int label = depth(board.shades(column + 0.09, row + 0.09, 50, 21, 11));
            int digit = depth(board.shades(column + 0.3, row + 0.3, 40, 16, 16));
            int seal = column < size - 1 && row < size - 1 ? ringDepth(column + 1, row + 1) : 0;
            inks.put(new Spot(ClueWindow.LABEL, cell), label);
            inks.put(new Spot(ClueWindow.DIGIT, cell), digit);
            inks.put(new Spot(ClueWindow.SEAL, cell), seal);
            strongest.add(Math.max(label, Math.max(digit, seal)));
        }
        leastInk = Math.max(FAINTEST_INK, strongest.percentile(90) / 6);
    }

    private static int depth(int[] shades) {
        Shades all = Shades.of(shades);
        return all.percentile(85) - all.percentile(2);
    }

    /** A seal's edge crosses all four diagonals from its corner, which the lines of the grid do not. */
    private int ringDepth(int column, int row) {
        int side = 48;
        int[] shades = board.shades(column - 0.3, row - 0.3, 80, side, side);
        int faintest = 255;
        for (int diagonal = 0; diagonal < 4; diagonal++) {
            Shades met = new Shades();
            for (int step = 5; step < side / 2; step++) {
                int x = diagonal % 2 == 0 ? side / 2 + step : side / 2 - 1 - step;
                int y = diagonal < 2 ? side / 2 + step : side / 2 - 1 - step;
                met.add(shades[y * side + x]);
            }
            faintest = Math.min(faintest, met.percentile(100) - met.percentile(0));
        }
        return faintest;
    }

    private int ink(ClueWindow place, int cell) {
        return inks.getOrDefault(new Spot(place, cell), 0);
    }

    boolean hasInk(ClueWindow place, int cell) {
        return ink(place, cell) >= (place == ClueWindow.SEAL ? FAINTEST_INK : leastInk);
    }

    /** The cells that have ink at a place, the darkest first. A seal's cell is the one north-west of it. */
    List<Integer> inked(ClueWindow place) {
        List<Integer> cells = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            if (hasInk(place, cell)) {
                cells.add(cell);
            }
        }
        cells.sort((a, b) -> ink(place, b) - ink(place, a));
        return cells;
    }

    List<Guess> at(ClueWindow place, int cell) {
        return hasInk(place, cell)
                ? read.computeIfAbsent(new Spot(place, cell), key -> firstLook(place, cell))
                : NOTHING;
    }

    private List<Guess> firstLook(ClueWindow place, int cell) {
        List<Guess> guesses = read(place, cell, soft ? FURTHER : STRAIGHT);
        // A lone digit that is set well in from its corner looks like a note. From further off, it is nearer the
        // corner.
        boolean mayBeNote = guesses.get(0).text().isEmpty() && guesses.get(0).chance() < PLAIN;
        return mayBeNote && place == ClueWindow.LABEL && !soft ? read(place, cell, FURTHER) : guesses;
    }

    /** For a label that runs on into the next cell. */
    List<Guess> longLabelAt(int cell) {
        return read(ClueWindow.LABEL, cell, FAR);
    }

    /** The chance that a place holds a clue of some kind. */
    double chance(ClueWindow place, int cell, Predicate<ClueText> kind) {
        double chance = 0;
        for (Guess guess : at(place, cell)) {
            ClueText clue = ClueText.parse(guess.text());
            chance += clue != null && kind.test(clue) ? guess.chance() : 0;
        }
        return chance;
    }

    /** Where the first look leaves any doubt, the mean of several. They seldom all make the same mistake. */
    List<Guess> study(ClueWindow place, int cell) {
        List<Guess> first = at(place, cell);
        if (first.get(0).chance() > PLAIN) {
            return first;
        }
        List<Guess> all = new ArrayList<>(first);
        all.addAll(read(place, cell, MOVED));
        if (soft) {
            all.addAll(read(place, cell, new Look(FURTHER.zoom(), MOVED.shift())));
        } else {
            // A long label would not fit a closer look.
            double closer =
                    place != ClueWindow.LABEL ? 1.08 : first.get(0).text().length() < 4 ? 1.2 : 1.06;
            all.addAll(read(place, cell, new Look(closer, 0)));
        }
        all.replaceAll(guess -> new Guess(guess.text(), guess.chance() / 3));
        return all;
    }

    private List<Guess> read(ClueWindow place, int cell, Look look) {
        // A label is looked at from its cell's corner, and the others from their middles.
        double middle = place == ClueWindow.DIGIT ? 0.5 : 0;
        int beyond = place == ClueWindow.SEAL ? 1 : 0;
        int row = cell / size;
        int[] shades = board.shades(
                cell % size + beyond + middle + (place.left - middle) / look.zoom() - look.shift(),
                row + beyond + middle + (place.top - middle) / look.zoom() - look.shift(),
                place.pixelsPerCell * look.zoom(),
                place.columns,
                Strip.HEIGHT);
        return network.read(place, Strip.of(place, shades));
    }
}
