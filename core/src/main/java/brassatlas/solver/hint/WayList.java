package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Limit;
import brassatlas.proof.Term;
import brassatlas.proof.Way;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All of a hint's arithmetic on one clue: its ways as a person would write them, and what holds it to them. */
record WayList(StartingBoard board, Fillings table) {
    /** Null where they number more than {@code most}, or none. */
    Argument.@Nullable Ways argument(int[] premises, int most, boolean aboutPlaces) {

        List<Integer> open = open(premises);
        // A clue whose cells are all known has no rest, and is written whole.
        List<Way> ways = upTo(most, table.live(premises), cell -> open.isEmpty() || open.contains(cell));
        boolean ofRest = hasRemainder() && !open.isEmpty() && open.size() < table.cells.length;
        return ways.isEmpty()
                ? null
                : new Argument.Ways(table.group.clue, ofRest, ways, limit(premises, ways.size(), aboutPlaces));
    }

    /** What it costs to check the list, and to see why it is no longer. */
    int weight(int[] premises) {
        int[] held = board.held(premises);
        int ways = table.wayCount(premises);
        int unlimited = table.covers(held) ? table.wayCount(held) : Fillings.MAX_WAYS + 1;
        return Cells.count(table.cells, cell -> !Digits.isSingle(premises[cell]))
                + CluePattern.weightOfWays(ways)
                + (unlimited == ways ? 0 : 3 + 2 * (unlimited - ways));
    }

    /** The digits that appear in the list. */
    int listed(int[] premises) {
        int[] used = table.used(premises);

        int listed = Digits.NONE;
        for (int place = 0; place < used.length; place++) {
            listed |= hasRemainder() && Digits.isSingle(premises[table.cells[place]]) ? Digits.NONE : used[place];
        }
        return listed;
    }

    /** "It has no room for a 1" is easier than a 1 missing here and a 6 there. Null where that is not enough. */
    int @Nullable [] withoutWholeDigits(int[] candidates, Predicate<int[]> suffice) {
        int[] open = Cells.of(Cells.where(table.cells, cell -> !board.isPlaced(cell)));
        int barred = board.all & ~Cells.digitsIn(open, candidates);
        if (!suffice.test(without(open, barred)) || open(candidates).size() < open.length) {
            return null;
        }
        int sighted = board.all & ~Cells.digitsIn(open, board.sighted);
        for (int spare : List.of(barred & ~sighted, barred & sighted)) {
            for (int digit : Digits.list(spare)) {
                barred &= suffice.test(without(open, barred & ~Digits.of(digit))) ? ~Digits.of(digit) : barred;
            }
        }
        return without(open, barred);
    }

    List<Integer> open(int[] candidates) {
        return Cells.where(table.cells, cell -> !Digits.isSingle(candidates[cell]));
    }

    private int[] without(int[] open, int digits) {
        int[] premises = board.placed.clone();
        for (int cell : open) {
            premises[cell] &= ~digits;
        }
        return premises;
    }

    private Limit limit(int[] premises, int wayCount, boolean aboutPlaces) {
        int[] held = board.held(premises);
        int[] open = Cells.of(open(premises));
        int[] missing = new int[premises.length];
        for (int cell : open) {
            missing[cell] = board.all & ~premises[cell];
        }
        List<Integer> narrowed = Cells.where(open, cell -> missing[cell] != Digits.NONE);
        if (narrowed.isEmpty()) {
            return aboutPlaces ? new Limit.Repeat() : new Limit.None();
        }
        boolean rulesOutWays = !table.covers(held) || table.wayCount(held) > wayCount;
        Sightings sightings = new Sightings(board, board.placed, missing);
        if (sightings.accountForAll()) {
            return new Limit.Lines(sightings.list(), rulesOutWays);
        }
        int gone = Cells.digitsIn(open, missing);
        if ((gone & Cells.digitsIn(open, premises)) == Digits.NONE) {
            return new Limit.Without(board.values(gone));
        }
        if (narrowed.size() == 1 && Digits.count(premises[narrowed.get(0)]) <= CluePattern.FEW_WAYS) {
            return new Limit.OneCell(narrowed.get(0), board.values(premises[narrowed.get(0)]));
        }
        if (!rulesOutWays && wayCount == 1 && Digits.isSingle(gone) && narrowed.size() == open.length - 1) {
            return new Limit.OnePlace(board.value(Digits.lowest(gone)));
        }
        return new Limit.Struck(board.values(gone), rulesOutWays);
    }

    /** The different ways among these fillings, over the cells that pass the test; none where there are too many. */
    List<Way> upTo(int limit, int[] fillings, IntPredicate written) {
        List<Way> ways = new ArrayList<>();
        int[] samples = table.ways(fillings, limit);
        for (int i = 0; i < samples.length && samples.length <= limit && table.group.isOneSum(); i++) {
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
        Clue clue = table.group.clue;
        return clue.operation() == Operation.ADD || (clue.operation() == Operation.MULTIPLY && clue.target() != 0);
    }

    /** The target less, or divided by, the cells that pass the test, which have one candidate each. */
    int remainder(int[] candidates, IntPredicate held) {
        Clue clue = table.group.clue;
        int left = clue.target();
        for (int cell : table.cells) {
            if (!held.test(cell)) {
                continue;
            }
            int value = board.value(Digits.lowest(candidates[cell]));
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

    /** Such as 60 ÷ 6 = 10; nothing for a whole seal, where no cell is held, or where the division does not come out. */
    List<Term> remainderSum(int[] candidates, IntPredicate held) {
        Clue clue = table.group.clue;
        boolean adds = clue.operation() == Operation.ADD;
        List<Integer> known = Cells.where(table.cells, held);
        if (!hasRemainder()
                || !table.group.isOneSum()
                || known.isEmpty()
                || (!adds && remainder(candidates, held) == 0)) {
            return List.of();
        }
        List<Term> sum = new ArrayList<>(List.of(Term.of(Term.Sign.NONE, Term.Role.TOTAL, clue.target(), List.of())));
        for (int cell : known) {
            int value = board.value(Digits.lowest(candidates[cell]));
            sum.add(Term.of(adds ? Term.Sign.MINUS : Term.Sign.OVER, Term.Role.PART, value, List.of(cell)));
        }
        List<Integer> open = Cells.where(table.cells, cell -> !held.test(cell));
        sum.add(Term.of(Term.Sign.EQUALS, Term.Role.RESULT, remainder(candidates, held), open));
        return sum;
    }

    /** Such as 7 − 5 = 2, where each cell has one candidate and one of them is the result; nothing without a target. */
    List<Term> wholeSum(int[] candidates, int result) {
        Clue clue = table.group.clue;
        List<Term> sum = new ArrayList<>();
        if (!clue.operation().hasTarget() || !table.covers(candidates)) {
            return sum;
        }
        Way way = way(table.live(candidates)[0], cell -> true);
        Term.Sign sign = switch (way.operation()) {
            case ADD -> Term.Sign.PLUS;
            case SUBTRACT -> Term.Sign.MINUS;
            case MULTIPLY -> Term.Sign.TIMES;
            case DIVIDE -> Term.Sign.OVER;
            case HIDDEN, EVEN, ODD -> throw new IllegalStateException("A way that has no sign");
        };
        List<Integer> cells = Cells.list(table.cells);
        for (int value : way.values()) {
            Integer cell = Cells.where(
                            Cells.of(cells), at -> board.values(candidates[at]).contains(value))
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
                values.add(board.value(digits[place]));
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
            long made = table.group.clue.target();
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
        Clue clue = table.group.clue;
        for (Operation operation : Operation.BEHIND_HIDDEN) {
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
