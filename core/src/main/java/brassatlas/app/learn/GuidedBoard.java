package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.Stop;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.text.RuleLessonWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A guided board, with one step for each of its empty cells. */
record GuidedBoard(Puzzle puzzle, Grid answer, List<Step> steps) {
    /** A cell to fill, why, and the line or clue that the reason speaks of. */
    record Step(
            int cell,
            Supplier<String> reason,
            @Nullable Line line,
            @Nullable Clue clue) {
        static Step in(Line line, int cell, Supplier<String> reason) {
            return new Step(cell, reason, line, null);
        }

        static Step by(Clue clue, int cell, Supplier<String> reason) {
            return new Step(cell, reason, null, clue);
        }

        static Step lastInRow(int size, int cell) {
            return in(Line.row(cell / size), cell, () -> translated(RuleLessonWords.FINISH_ROW));
        }

        static Step lastInColumn(int size, int cell) {
            return in(Line.column(cell % size), cell, () -> translated(RuleLessonWords.FINISH_COLUMN));
        }
    }

    private static final String FOUR_BY_FOUR = "2413423131241342";

    static GuidedBoard of(Stop stop) {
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
        return new GuidedBoard(
                new Puzzle(Grid.parse(3, "210100021"), List.of(), List.of()),
                Grid.parse(3, "213132321"),
                List.of(
                        Step.in(Line.row(0), 2, () -> RuleLessonWords.lines(3)),
                        Step.lastInColumn(3, 6),
                        Step.lastInColumn(3, 4),
                        Step.lastInRow(3, 5)));
    }

    private static GuidedBoard sumCages() {
        return threeCages(
                Step.by(Cage.standard(Operation.ADD, 7, List.of(4, 8)), 4, () -> RuleLessonWords.sumCage(7, 3)),
                Step.by(Cage.standard(Operation.ADD, 5, List.of(5, 6)), 5, () -> RuleLessonWords.again("3 + ? = 5")),
                Step.by(
                        Cage.standard(Operation.ADD, 6, List.of(0, 1)),
                        1,
                        () -> translated(RuleLessonWords.FINISH_CAGE)));
    }

    private static GuidedBoard differenceCages() {
        return threeCages(
                Step.by(
                        Cage.standard(Operation.ADD, 7, List.of(4, 8)),
                        4,
                        () -> translated(RuleLessonWords.FINISH_CAGE)),
                Step.by(
                        Cage.standard(Operation.SUBTRACT, 1, List.of(5, 6)),
                        5,
                        () -> translated(RuleLessonWords.DIFFERENCE_CAGE)),
                Step.by(
                        Cage.standard(Operation.SUBTRACT, 2, List.of(0, 1)),
                        1,
                        () -> RuleLessonWords.again("? − 2 = 2")));
    }

    private static GuidedBoard productCages() {
        return threeCages(
                Step.by(
                        Cage.standard(Operation.MULTIPLY, 12, List.of(4, 8)),
                        4,
                        () -> translated(RuleLessonWords.MULTIPLYING_CAGE)),
                Step.by(
                        Cage.standard(Operation.MULTIPLY, 6, List.of(5, 6)),
                        5,
                        () -> RuleLessonWords.again("3 × ? = 6")),
                Step.by(
                        Cage.standard(Operation.DIVIDE, 2, List.of(0, 1)),
                        1,
                        () -> translated(RuleLessonWords.QUOTIENT_CAGE)));
    }

    /** A line gives each cage its first digit, and these steps give the second. */
    private static GuidedBoard threeCages(Step left, Step middle, Step top) {
        return fourByFour(
                "0013000101241342",
                FOUR_BY_FOUR,
                Step.lastInRow(4, 8),
                left,
                Step.lastInColumn(4, 6),
                middle,
                Step.lastInColumn(4, 0),
                top);
    }

    private static GuidedBoard repeat() {
        return fourByFour(
                "0013003101241342",
                FOUR_BY_FOUR,
                Step.lastInRow(4, 8),
                Step.by(
                        Cage.standard(Operation.ADD, 7, List.of(4, 8)),
                        4,
                        () -> translated(RuleLessonWords.FINISH_CAGE)),
                Step.lastInColumn(4, 0),
                Step.lastInRow(4, 1),
                Step.by(
                        Cage.standard(Operation.ADD, 8, List.of(0, 1, 5)),
                        5,
                        () -> translated(RuleLessonWords.REPEAT)));
    }

    private static GuidedBoard sumSeal() {
        Seal seal = Seal.at(4, 4, Operation.ADD, 5);
        return fourByFour(
                "2413423100240042",
                FOUR_BY_FOUR,
                Step.by(seal, 9, () -> translated(RuleLessonWords.SUM_SEAL)),
                Step.by(seal, 8, () -> translated(RuleLessonWords.OTHER_DIAGONAL)),
                Step.lastInColumn(4, 13),
                Step.lastInRow(4, 12));
    }

    private static GuidedBoard differenceSeal() {
        Seal seal = Seal.at(4, 6, Operation.SUBTRACT, 1);
        return fourByFour(
                "2413423131001300",
                FOUR_BY_FOUR,
                Step.by(seal, 10, () -> translated(RuleLessonWords.DIFFERENCE_SEAL)),
                Step.by(seal, 11, () -> RuleLessonWords.again("? − 3 = 1")),
                Step.lastInColumn(4, 14),
                Step.lastInRow(4, 15));
    }

    private static GuidedBoard productSeals() {
        Seal product = Seal.at(4, 5, Operation.MULTIPLY, 4);
        return fourByFour(
                "2341021400034132",
                "2341321414234132",
                Step.by(product, 10, () -> translated(RuleLessonWords.PRODUCT_SEAL)),
                Step.by(product, 9, () -> RuleLessonWords.again("1 × ? = 4")),
                Step.by(Seal.at(4, 0, Operation.DIVIDE, 1), 4, () -> translated(RuleLessonWords.QUOTIENT_SEAL)),
                Step.lastInRow(4, 8));
    }

    private static GuidedBoard parity() {
        return fourByFour(
                "0403020131241342",
                FOUR_BY_FOUR,
                Step.by(Seal.at(4, 0, Operation.EVEN, 0), 0, () -> translated(RuleLessonWords.EVEN_SEAL)),
                Step.lastInColumn(4, 4),
                Step.by(Seal.at(4, 2, Operation.ODD, 0), 2, () -> translated(RuleLessonWords.ODD_SEAL)),
                Step.lastInRow(4, 6));
    }

    private static GuidedBoard both() {
        Cage top = Cage.standard(Operation.ADD, 6, List.of(0, 1));
        Cage middle = Cage.standard(Operation.SUBTRACT, 2, List.of(8, 9));
        Cage bottom = Cage.standard(Operation.MULTIPLY, 3, List.of(12, 13));
        Seal seal = Seal.at(4, 4, Operation.ADD, 5);
        return new GuidedBoard(
                new Puzzle(Grid.parse(4, "0013423100240042"), List.of(top, middle, bottom), List.of(seal)),
                Grid.parse(4, FOUR_BY_FOUR),
                List.of(
                        new Step(0, () -> translated(RuleLessonWords.ROW_AND_COLUMN), Line.column(0), null),
                        Step.by(top, 1, () -> RuleLessonWords.sumCage(6, 2)),
                        Step.by(seal, 9, () -> translated(RuleLessonWords.SUM_SEAL)),
                        Step.by(seal, 8, () -> translated(RuleLessonWords.OTHER_DIAGONAL)),
                        new Step(13, () -> translated(RuleLessonWords.PRODUCT_CAGE), Line.column(1), bottom),
                        Step.by(bottom, 12, () -> translated(RuleLessonWords.FINISH_CAGE))));
    }

    /** Its clues are those that the steps speak of. */
    private static GuidedBoard fourByFour(String givens, String answer, Step... steps) {
        List<Cage> cages = new ArrayList<>();
        List<Seal> seals = new ArrayList<>();
        for (Step step : steps) {
            if (step.clue() instanceof Cage cage) {
                cages.add(cage);
            } else if (step.clue() instanceof Seal seal && !seals.contains(seal)) {
                seals.add(seal);
            }
        }
        return new GuidedBoard(new Puzzle(Grid.parse(4, givens), cages, seals), Grid.parse(4, answer), List.of(steps));
    }
}
