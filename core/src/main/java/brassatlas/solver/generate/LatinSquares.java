package brassatlas.solver.generate;

import brassatlas.puzzle.Digits;

/**
 * Draws evenly from all Latin squares, by the random walk of Jacobson and Matthews. A square is seen as a cube with one
 * mark on each line; a move may leave one place at -1, and the walk then goes on from there until it is whole again.
 */
final class LatinSquares {
    private final int size;
    private final SeededRandom random;
    // The marks on each line of the cube, as bit sets. A line through the place at -1 has two.
    private final int[] digitsAt;
    private final int[] columnsOf;
    private final int[] rowsOf;

    private LatinSquares(int size, SeededRandom random) {
        this.size = size;
        this.random = random;
        digitsAt = new int[size * size];
        columnsOf = new int[size * size];
        rowsOf = new int[size * size];
        int[] rows = random.permutation(size);
        int[] columns = random.permutation(size);
        int[] digits = random.permutation(size);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                toggle(row, column, digits[(rows[row] + columns[column]) % size]);
            }
        }
    }

    /** The digits of a square, in reading order. */
    static int[] draw(int size, SeededRandom random) {
        LatinSquares walk = new LatinSquares(size, random);
        // Whole squares are counted, not moves: stopping at the first whole one after so many moves would be biased.
        for (int visit = 0; visit < size * size; visit++) {
            walk.toNextSquare();
        }
        int[] square = new int[size * size];
        for (int cell = 0; cell < square.length; cell++) {
            square[cell] = Digits.lowest(walk.digitsAt[cell]) + 1;
        }
        return square;
    }

    private void toNextSquare() {
        int row = random.below(size);
        int column = random.below(size);
        int digit = random.below(size);
        if (Digits.contains(digitsAt[row * size + column], digit)) {
            return;
        }
        boolean whole = true;
        do {
            int coins = random.next();
            int otherRow = either(rowsOf[column * size + digit], coins & 1);
            int otherColumn = either(columnsOf[row * size + digit], coins & 2);
            int otherDigit = either(digitsAt[row * size + column], coins & 4);
            if (whole) {
                toggle(row, column, digit);
            }
            toggle(row, column, otherDigit);
            toggle(row, otherColumn, digit);
            toggle(otherRow, column, digit);
            toggle(row, otherColumn, otherDigit);
            toggle(otherRow, column, otherDigit);
            toggle(otherRow, otherColumn, digit);
            row = otherRow;
            column = otherColumn;
            digit = otherDigit;
            whole = Digits.contains(digitsAt[row * size + column], digit);
        } while (!whole);
        toggle(row, column, digit);
    }

    private static int either(int marks, int coin) {
        return coin == 0 ? Digits.lowest(marks) : Digits.highest(marks);
    }

    private void toggle(int row, int column, int digit) {
        digitsAt[row * size + column] ^= 1 << digit;
        columnsOf[row * size + digit] ^= 1 << column;
        rowsOf[column * size + digit] ^= 1 << row;
    }
}
