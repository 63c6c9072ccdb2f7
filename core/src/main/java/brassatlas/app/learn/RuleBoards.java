package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.Stop;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.text.RuleLessonWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The boards of the lessons in the rules, with one step for each empty cell. */
final class RuleBoards {
    /** A cell to fill, why, and the line or clue that the reason speaks of. */
    private record Fill(
            int cell,
            Supplier<String> reason,
            @Nullable Line line,
            @Nullable Clue clue) {
        static Fill in(Line line, int cell, Supplier<String> reason) {
            return new Fill(cell, reason, line, null);
        }

        static Fill by(Clue clue, int cell, Supplier<String> reason) {
            return new Fill(cell, reason, null, clue);
        }

        static Fill lastInRow(int size, int cell) {
            return in(Line.row(cell / size), cell, () -> translated(RuleLessonWords.FINISH_ROW));
        }

        static Fill lastInColumn(int size, int cell) {
            return in(Line.column(cell % size), cell, () -> translated(RuleLessonWords.FINISH_COLUMN));
        }
    }

    private static final String FOUR_BY_FOUR = "2413423131241342";

    private RuleBoards() {}

    static GuidedBoard lesson(Stop stop) {
        boolean seals = stop.game() == Game.MATHRAX;
        return switch (stop.id()) {
            case "lines" -> lines();
            case "sums" -> seals ? sumSeal() : sumCages();
            case "differences" -> seals ? differenceSeal() : differenceCages();
            case "products" -> seals ? productSeals() : productCages();
            case "repeats" -> repeat();
            case "parity" -> parity();
            default -> both();
        };
    }

    private static GuidedBoard lines() {
        return guided(
                "210100021",
                "213132321",
                Fill.in(Line.row(0), 2, () -> RuleLessonWords.lines(3)),
                Fill.lastInColumn(3, 6),
                Fill.lastInColumn(3, 4),
                Fill.lastInRow(3, 5));
    }

    private static GuidedBoard sumCages() {
        return threeCages(
                Fill.by(Cage.standard(Operation.ADD, 7, List.of(4, 8)), 4, () -> RuleLessonWords.sumCage(7, 3)),
                Fill.by(Cage.standard(Operation.ADD, 5, List.of(5, 6)), 5, () -> RuleLessonWords.again("3 + ? = 5")),
                Fill.by(
                        Cage.standard(Operation.ADD, 6, List.of(0, 1)),
                        1,
                        () -> translated(RuleLessonWords.FINISH_CAGE)));
    }

    private static GuidedBoard differenceCages() {
        return threeCages(
                Fill.by(
                        Cage.standard(Operation.ADD, 7, List.of(4, 8)),
                        4,
                        () -> translated(RuleLessonWords.FINISH_CAGE)),
                Fill.by(
                        Cage.standard(Operation.SUBTRACT, 1, List.of(5, 6)),
                        5,
                        () -> translated(RuleLessonWords.DIFFERENCE_CAGE)),
                Fill.by(
                        Cage.standard(Operation.SUBTRACT, 2, List.of(0, 1)),
                        1,
                        () -> RuleLessonWords.again("? − 2 = 2")));
    }

    private static GuidedBoard productCages() {
        return threeCages(
                Fill.by(
                        Cage.standard(Operation.MULTIPLY, 12, List.of(4, 8)),
                        4,
                        () -> translated(RuleLessonWords.MULTIPLYING_CAGE)),
                Fill.by(
                        Cage.standard(Operation.MULTIPLY, 6, List.of(5, 6)),
                        5,
                        () -> RuleLessonWords.again("3 × ? = 6")),
                Fill.by(
                        Cage.standard(Operation.DIVIDE, 2, List.of(0, 1)),
                        1,
                        () -> translated(RuleLessonWords.QUOTIENT_CAGE)));
    }

    /** A line gives each cage its first digit, and these steps give the second. */
    private static GuidedBoard threeCages(Fill left, Fill middle, Fill top) {
        return guided(
                "0013000101241342",
                FOUR_BY_FOUR,
                Fill.lastInRow(4, 8),
                left,
                Fill.lastInColumn(4, 6),
                middle,
                Fill.lastInColumn(4, 0),
                top);
    }

    private static GuidedBoard repeat() {
        return guided(
                "0013003101241342",
                FOUR_BY_FOUR,
                Fill.lastInRow(4, 8),
                Fill.by(
                        Cage.standard(Operation.ADD, 7, List.of(4, 8)),
                        4,
                        () -> translated(RuleLessonWords.FINISH_CAGE)),
                Fill.lastInColumn(4, 0),
                Fill.lastInRow(4, 1),
                Fill.by(
                        Cage.standard(Operation.ADD, 8, List.of(0, 1, 5)),
                        5,
                        () -> translated(RuleLessonWords.REPEAT)));
    }

    private static GuidedBoard sumSeal() {
        Seal seal = Seal.at(4, 4, Operation.ADD, 5);
        return guided(
                "2413423100240042",
                FOUR_BY_FOUR,
                Fill.by(seal, 9, () -> translated(RuleLessonWords.SUM_SEAL)),
                Fill.by(seal, 8, () -> translated(RuleLessonWords.OTHER_DIAGONAL)),
                Fill.lastInColumn(4, 13),
                Fill.lastInRow(4, 12));
    }

    private static GuidedBoard differenceSeal() {
        Seal seal = Seal.at(4, 6, Operation.SUBTRACT, 1);
        return guided(
                "2413423131001300",
                FOUR_BY_FOUR,
                Fill.by(seal, 10, () -> translated(RuleLessonWords.DIFFERENCE_SEAL)),
                Fill.by(seal, 11, () -> RuleLessonWords.again("? − 3 = 1")),
                Fill.lastInColumn(4, 14),
                Fill.lastInRow(4, 15));
    }

    private static GuidedBoard productSeals() {
        Seal product = Seal.at(4, 5, Operation.MULTIPLY, 4);
        return guided(
                "2341021400034132",
                "2341321414234132",
                Fill.by(product, 10, () -> translated(RuleLessonWords.PRODUCT_SEAL)),
                Fill.by(product, 9, () -> RuleLessonWords.again("1 × ? = 4")),
                Fill.by(Seal.at(4, 0, Operation.DIVIDE, 1), 4, () -> translated(RuleLessonWords.QUOTIENT_SEAL)),
                Fill.lastInRow(4, 8));
    }

    private static GuidedBoard parity() {
        return guided(
                "0403020131241342",
                FOUR_BY_FOUR,
                Fill.by(Seal.at(4, 0, Operation.EVEN, 0), 0, () -> translated(RuleLessonWords.EVEN_SEAL)),
                Fill.lastInColumn(4, 4),
                Fill.by(Seal.at(4, 2, Operation.ODD, 0), 2, () -> translated(RuleLessonWords.ODD_SEAL)),
                Fill.lastInRow(4, 6));
    }

    private static GuidedBoard both() {
        Cage top = Cage.standard(Operation.ADD, 6, List.of(0, 1));

        Cage bottom = Cage.standard(Operation.MULTIPLY, 3, List.of(12, 13));
        Seal seal = Seal.at(4, 4, Operation.ADD, 5);
        GuidedBoard board = guided(
                "0013423100240042",
                FOUR_BY_FOUR,
                new Fill(0, () -> translated(RuleLessonWords.ROW_AND_COLUMN), Line.column(0), null),
                Fill.by(top, 1, () -> RuleLessonWords.sumCage(6, 2)),
                Fill.by(seal, 9, () -> translated(RuleLessonWords.SUM_SEAL)),
                Fill.by(seal, 8, () -> translated(RuleLessonWords.OTHER_DIAGONAL)),
                new Fill(13, () -> translated(RuleLessonWords.PRODUCT_CAGE), Line.column(1), bottom),
                Fill.by(bottom, 12, () -> translated(RuleLessonWords.FINISH_CAGE)));
        Cage middle = Cage.standard(Operation.SUBTRACT, 2, List.of(8, 9));
        return new GuidedBoard(board.givens(), List.of(top, middle, bottom, seal), board.notes(), board.steps());
    }

    /** Its clues are those that the steps speak of. */
    private static GuidedBoard guided(String givens, String digits, Fill... fills) {
        int size = (int) Math.sqrt(digits.length());
        Grid answer = Grid.parse(size, digits);
        List<Clue> clues = new ArrayList<>();
        List<GuidedBoard.Step> steps = new ArrayList<>();
        for (Fill fill : fills) {
            List<Integer> shaded = new ArrayList<>(fill.line == null ? List.of() : fill.line.cells(size));
            if (fill.clue != null && !clues.contains(fill.clue)) {
                clues.add(fill.clue);
            }
            if (fill.clue instanceof Cage cage) {
                shaded.addAll(cage.cells());
            }
            GuidedBoard.Move move = new GuidedBoard.Move(GuidedBoard.Act.ENTER, fill.cell, answer.digit(fill.cell));
            steps.add(new GuidedBoard.Step(
                    List.of(move), fill.reason, shaded, fill.clue instanceof Seal seal ? seal : null));
        }
        return GuidedBoard.withoutNotes(Grid.parse(size, givens), clues, steps);
    }
}
