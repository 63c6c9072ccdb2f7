package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Measure;
import brassatlas.proof.Term;
import brassatlas.proof.Way;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.text.SumWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Writes a {@link LineTotal} as a sum, such as 21 − 10 − 5 = 6. */
final class TotalWriter {
    /** With more parts than this, those that can be read off the board are added up beforehand. */
    private static final int MAX_PARTS = 4;

    private final LineTotal total;
    private final LineTotal.Band band;
    private final int[] premises;
    private final int[] needed;
    private final List<LinePart> others;

    /** Whether amounts are multiplied. Counts of one prime factor are added, like a sum's. */
    private final boolean multiplies;

    TotalWriter(LineTotal total, int[] premises, int[] needed) {
        this.needed = needed;
        this.total = total;
        this.premises = premises;
        band = total.band;
        others = Lists.where(band.parts(), part -> part != total.own && part.amounts(premises).length > 0);
        others.sort((a, b) -> a.inside[0] - b.inside[0]);
        multiplies = band.measure() == Measure.PRODUCT
                && (total.use == LineTotal.Use.PLAIN || total.use == LineTotal.Use.EXACT);
    }

    Argument argument() {
        if (band.measure() == Measure.PRODUCT && !multiplies) {
            return new Argument.Factors(
                    band.lines(),
                    Measure.PRIMES.get(total.lane),
                    total.count(band.total()),
                    taken(),
                    total.use == LineTotal.Use.LEAST);
        }
        return new Argument.Total(
                band.lines(), multiplies, multiplies ? lineProduct() : band.total(), overshoots(), aside(), share());
    }

    List<Term> sum() {
        List<Term> sum = new ArrayList<>();
        List<Term> terms = terms();
        if (overshoots()) {
            Fillings table = Objects.requireNonNull(total.own.table);
            int target = table.group.clue.target();
            int out = total.own.outside().get(0);
            long left = (long) target - band.total();
            sum.add(Term.of(Term.Sign.NONE, Term.Role.PART, target, Cells.where(table.cells, cell -> cell != out)));
            for (Term term : terms) {
                sum.add(new Term(Term.Sign.PLUS, Term.Role.PART, term.shape(), term.amounts(), term.cells()));
                for (long amount : term.amounts()) {
                    left += amount;
                }
            }
            sum.add(Term.of(Term.Sign.MINUS, Term.Role.TOTAL, band.total(), List.of()));
            sum.add(Term.of(Term.Sign.EQUALS, Term.Role.RESULT, left, List.of(out)));
            return sum;
        }
        for (int i = 0; i < (multiplies ? band.lines().size() : 1); i++) {
            long amount = multiplies ? lineProduct() : total.count(band.total());
            sum.add(Term.of(i == 0 ? Term.Sign.NONE : Term.Sign.TIMES, Term.Role.TOTAL, amount, List.of()));
        }
        sum.addAll(terms);
        Term result = result(true);
        if (!result.amounts().isEmpty() || result.shape() != Term.Shape.ONE_OF) {
            sum.add(result);
        }
        return sum;
    }

    /** Whether one cell of a sum cage sticks out of the lines, and so is what the cages make beyond their total. */
    private boolean overshoots() {
        Fillings table = total.own.table;
        return total.use == LineTotal.Use.PLAIN
                && !multiplies
                && total.own.countsAlike()
                && table != null
                && table.cells.length == total.own.inside.length + 1
                && total.own.outside().size() == 1
                && Cells.digitsIn(total.own.inside, needed) == Digits.NONE;
    }

    /** The ways that the total leaves to its own cells within the lines; none where there are too many. */
    List<Way> ownWays() {
        Fillings own = Objects.requireNonNull(total.own.table);
        int[] fillings = total.own.fillings(premises, allowed());
        if (total.own.inside.length == own.cells.length) {
            return ways(own, fillings);
        }
        List<Way> ways = new ArrayList<>();
        for (int i = 0; i < fillings.length && ways.size() <= CluePattern.FEW_WAYS; i++) {
            List<Integer> values = new ArrayList<>();
            for (int cell : total.own.inside) {
                values.addAll(total.board.values(own.digit(fillings[i], Cells.indexOf(own.cells, cell))));
            }
            Collections.sort(values);
            Way way = new Way(band.measure() == Measure.SUM ? Operation.ADD : Operation.MULTIPLY, values);
            if (!ways.contains(way)) {
                ways.add(way);
            }
        }
        return ways.size() > CluePattern.FEW_WAYS ? List.of() : ways;
    }

    /** Null where the result is one cell, or where a list of its clue's ways says it all. */
    private Argument.@Nullable Share share() {
        Fillings own = total.own.table;
        if (own == null || overshoots()) {
            return null;
        }
        Term made = result(false);
        boolean narrowed = total.use == LineTotal.Use.EXACT
                && made.amounts().size() < results().size();
        boolean isWhole = total.own.inside.length == own.cells.length;
        return (isWhole && !narrowed && !ownWays().isEmpty())
                        || (made.amounts().isEmpty() && made.shape() == Term.Shape.ONE_OF)
                ? null
                : new Argument.Share(made, narrowed, ownWays());
    }

    /** All that the arithmetic leaves, whether or not its own part can make it. */
    private List<Long> results() {
        List<Long> results = List.of(number(band.total()));
        for (LinePart part : others) {
            List<Long> next = new ArrayList<>();
            for (int amount : part.amounts(premises)) {
                long taken = number(amount);
                for (long left : results) {
                    long rest = multiplies ? left / taken : left - taken;
                    if ((!multiplies || left % taken == 0) && !next.contains(rest)) {
                        next.add(rest);
                    }
                }
            }
            results = next;
        }
        return results;
    }

    private Argument.@Nullable Aside aside() {
        Fillings own = total.own.table;
        if (own != null) {
            return overshoots() || share() != null || ownWays().isEmpty()
                    ? null
                    : new Argument.Aside(own.group.clue, ownWays(), true);
        }
        List<LinePart> worked = Lists.where(others, part -> part.table != null && !part.isEvident());
        Fillings table = worked.size() == 1 ? worked.get(0).table : null;
        List<Way> ways = table == null ? List.of() : ways(table, table.live(premises));
        return table == null || ways.isEmpty() ? null : new Argument.Aside(table.group.clue, ways, false);
    }

    private List<Way> ways(Fillings table, int[] fillings) {
        return new WayList(total.board, table).upTo(CluePattern.FEW_WAYS, fillings, cell -> true);
    }

    private List<Term> terms() {
        Term.Sign sign = multiplies ? Term.Sign.OVER : Term.Sign.MINUS;
        List<Term> terms = new ArrayList<>();
        List<Integer> gathered = new ArrayList<>();
        int gatheredAmount = 0;
        int unplaced = Lists.count(others, part -> !part.isPlaced());
        for (LinePart part : others) {
            int[] amounts = part.amounts(premises);
            if (others.size() > MAX_PARTS - 1
                    && (part.isPlaced() || (part.isEvident() && !multiplies && unplaced > MAX_PARTS))) {
                gathered.addAll(Cells.list(part.inside));
                gatheredAmount += total.count(amounts[0]);
            } else if (multiplies || band.measure() == Measure.SUM || total.bound(amounts) > 0) {
                terms.add(term(sign, part, amounts));
            }
        }
        if (!gathered.isEmpty() && (gatheredAmount != 0 || band.measure() == Measure.SUM)) {
            terms.add(Term.of(sign, Term.Role.PART, number(gatheredAmount), gathered));
        }
        return terms;
    }

    private Term term(Term.Sign sign, LinePart part, int[] amounts) {
        List<Integer> cells = Cells.list(part.inside);
        boolean varies = false;
        for (int amount : amounts) {
            varies |= total.count(amount) != total.count(amounts[0]);
        }
        if (!varies) {
            return Term.of(sign, Term.Role.PART, number(total.count(amounts[0])), cells);
        }
        return switch (total.use) {
            case LEAST ->
                new Term(sign, Term.Role.PART, Term.Shape.AT_LEAST, List.of((long) total.bound(amounts)), cells);
            case MOST ->
                new Term(sign, Term.Role.PART, Term.Shape.AT_MOST, List.of((long) total.bound(amounts)), cells);
            case PARITY -> new Term(sign, Term.Role.PART, parity(amounts[0]), List.of(), cells);
            case PLAIN, EXACT ->
                new Term(sign, Term.Role.PART, Term.Shape.ONE_OF, numbers(amounts, amount -> true), cells);
        };
    }

    /** With {@code all}, it has the results that its own part cannot make too, where they are few enough to write. */
    private Term result(boolean all) {
        int left = total.count(band.total()) - taken();
        List<Long> exact = List.of((long) left);
        List<Integer> cells = Cells.list(total.own.inside);
        Term.Shape shape = switch (total.use) {
            case LEAST -> left == 0 && band.measure() == Measure.PRODUCT ? Term.Shape.ONE_OF : Term.Shape.AT_MOST;
            case MOST -> Term.Shape.AT_LEAST;
            case PARITY -> parity(left);
            case PLAIN, EXACT -> Term.Shape.ONE_OF;
        };
        if (multiplies || total.use == LineTotal.Use.EXACT) {
            exact = numbers(total.own.amounts(premises), allowed());
        }
        if (all && total.use == LineTotal.Use.EXACT && results().size() <= SumWords.MAX_AMOUNTS) {
            exact = new ArrayList<>(results());
            Collections.sort(exact);
        }
        return new Term(
                Term.Sign.EQUALS,
                Term.Role.RESULT,
                shape,
                total.use == LineTotal.Use.PARITY ? List.of() : exact,
                cells);
    }

    private int taken() {
        int taken = 0;
        for (LinePart part : others) {
            taken += total.bound(part.amounts(premises));
        }
        return taken;
    }

    private IntPredicate allowed() {
        return Objects.requireNonNull(total.allowed(premises));
    }

    private List<Long> numbers(int[] amounts, IntPredicate test) {
        return Lists.sorted(Lists.map(Cells.where(amounts, test), this::number), Long::compare);
    }

    private long number(int amount) {
        long number = 1;
        for (int lane = 0; lane < Measure.PRIMES.size() && multiplies; lane++) {
            for (int i = Measure.lane(amount, lane); i > 0; i--) {
                number *= Measure.PRIMES.get(lane);
            }
        }
        return multiplies ? number : amount;
    }

    private long lineProduct() {
        return total.board.puzzle.values().lineProduct(total.board.size);
    }

    private static Term.Shape parity(int amount) {
        return (amount & 1) == 0 ? Term.Shape.EVEN : Term.Shape.ODD;
    }
}
