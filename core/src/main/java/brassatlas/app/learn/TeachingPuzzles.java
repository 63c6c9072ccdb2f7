package brassatlas.app.learn;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.List;

/** The boards of the help pages. All are 4×4. */
public final class TeachingPuzzles {
    public static final int SIZE = 4;

    /** Its equal digits lie along diagonals, where one stroke can paint them. */
    public static final Puzzle MATHRAX = new Puzzle(
            Grid.parse(SIZE, "1003000000002004"),
            List.of(),
            List.of(
                    Seal.at(SIZE, 0, Operation.ADD, 5),
                    Seal.at(SIZE, 1, Operation.EVEN, 0),
                    Seal.at(SIZE, 10, Operation.SUBTRACT, 1)));

    public static final Grid MATHRAX_ANSWER = Grid.parse(SIZE, "1243342141322314");

    /** Has every operation, a given, a cage that repeats a digit, and a use for each of the five rules. */
    public static final Puzzle CALCUDOKU = new Puzzle(
            Grid.empty(SIZE).with(15, 3),
            List.of(
                    Cage.standard(Operation.MULTIPLY, 12, List.of(0, 1, 5)),
                    Cage.standard(Operation.SUBTRACT, 3, List.of(2, 3)),
                    Cage.standard(Operation.ADD, 4, List.of(4, 8)),
                    Cage.standard(Operation.ADD, 7, List.of(6, 7)),
                    Cage.standard(Operation.ADD, 11, List.of(9, 12, 13, 14)),
                    Cage.standard(Operation.DIVIDE, 2, List.of(10, 11))),
            List.of());

    public static final Grid CALCUDOKU_ANSWER = Grid.parse(SIZE, "2341123434124123");

    /** The lettered example of docs/puzzle-formats.md. */
    public static final Puzzle LESSON = new Puzzle(
            Grid.parse(SIZE, "0000000034124123"),
            List.of(
                    Cage.standard(Operation.ADD, 3, List.of(0, 1)),
                    Cage.standard(Operation.SUBTRACT, 1, List.of(2, 3)),
                    Cage.standard(Operation.MULTIPLY, 6, List.of(4, 5)),
                    Cage.standard(Operation.DIVIDE, 4, List.of(6, 7))),
            List.of());

    /** Has the same answer as {@link #MATHRAX}. Its cages leave the 2s and 4s of the 8× open, and a seal settles them. */
    public static final Puzzle SEALED = new Puzzle(
            Grid.empty(SIZE).with(0, 1),
            List.of(
                    Cage.standard(Operation.ADD, 7, List.of(4, 8)),
                    Cage.standard(Operation.MULTIPLY, 8, List.of(1, 2)),
                    Cage.standard(Operation.MULTIPLY, 6, List.of(3, 7, 11)),
                    Cage.standard(Operation.DIVIDE, 2, List.of(5, 6)),
                    Cage.standard(Operation.SUBTRACT, 2, List.of(9, 10)),
                    Cage.standard(Operation.ADD, 5, List.of(12, 13)),
                    Cage.standard(Operation.SUBTRACT, 3, List.of(14, 15))),
            List.of(
                    Seal.at(SIZE, 0, Operation.ADD, 5),
                    Seal.at(SIZE, 9, Operation.ODD, 0),
                    Seal.at(SIZE, 10, Operation.SUBTRACT, 1)));

    private TeachingPuzzles() {}
}
