package brassatlas.store;

import brassatlas.game.Day;
import java.util.List;
import java.util.Optional;

/** The dates that have dailies, both ends included. Dates after the player's today are published but not yet shown. */
public record DailyRange(Day first, Day last) {

    private static final RowFile FILE = new RowFile("brass-atlas daily-range 1");

    /** Empty where the text is not the index of this version. */
    public static Optional<DailyRange> parse(String text) {
        List<DailyRange> ranges =
                FILE.read(text, row -> new DailyRange(row.parsed(Day::parse), row.parsed(Day::parse)));
        return ranges.size() == 1 ? Optional.of(ranges.get(0)) : Optional.empty();
    }

    public String text() {
        return FILE.write(List.of(this), range -> first + " " + last);
    }

    public boolean contains(Day day) {
        return !first.isAfter(day) && !day.isAfter(last);
    }
}
