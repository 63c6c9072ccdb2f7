package brassatlas.catalog;

import brassatlas.notation.PuzzleCode;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The published charts, in order. */
public record Atlas(List<Chart> charts) {
    public static final int CHART_COUNT = 160;
    public static final String PATH = "atlas/index.txt";

    private static final Table TABLE = new Table("brass-atlas atlas 1", 3);

    public Atlas {
        charts = List.copyOf(charts);
    }

    /** Empty where the text is not a whole atlas of this version. */
    public static Optional<Atlas> parse(String text) {
        List<Chart> charts = new ArrayList<>();
        for (List<String> row : TABLE.read(text).orElse(List.of())) {
            int number = charts.size() + 1;
            Optional<Level> level = Level.withId(row.get(1));
            Optional<Puzzle> puzzle = PuzzleCode.parse(row.get(2));
            if (!row.get(0).equals("" + number) || level.isEmpty() || puzzle.isEmpty()) {
                return Optional.empty();
            }
            charts.add(new Chart(number, puzzle.get(), level.get()));
        }
        return charts.size() == CHART_COUNT ? Optional.of(new Atlas(charts)) : Optional.empty();
    }

    public String text() {
        return TABLE.write(charts, chart -> chart.number() + " " + chart.level().id() + " " + chart.code());
    }

    public Optional<Chart> chart(int number) {
        return number >= 1 && number <= charts.size() ? Optional.of(charts.get(number - 1)) : Optional.empty();
    }

    /** The chart that has exactly these clues. */
    public Optional<Chart> find(Puzzle puzzle) {
        for (Chart chart : charts) {
            if (chart.puzzle().equals(puzzle)) {
                return Optional.of(chart);
            }
        }
        return Optional.empty();
    }
}
