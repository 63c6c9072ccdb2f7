package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Term;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import java.util.List;

/** Digits that a clue cannot use in any cell, for a reason that needs no list: parity, or a product's factors. */
final class Misfit extends CluePattern {
    Misfit(StartingBoard board, Fillings table, boolean original) {
        super(board, table, table.cells, original);
    }

    static boolean suits(CellGroup group) {
        Clue clue = group.clue;
        return clue.operation().hasTarget()
                ? clue.operation() == Operation.MULTIPLY && clue.target() != 0 && group.isOneSum()
                : !group.isDiagonal();
    }

    /** The digits that cannot stand in an open cell. */
    int misfits(int[] candidates) {
        int product = product(candidates);
        int misfits = Digits.NONE;
        for (int digit = 1; digit <= board.size; digit++) {
            int value = board.value(digit);
            boolean fits = clue.operation().hasTarget()
                    ? value != 0 && product % value == 0
                    : (value % 2 == 0) == (clue.operation() == Operation.EVEN);
            misfits |= fits ? Digits.NONE : Digits.of(digit);
        }
        return misfits;
    }

    @Override
    void strikeWithin(int[] candidates, int[] struck) {
        int misfits = misfits(candidates);
        for (int cell : scope) {
            struck[cell] |= board.isPlaced(cell) ? Digits.NONE : misfits;
        }
    }

    @Override
    int weight(int[] premises) {
        return clue.operation().hasTarget() ? 11 : 6;
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        return clue.operation().hasTarget()
                ? new Argument.NoFactor(clue, board.values(misfits(premises)), product(premises))
                : new Argument.Parity(clue);
    }

    @Override
    List<Term> sum(int[] premises, int[] needed) {
        return ways.remainderSum(premises, board::isPlaced);
    }

    @Override
    int[] said(int[] premises, int[] needed) {
        return struckBy(premises);
    }

    private int product(int[] candidates) {
        return clue.operation().hasTarget() ? ways.remainder(candidates, board::isPlaced) : 0;
    }
}
