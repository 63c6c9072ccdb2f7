package brassatlas.charts;

import static brassatlas.charts.Json.each;

import brassatlas.format.PuzzleCode;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import com.google.gson.JsonNull;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The line that {@code --json} prints for each puzzle, as docs/command-line.md describes it. */
final class PuzzleJson {

    private PuzzleJson() {}

    static Json of(Puzzle puzzle, Verdict verdict) {
        Verdict.Proved proved = verdict instanceof Verdict.Proved one ? one : null;
        List<Integer> digits = Digits.list(Digits.upTo(puzzle.size()));
        return Json.of("code", PuzzleCode.write(puzzle))
                .with("game", puzzle.game().id())
                .with("size", puzzle.size())
                .with("givens", puzzle.isPlain() ? puzzle.givens().toString() : null)
                .with("cages", cages(puzzle))
                .with("seals", each(puzzle.seals(), seal -> seal(puzzle, seal)))
                .with("answers", answerCount(verdict))
                .with(
                        "answer",
                        proved == null || !puzzle.isPlain()
                                ? null
                                : proved.answer().toString())
                .with("level", proved == null ? null : proved.level().id())
                .with("values", each(digits, puzzle.values()::value))
                .with("givenRows", rows(puzzle, puzzle.givens()))
                .with("answerRows", proved == null ? null : rows(puzzle, proved.answer()));
    }

    static Json error(String message) {
        return Json.of("error", message);
    }

    private static List<?> rows(Puzzle puzzle, Grid grid) {
        return IntStream.range(0, grid.size())
                .mapToObj(row -> IntStream.of(grid.digitsAt(Line.row(row).cells(grid.size())))
                        .mapToObj(digit ->
                                digit == 0 ? JsonNull.INSTANCE : puzzle.values().value(digit))
                        .toList())
                .toList();
    }

    private static @Nullable Integer answerCount(Verdict verdict) {
        if (!(verdict instanceof Verdict.Unplayable unplayable)) {
            return 1;
        }
        return switch (unplayable) {
            case NO_ANSWER -> 0;
            case SEVERAL_ANSWERS -> 2;
            case UNDECIDED -> null;
        };
    }

    /** Where there are cages, each given is listed among them as a cage of one cell. */
    private static List<Json> cages(Puzzle puzzle) {
        Map<Integer, Json> byFirstCell = new TreeMap<>();
        for (Cage cage : puzzle.cages()) {
            byFirstCell.put(cage.firstCell(), cage(puzzle, cage.operation().sign(), cage.target(), cage.cells()));
        }
        for (int cell = 0; cell < puzzle.cellCount() && !puzzle.cages().isEmpty(); cell++) {
            if (puzzle.isGiven(cell)) {
                byFirstCell.put(
                        cell,
                        cage(puzzle, '=', puzzle.values().value(puzzle.givens().digit(cell)), List.of(cell)));
            }
        }
        return List.copyOf(byFirstCell.values());
    }

    private static Json cage(Puzzle puzzle, char sign, int target, List<Integer> cells) {
        return Json.of("op", sign)
                .with("target", target)
                .with("cells", each(cells, cell -> Json.place(puzzle.size(), cell)));
    }

    private static Json seal(Puzzle puzzle, Seal seal) {
        return Json.of("at", Json.place(puzzle.size(), seal.firstCell()))
                .with("op", seal.operation().sign())
                .with("target", seal.operation().hasTarget() ? Integer.valueOf(seal.target()) : null);
    }
}
