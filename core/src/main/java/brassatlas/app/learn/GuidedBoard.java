package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.text.FirstGameWords;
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
    }

    private static final String FOUR_BY_FOUR = "2413423131241342";

    static GuidedBoard of(Game game) {
        return switch (game) {
            case CALCUDOKU -> cages();
            case MATHRAX -> seals();
            case SEALED -> both();
        };
    }

    private static GuidedBoard cages() {
        Cage sum = Cage.standard(Operation.ADD, 5, List.of(2, 5));
        Cage product = Cage.standard(Operation.MULTIPLY, 3, List.of(3, 4));
        Cage difference = Cage.standard(Operation.SUBTRACT, 1, List.of(6, 7));
        return new GuidedBoard(
                new Puzzle(Grid.parse(3, "210000001"), List.of(product, sum, difference), List.of()),
                Grid.parse(3, "213132321"),
                List.of(
                        Step.in(Line.row(0), 2, () -> FirstGameWords.lines(3)),
                        Step.by(sum, 5, () -> FirstGameWords.sumCage(5, 3)),
                        new Step(4, () -> translated(FirstGameWords.PRODUCT_CAGE), Line.column(1), product),
                        Step.by(product, 3, () -> translated(FirstGameWords.FINISH_CAGE)),
                        Step.in(Line.column(1), 7, () -> translated(FirstGameWords.FINISH_COLUMN)),
                        Step.by(difference, 6, () -> translated(FirstGameWords.DIFFERENCE_CAGE))));
    }

    private static GuidedBoard seals() {
        Seal sum = Seal.at(4, 4, Operation.ADD, 5);
        Seal difference = Seal.at(4, 6, Operation.SUBTRACT, 1);
        Seal even = Seal.at(4, 10, Operation.EVEN, 0);
        return new GuidedBoard(
                new Puzzle(Grid.parse(4, "0413423100041040"), List.of(), List.of(sum, difference, even)),
                Grid.parse(4, FOUR_BY_FOUR),
                List.of(
                        Step.in(Line.row(0), 0, () -> FirstGameWords.lines(4)),
                        Step.by(sum, 9, () -> translated(FirstGameWords.SUM_SEAL)),
                        Step.by(sum, 8, () -> translated(FirstGameWords.OTHER_DIAGONAL)),
                        Step.by(difference, 10, () -> translated(FirstGameWords.DIFFERENCE_SEAL)),
                        Step.by(even, 15, () -> translated(FirstGameWords.EVEN_SEAL)),
                        Step.in(Line.column(1), 13, () -> translated(FirstGameWords.FINISH_COLUMN))));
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
                        new Step(0, () -> translated(FirstGameWords.ROW_AND_COLUMN), Line.column(0), null),
                        Step.by(top, 1, () -> FirstGameWords.sumCage(6, 2)),
                        Step.by(seal, 9, () -> translated(FirstGameWords.SUM_SEAL)),
                        Step.by(seal, 8, () -> translated(FirstGameWords.OTHER_DIAGONAL)),
                        new Step(13, () -> translated(FirstGameWords.PRODUCT_CAGE), Line.column(1), bottom),
                        Step.by(bottom, 12, () -> translated(FirstGameWords.FINISH_CAGE))));
    }
}
