package brassatlas.proof;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The sum or product of some lines, cut into parts by plain enumeration: one for each clue of a step's subject, and
 * one for each cell in none of them.
 *
 * @param total the amount that the lines hold
 * @param own the part that the step narrows, which holds the subject's cell
 */
public record Tally(Measure measure, int total, List<Integer> lineCells, Part own, List<Part> others) {
    /**
     * What a clue or a lone cell can give to the total.
     *
     * @param cells those within the lines
     * @param amounts each different amount once
     */
    public record Part(@Nullable Clue clue, List<Integer> cells, List<Integer> amounts, Measure measure) {

        public boolean isOpen() {
            return amounts.size() != 1;
        }

        /** The most, or else the least, that it gives in one lane. */
        public int bound(int lane, boolean most) {
            int best = amounts.isEmpty() ? Measure.lane(most ? 0 : -1, lane) : measure.count(amounts.get(0), lane);
            for (int amount : amounts) {
                best = most ? Math.max(best, measure.count(amount, lane)) : Math.min(best, measure.count(amount, lane));
            }
            return best;
        }
    }

    /** Empty where the subject does not cut its lines into separate parts. */
    public static Optional<Tally> of(Step step, int size, List<Clue> clues, int[] candidates) {
        Subject subject = step.subject();
        if (!subject.hasParallelLines() || subject.lines().size() > Measure.MAX_LINES) {
            return Optional.empty();
        }
        Measure measure = Measure.of(step.technique());
        Values values = Values.of(clues);
        if (!measure.appliesTo(values, size)) {
            return Optional.empty();
        }
        List<Integer> lineCells = subject.lineCells(size);
        List<Integer> lone = new ArrayList<>(lineCells);
        List<Part> parts = new ArrayList<>();
        for (int number : subject.clues()) {
            Clue clue = clues.get(number);
            List<Integer> inside = new ArrayList<>(clue.cells());
            inside.retainAll(lineCells);
            List<Integer> amounts = new ArrayList<>();
            if (!lone.containsAll(inside)
                    || !Combinations.forEach(
                            clue,
                            size,
                            candidates,
                            Combinations.BUDGET,
                            digits -> addOnce(amounts, amountOf(measure, clue, digits, inside)))) {
                return Optional.empty();
            }
            lone.removeAll(inside);
            parts.add(new Part(clue, inside, amounts, measure));
        }
        for (int cell : lone) {
            List<Integer> amounts = Lists.map(Digits.list(candidates[cell]), digit -> measure.amount(values, digit));
            parts.add(new Part(null, List.of(cell), amounts, measure));
        }
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).cells().contains(subject.cell())) {
                Part own = parts.remove(i);
                return Optional.of(new Tally(
                        measure, subject.lines().size() * measure.lineTotal(values, size), lineCells, own, parts));
            }
        }
        return Optional.empty();
    }

    /** What one combination of a clue gives to the total. */
    int amountOf(Clue clue, int[] digits) {
        return amountOf(measure, clue, digits, lineCells);
    }

    /** Whether the other parts can make up the total where the step's own gives this amount. */
    public boolean allows(int amount) {
        if (Lists.any(others, part -> part.amounts().isEmpty())) {
            return false;
        }
        if (openOthers().size() <= Measure.MAX_OPEN_PARTS) {
            return othersTotals().contains(total - amount);
        }
        return isWithinBounds(amount) && hasRightParity(amount);
    }

    public List<Part> openOthers() {
        return Lists.where(others, Part::isOpen);
    }

    /** Every amount that the other parts can make together. */
    public List<Integer> othersTotals() {
        List<Integer> totals = List.of(0);
        for (Part part : others) {
            List<Integer> extended = new ArrayList<>();
            for (int sofar : totals) {
                for (int amount : part.amounts()) {
                    addOnce(extended, sofar + amount);
                }
            }
            totals = extended;
        }
        return totals;
    }

    public boolean isWithinBounds(int amount) {
        for (int lane = 0; lane < measure.lanes(); lane++) {
            int wanted = measure.count(total, lane) - measure.count(amount, lane);
            if (wanted < othersBound(lane, false) || wanted > othersBound(lane, true)) {
                return false;
            }
        }
        return true;
    }

    /** The most, or else the least, that the other parts give in one lane. */
    public int othersBound(int lane, boolean most) {
        int bound = 0;
        for (Part part : others) {
            bound += part.bound(lane, most);
        }
        return bound;
    }

    /** False only for a sum whose other parts are each always odd or always even, and leave the other parity. */
    public boolean hasRightParity(int amount) {
        for (Part part : others) {
            for (int other : part.amounts()) {
                if ((other - part.amounts().get(0)) % 2 != 0) {
                    return true;
                }
            }
        }
        return measure != Measure.SUM || (total - amount - othersBound(0, false)) % 2 == 0;
    }

    private static int amountOf(Measure measure, Clue clue, int[] digits, List<Integer> counted) {
        int amount = 0;
        for (int place = 0; place < digits.length; place++) {
            if (counted.contains(clue.cells().get(place))) {
                amount += measure.amount(clue.values(), digits[place]);
            }
        }
        return amount;
    }

    private static void addOnce(List<Integer> amounts, int amount) {
        if (!amounts.contains(amount)) {
            amounts.add(amount);
        }
    }
}
