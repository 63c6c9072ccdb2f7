package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Term;
import brassatlas.puzzle.Digits;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A cage, or a seal's diagonal, has so few ways left that they can be listed. */
final class FewWays extends CluePattern {
    private final int most;

    /** Which of two open cells takes which digit is for a {@link Partner} to say. */
    private final boolean decidesPlaces;

    FewWays(StartingBoard board, Fillings table, int most, boolean decidesPlaces, boolean original) {
        super(board, table, table.cells, original);
        this.most = most;
        this.decidesPlaces = decidesPlaces;
    }

    @Override
    void strikeWithin(int[] candidates, int[] struck) {
        if (table.wayCount(candidates) <= most) {
            int[] used = table.used(candidates);
            int listed = decidesPlaces ? Digits.NONE : ways.listed(candidates);
            for (int place = 0; place < used.length; place++) {
                struck[scope[place]] |= ~used[place] & ~listed;
            }
        }
    }

    @Override
    int weight(int[] premises) {
        return 2 + ways.weight(read(premises));
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        Argument listed = ways.argument(
                read(premises), most, (Cells.digitsIn(scope, needed) & ways.listed(read(premises))) != Digits.NONE);
        if (listed != null) {
            return listed;
        }
        int[] held = board.held(premises);
        return new Argument.NoWay(
                clue,
                table.covers(held)
                        ? ways.upTo(FEW_WAYS, table.live(held), cell -> held[cell] == board.all)
                        : List.of());
    }

    @Override
    List<Term> sum(int[] premises, int[] needed) {
        return ways.open(premises).isEmpty()
                ? List.of()
                : ways.remainderSum(premises, cell -> Digits.isSingle(premises[cell]));
    }

    /** The list itself shows which digits are in no way. */
    @Override
    int[] said(int[] premises, int[] needed) {
        int[] said = new int[premises.length];
        for (int cell : ways.open(premises)) {
            said[cell] = ~ways.listed(read(premises));
        }
        return said;
    }

    @Override
    int @Nullable [] simplerPremises(int[] candidates, Predicate<int[]> suffice) {
        return ways.withoutWholeDigits(candidates, suffice);
    }

    @Override
    Pattern told(int[] premises) {
        return new FewWays(board, table, most, decidesPlaces, false);
    }

    @Override
    int listed(int[] premises) {
        return table.wayCount(premises);
    }
}
