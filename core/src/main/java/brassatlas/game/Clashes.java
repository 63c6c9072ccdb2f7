package brassatlas.game;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Seal;
import java.util.List;

/**
 * What is visibly against the rules on a board. It never consults the answer.
 *
 * @param cells those whose digit stands twice in a line
 * @param clues those whose digits are in and do not hold
 */
public record Clashes(List<Integer> cells, List<Clue> clues) {
    public static Clashes on(Board board) {
        Grid digits = board.digits();
        List<Integer> cells = Lists.indices(
                digits.cellCount(),
                cell -> digits.digit(cell) != 0 && Digits.contains(digitsSeenFrom(digits, cell), digits.digit(cell)));
        List<Clue> clues = Lists.where(board.puzzle().clues(), clue -> isBroken(clue, digits));
        return new Clashes(cells, clues);
    }

    /** The lines that {@code after} fills with one of each digit, and {@code before} does not. */
    public static List<Line> linesCompleted(Grid before, Grid after) {
        return Lists.where(Line.all(after.size()), line -> after.isComplete(line) && !before.isComplete(line));
    }

    /** The digits in the other cells of the cell's row and column. */
    static int digitsSeenFrom(Grid digits, int cell) {
        int size = digits.size();
        int seen = Digits.NONE;
        for (int i = 0; i < size; i++) {
            int inRow = cell - cell % size + i;
            int inColumn = i * size + cell % size;
            seen |= inRow == cell ? Digits.NONE : Digits.of(digits.digit(inRow));
            seen |= inColumn == cell ? Digits.NONE : Digits.of(digits.digit(inColumn));
        }
        return seen & Digits.upTo(size);
    }

    private static boolean isBroken(Clue clue, Grid digits) {
        int[] held = digits.digitsAt(clue.cells());
        if (clue instanceof Seal) {
            return breaksPair(clue, held[0], held[3]) || breaksPair(clue, held[1], held[2]);
        }
        for (int digit : held) {
            if (digit == 0) {
                return false;
            }
        }
        return !clue.holds(held);
    }

    /** One digit is enough to break E or O. */
    private static boolean breaksPair(Clue seal, int a, int b) {
        boolean decided = seal.operation().hasTarget() ? a != 0 && b != 0 : a != 0 || b != 0;
        return decided && !seal.operation().holds(seal.target(), a == 0 ? b : a, b == 0 ? a : b);
    }
}
