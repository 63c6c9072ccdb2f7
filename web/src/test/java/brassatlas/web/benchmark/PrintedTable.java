package brassatlas.web.benchmark;

import brassatlas.puzzle.Recipe;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints a Markdown table row by row, so that a long run shows its progress. */
final class PrintedTable {
    private static final int NARROWEST = 24;

    private final List<String> headings;

    PrintedTable(String title, List<String> headings) {
        this.headings = headings;
        System.out.printf("%n%s%n%n", title);
        row(headings);
        row(headings.stream().map(heading -> "---").toList());
    }

    void row(List<String> cells) {
        StringBuilder line = new StringBuilder("|");
        for (int i = 0; i < cells.size(); i++) {
            int width = Math.max(NARROWEST, headings.get(i).length());
            line.append(String.format(" %-" + width + "s |", cells.get(i)));
        }
        System.out.println(line);
    }

    /** Such as "0.42 / 1.3 / 17". */
    static String figures(double... values) {
        return String.join(
                " / ", Arrays.stream(values).mapToObj(PrintedTable::figure).toList());
    }

    static String figure(double value) {
        return String.format(Locale.ROOT, value < 1 ? "%.2f" : value < 10 ? "%.1f" : "%.0f", value);
    }

    /** The console's encoding is unknown, so names stay within ASCII. */
    static String name(Recipe recipe) {
        return String.join(
                " ",
                recipe.game().id(),
                String.valueOf(recipe.size()),
                recipe.level().id());
    }

    static List<String> headings(String first, List<? extends Runner> runners, String... rest) {
        return Stream.of(Stream.of(first), runners.stream().map(Runner::name), Stream.of(rest))
                .flatMap(part -> part)
                .toList();
    }
}
