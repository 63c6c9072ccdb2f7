package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Term;
import brassatlas.proof.Way;
import brassatlas.puzzle.Digits;
import java.util.List;

/** One digit in one cell leaves the rest of its cage no way. It is the last resort for a cage with many ways. */
final class Leftover extends CluePattern {
    /** Ways are counted up to this. */
    private static final int MANY = 99;

    private final int cell;
    private final int digit;

    Leftover(StartingBoard board, Fillings table, int cell, int digit, boolean original) {
        super(board, table, table.cells, original);
        this.cell = cell;
        this.digit = digit;
    }

    @Override
    void strikeWithin(int[] candidates, int[] struck) {
        if ((table.used(candidates)[Cells.indexOf(scope, cell)] & digit) == Digits.NONE) {
            struck[cell] |= digit & candidates[cell];
        }
    }

    @Override
    int weight(int[] premises) {
        int[] supposed = supposed(premises);
        int count = table.covers(supposed) ? table.wayCount(supposed) : MANY;
        return 14 + scope.length + weightOfWays(count);
    }

    @Override
    List<Integer> named(int[] needed) {
        return List.of(cell);
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        int[] supposed = supposed(premises);
        int value = board.value(Digits.lowest(digit));
        if (!table.covers(supposed)) {
            return new Argument.Leftover(clue, value, List.of(), MANY);
        }
        int[] live = table.live(supposed);
        List<Way> left = ways.upTo(Fillings.MAX_WAYS, live, mate -> supposed[mate] == board.all);
        return new Argument.Leftover(clue, value, left, table.ways(live, MANY - 1).length);
    }

    @Override
    List<Term> sum(int[] premises, int[] needed) {
        int[] supposed = supposed(premises);
        return ways.remainderSum(supposed, mate -> supposed[mate] != board.all);
    }

    private int[] supposed(int[] premises) {
        int[] supposed = board.held(read(premises));
        supposed[cell] = digit;
        return supposed;
    }
}
