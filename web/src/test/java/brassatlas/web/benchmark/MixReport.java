package brassatlas.web.benchmark;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Seal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the timed puzzles are made of, to show that speed was not bought with dull ones. */
final class MixReport {
    private static final List<Operation> KINDS = Stream.concat(
                    Operation.ARITHMETIC.stream(), Stream.of(Operation.EVEN, Operation.ODD))
            .toList();

    private MixReport() {}

    static void print(Map<Recipe, List<Puzzle>> dealt) {
        PrintedTable table = new PrintedTable(
                "The mix: mean counts a puzzle, and percentages of its cages or seals.",
                List.of(
                        "Puzzle",
                        "Givens / cages / seals",
                        "Cages of 2, 3, 4 cells",
                        "Cages + - * /",
                        "Seals + - * / E O"));
        dealt.forEach((recipe, puzzles) -> {
            List<Cage> cages =
                    puzzles.stream().flatMap(puzzle -> puzzle.cages().stream()).toList();
            List<Seal> seals =
                    puzzles.stream().flatMap(puzzle -> puzzle.seals().stream()).toList();
            double givens = puzzles.stream()
                    .mapToInt(puzzle -> puzzle.givens().filledCount())
                    .sum();
            double count = puzzles.size();
            table.row(List.of(
                    PrintedTable.name(recipe),
                    PrintedTable.figures(givens / count, cages.size() / count, seals.size() / count),
                    shares(cages.stream().map(cage -> cage.cells().size()).toList(), List.of(2, 3, 4)),
                    shares(cages.stream().map(Cage::operation).toList(), Operation.ARITHMETIC),
                    shares(seals.stream().map(Seal::operation).toList(), KINDS)));
        });
    }

    private static <T> String shares(List<T> all, List<T> kinds) {
        if (all.isEmpty()) {
            return "";
        }
        return String.join(
                " ",
                kinds.stream()
                        .map(kind -> String.valueOf(Math.round(100.0 * Collections.frequency(all, kind) / all.size())))
                        .toList());
    }
}
