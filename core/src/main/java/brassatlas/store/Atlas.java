package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;

/** The published charts, in order. */
public record Atlas(List<Chart> charts) {
    public static final int CHART_COUNT = 160;
    public static final String PATH = "atlas/index.txt";

    private static final RowFile FILE = new RowFile("brass-atlas atlas 1");

    public Atlas {
        charts = List.copyOf(charts);
    }

    /** Empty where the text is not a whole atlas of this version. */
    public static Optional<Atlas> parse(String text) {
        List<Chart> charts = soundCharts(text);
        boolean whole = charts.size() == CHART_COUNT;
        for (int i = 0; i < charts.size(); i++) {
            whole &= charts.get(i).number() == i + 1;
        }
        return whole ? Optional.of(new Atlas(charts)) : Optional.empty();
    }

    /** The charts of the rows that can be read, even where others cannot. */
    public static List<Chart> soundCharts(String text) {
        return FILE.read(text, row -> {
            int number = row.number();
            Level level = row.parsed(Level::withId);
            return new Chart(number, row.parsed(PuzzleCode::parse), level);
        });
    }

    public String text() {
        return FILE.write(charts, chart -> chart.number() + " " + chart.level().id() + " " + chart.code());
    }

    public Optional<Chart> chart(int number) {
        return number >= 1 && number <= charts.size() ? Optional.of(charts.get(number - 1)) : Optional.empty();
    }

    /** The chart that has exactly these clues. */
    public Optional<Chart> find(Puzzle puzzle) {
        return Lists.first(charts, chart -> chart.puzzle().equals(puzzle));
    }
}
