package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Term;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;

/** The other cells of a sum make at least so much, which caps this one; or at most so much, which is its floor. */
final class Bound extends CluePattern {
    private final int cell;

    /** 1 where the others' least is taken, and -1 for their most. */
    private final int direction;

    private final int[] others;
    private final int[] digits;

    Bound(StartingBoard board, Fillings table, int cell, boolean atLeast, boolean original) {
        super(board, table, table.cells, original);
        this.cell = cell;
        direction = atLeast ? 1 : -1;
        others = Cells.of(Cells.where(scope, mate -> mate != cell));
        digits = new int[others.length];
    }

    @Override
    void strikeWithin(int[] candidates, int[] struck) {
        int bound = bound(candidates);
        for (int digit = 1; digit <= board.size; digit++) {
            struck[cell] |=
                    direction * (board.value(digit) + bound - clue.target()) > 0 ? Digits.of(digit) : Digits.NONE;
        }
    }

    @Override
    int weight(int[] premises) {
        return 11 + 2 * others.length;
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        return new Argument.Bound(clue, bound(read(premises)), direction > 0);
    }

    /** Such as 9 − (1+2) = at most 6, with the digits that reach the bound. */
    @Override
    List<Term> sum(int[] premises, int[] needed) {
        int bound = bound(read(premises));
        List<Long> addends = new ArrayList<>();
        if (extend(read(premises), 0, direction * bound + 1, true) > direction * bound) {
            return List.of();
        }
        for (int digit : digits) {
            addends.add((long) board.value(digit));
        }
        Term.Shape shape = direction > 0 ? Term.Shape.AT_MOST : Term.Shape.AT_LEAST;
        return List.of(
                Term.of(Term.Sign.NONE, Term.Role.TOTAL, clue.target(), List.of()),
                new Term(Term.Sign.MINUS, Term.Role.PART, Term.Shape.SUM_OF, addends, Cells.list(others)),
                new Term(
                        Term.Sign.EQUALS,
                        Term.Role.RESULT,
                        shape,
                        List.of((long) clue.target() - bound),
                        List.of(cell)));
    }

    private int bound(int[] candidates) {
        return direction * extend(candidates, 0, Clue.MAX_TARGET, false);
    }

    /** The least that the cells from this place on can add, counted in the direction, where that is below the limit. */
    private int extend(int[] candidates, int from, int limit, boolean stopAtFirst) {
        int floor = 0;
        for (int place = from; place < others.length; place++) {
            floor += amount(first(candidates[others[place]]));
        }
        if (from == others.length || floor >= limit) {
            return Math.min(floor, limit);
        }
        int open = candidates[others[from]];
        for (int place = 0; place < from; place++) {
            open &= Line.shared(board.size, others[place], others[from]) ? ~Digits.of(digits[place]) : open;
        }
        int least = limit;
        for (; open != Digits.NONE && !(stopAtFirst && least < limit); open &= ~Digits.of(digits[from])) {
            digits[from] = first(open);
            least = amount(digits[from]) + extend(candidates, from + 1, least - amount(digits[from]), stopAtFirst);
        }
        return least;
    }

    private int first(int set) {
        return set == Digits.NONE ? 1 : direction > 0 ? Digits.lowest(set) : Digits.highest(set);
    }

    private int amount(int digit) {
        return direction * board.value(digit);
    }
}
