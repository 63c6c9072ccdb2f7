package brassatlas.solver.hint;

import brassatlas.proof.Term;
import brassatlas.proof.Way;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Writes a piece's fillings as the sums that a person would. All of a hint's arithmetic on one clue is here. */
record WayWriter(StartingPoint ground, Fillings table) {
    /** The different ways among these fillings, over the cells that pass the test; none where there are too many. */
    List<Way> upTo(int limit, int[] fillings, IntPredicate written) {
        List<Way> ways = new ArrayList<>();
        int[] samples = table.ways(fillings, limit);
        for (int i = 0; i < samples.length && samples.length <= limit && table.piece.isOneSum(); i++) {
            ways.add(way(samples[i], written));
        }
        ways.sort((a, b) -> {
            int order = a.operation().compareTo(b.operation());
            for (int i = 0; order == 0 && i < a.values().size(); i++) {
                order = a.values().get(i) - b.values().get(i);
            }
            return order;
        });
        return ways;
    }

    /** Whether digits that are known can be taken off the target, so that only the open cells need writing. */
    boolean hasRemainder() {
        Clue clue = table.piece.clue;
        return clue.operation() == Operation.ADD || (clue.operation() == Operation.MULTIPLY && clue.target() != 0);
    }

    /** The target less, or divided by, the cells that pass the test, which have one candidate each. */
    long remainder(int[] candidates, IntPredicate held) {
        Clue clue = table.piece.clue;
        long left = clue.target();
        for (int cell : Cells.where(table.cells, held)) {
            int value = ground.value(Digits.lowest(candidates[cell]));
            if (clue.operation() == Operation.ADD) {
                left -= value;
            } else if (value == 0 || left % value != 0) {
                return 0;
            } else {
                left /= value;
            }
        }
        return left;
    }

    /** Such as 60 ÷ 6 = 10; nothing where no cell is held, or where the division does not come out. */
    List<Term> remainderSum(int[] candidates, IntPredicate held) {
        Clue clue = table.piece.clue;
        boolean adds = clue.operation() == Operation.ADD;
        List<Integer> known = Cells.where(table.cells, held);
        if (!hasRemainder() || known.isEmpty() || (!adds && remainder(candidates, held) == 0)) {
            return List.of();
        }
        List<Term> sum = new ArrayList<>(List.of(Term.of(Term.Sign.NONE, Term.Role.TOTAL, clue.target(), List.of())));
        for (int cell : known) {
            int value = ground.value(Digits.lowest(candidates[cell]));
            sum.add(Term.of(adds ? Term.Sign.MINUS : Term.Sign.OVER, Term.Role.PART, value, List.of(cell)));
        }
        List<Integer> open = Cells.where(table.cells, cell -> !held.test(cell));
        sum.add(Term.of(Term.Sign.EQUALS, Term.Role.RESULT, remainder(candidates, held), open));
        return sum;
    }

    /** Such as 7 − 5 = 2, where each cell has one candidate and one of them is the result; nothing without a target. */
    List<Term> wholeSum(int[] candidates, int result) {
        Clue clue = table.piece.clue;
        List<Term> sum = new ArrayList<>();
        if (!clue.operation().hasTarget() || !table.covers(candidates)) {
            return sum;
        }
        Way way = way(table.live(candidates)[0], cell -> true);
        Term.Sign sign = switch (way.operation()) {
            case ADD -> Term.Sign.PLUS;
            case SUBTRACT -> Term.Sign.MINUS;
            case MULTIPLY -> Term.Sign.TIMES;
            default -> Term.Sign.OVER;
        };
        List<Integer> cells = Cells.list(table.cells);
        for (int value : way.values()) {
            Integer cell = Cells.where(
                            Cells.of(cells), at -> ground.values(candidates[at]).contains(value))
                    .get(0);
            cells.remove(cell);
            sum.add(Term.of(
                    sum.isEmpty() ? Term.Sign.NONE : sign,
                    cell == result ? Term.Role.RESULT : Term.Role.PART,
                    value,
                    List.of(cell)));
        }
        sum.add(Term.of(Term.Sign.EQUALS, Term.Role.TOTAL, clue.target(), List.of()));
        return sum;
    }

    private Way way(int filling, IntPredicate written) {
        int[] digits = new int[table.cells.length];
        List<Integer> values = new ArrayList<>();
        for (int place = 0; place < digits.length; place++) {
            digits[place] = Digits.lowest(table.digit(filling, place));
            if (!hasRemainder() || written.test(table.cells[place])) {
                values.add(ground.value(digits[place]));
            }
        }
        values.sort((a, b) -> a - b);
        Operation operation = operationOf(digits);
        if (operation.needsTwoCells()) {
            values.add(0, values.remove(leader(operation, values)));
        }
        return new Way(operation, values);
    }

    /** The place of the value from which the others are taken, or by which they are divided. */
    private int leader(Operation operation, List<Integer> values) {
        for (int first = values.size() - 1; first > 0; first--) {
            long made = table.piece.clue.target();
            for (int i = 0; i < values.size(); i++) {
                if (i != first) {
                    made = operation == Operation.SUBTRACT ? made + values.get(i) : made * values.get(i);
                }
            }
            if (made == values.get(first)) {
                return first;
            }
        }
        return 0;
    }

    private Operation operationOf(int[] digits) {
        Clue clue = table.piece.clue;
        for (Operation operation : Operation.ARITHMETIC) {
            if (clue.operation() == Operation.HIDDEN
                    && (digits.length == 2 || !operation.needsTwoCells())
                    && (clue.target() >= 0 || operation != Operation.SUBTRACT)
                    && ((Cage) clue).withOperation(operation).holds(digits)) {
                return operation;
            }
        }
        return clue.operation();
    }
}
