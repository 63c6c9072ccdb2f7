package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Subject;
import brassatlas.proof.Term;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;

/** What the rest of a group leaves to one cell, where all of the rest is known but for one cell at most. */
final class Partner extends CluePattern {
    private final int cell;

    /** The other open cell, or {@link Subject#NO_CELL} where the cell is the last. */
    private final int other;

    Partner(StartingBoard board, Fillings table, int cell, int other, boolean original) {
        super(board, table, table.cells, original);
        this.cell = cell;
        this.other = other;
    }

    @Override
    void strikeWithin(int[] candidates, int[] struck) {
        for (int mate : scope) {
            if (mate != cell && mate != other && !Digits.isSingle(candidates[mate])) {
                return;
            }
        }
        struck[cell] |= ~left(candidates);
    }

    @Override
    int weight(int[] premises) {
        int[] read = read(premises);
        if (isLast(read)) {
            return 4 + scope.length + Digits.count(left(read));
        }
        int theirs = Digits.count(read[other]);
        return 9 + scope.length + 2 * Math.min(theirs, 2 * Digits.count(read[cell] & ~left(read)));
    }

    @Override
    List<Integer> named(int[] needed) {
        return List.of(cell);
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        int left = left(read(premises));
        if (isLast(read(premises))) {
            List<Integer> held = new ArrayList<>();
            Cells.where(scope, mate -> mate != cell).forEach(mate -> held.addAll(board.values(premises[mate])));
            return new Argument.LastCell(clue, held, board.values(left));
        }
        if (isToldForwards(premises, needed)) {
            return new Argument.Partner(clue, board.values(premises[other]), board.values(left));
        }
        int[] supposed = board.held(premises);
        supposed[cell] = needed[cell];
        int partners = table.covers(supposed) ? table.used(supposed)[Cells.indexOf(scope, other)] : Digits.NONE;
        return new Argument.NoPartner(clue, board.values(needed[cell]), board.values(partners));
    }

    @Override
    List<Term> sum(int[] premises, int[] needed) {
        boolean last = isLast(read(premises));
        if (last && !ways.hasRemainder() && Digits.isSingle(left(read(premises)))) {
            int[] filled = premises.clone();
            filled[cell] = left(read(premises));
            return ways.wholeSum(filled, cell);
        }
        return ways.remainderSum(premises, mate -> mate != cell && (last || mate != other));
    }

    @Override
    int[] said(int[] premises, int[] needed) {
        int[] said = new int[premises.length];
        said[cell] = isLast(read(premises)) || isToldForwards(premises, needed) ? ~left(read(premises)) : needed[cell];
        return said;
    }

    @Override
    int explained(int[] premises, int[] needed, int target) {
        return isLast(read(premises)) || isToldForwards(premises, needed) ? board.all : needed[target];
    }

    /** "It is 1 or 3" is shorter than "it is 1, 3, 4 or 5", even where that would do. */
    @Override
    int[] onceKnown(int[] premises, int[] needed, int[] candidates) {
        int[] known = premises.clone();
        if (!isLast(read(premises)) && premises[other] != board.all && candidates[other] != Digits.NONE) {
            known[other] = candidates[other];
        }
        return isLast(read(premises)) || isToldForwards(known, needed) ? known : premises;
    }

    private boolean isToldForwards(int[] premises, int[] needed) {
        return premises[other] != board.all && Digits.count(premises[other]) <= Digits.count(needed[cell]) + 1;
    }

    private boolean isLast(int[] candidates) {
        return other == Subject.NO_CELL || Digits.isSingle(candidates[other]);
    }

    /** The digits that the rest allows, whatever the cell's own candidates. */
    private int left(int[] candidates) {
        int own = candidates[cell];
        candidates[cell] = board.all;
        if (!table.covers(candidates)) {
            candidates[cell] = own;
        }
        int left = table.used(candidates)[Cells.indexOf(scope, cell)];
        candidates[cell] = own;
        return left;
    }
}
