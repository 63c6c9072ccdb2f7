package brassatlas.charts.sat;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import org.sat4j.specs.TimeoutException;

/** Finds a puzzle's answers with a SAT solver. Only the puzzle's data is read: its tests are written again here. */
public final class SatProver {
    private SatProver() {}

    /**
     * No answer, the only answer, or two of several.
     *
     * @throws IllegalStateException where Sat4j runs out of conflicts, far beyond what a playable puzzle needs
     */
    public static List<Grid> answers(Puzzle puzzle) {
        Formula formula = new Formula(puzzle.size());
        for (int cell = 0; cell < puzzle.cellCount(); cell++) {
            if (puzzle.isGiven(cell)) {
                formula.require(formula.holds(cell, puzzle.givens().digit(cell)));
            }
        }
        for (Cage cage : puzzle.cages()) {
            if (cage.cells().size() == 2) {
                requirePair(formula, cage, 0, 1);
            } else {
                RunningTotals.require(formula, cage);
            }
        }
        for (Seal seal : puzzle.seals()) {
            requirePair(formula, seal, 0, 3);
            requirePair(formula, seal, 1, 2);
        }
        List<Grid> answers = new ArrayList<>();
        try {
            while (answers.size() < 2 && formula.isSatisfiable()) {
                Grid answer = formula.model();
                answers.add(answer);
                formula.forbid(answer);
            }
        } catch (TimeoutException e) {
            throw new IllegalStateException("Sat4j could not decide this puzzle", e);
        }
        return answers;
    }

    private static void requirePair(Formula formula, Clue clue, int first, int second) {
        requirePartner(formula, clue, clue.cells().get(first), clue.cells().get(second));
        requirePartner(formula, clue, clue.cells().get(second), clue.cells().get(first));
    }

    /** Each digit of one cell needs a digit in the other that goes with it. */
    private static void requirePartner(Formula formula, Clue clue, int cell, int other) {
        boolean inLine = formula.shareLine(cell, other);
        for (int digit = 1; digit <= formula.size(); digit++) {
            List<Integer> partners = new ArrayList<>();
            for (int partner = 1; partner <= formula.size(); partner++) {
                if (!(inLine && digit == partner)
                        && meets(
                                clue,
                                clue.values().value(Math.min(digit, partner)),
                                clue.values().value(Math.max(digit, partner)))) {
                    partners.add(formula.holds(other, partner));
                }
            }
            formula.requireAny(formula.holds(cell, digit), partners);
        }
    }

    private static boolean isQuotient(int top, int bottom, int target) {
        return bottom != 0 && top % bottom == 0 && top / bottom == target;
    }

    private static boolean meets(Clue clue, int low, int high) {
        boolean sum = low + high == clue.target();
        boolean difference = high - low == clue.target();
        boolean product = low * high == clue.target();
        boolean quotient = isQuotient(high, low, clue.target()) || isQuotient(low, high, clue.target());
        return switch (clue.operation()) {
            case ADD -> sum;
            case SUBTRACT -> difference;
            case MULTIPLY -> product;
            case DIVIDE -> quotient;
            case HIDDEN -> sum || difference || product || quotient;
            case EVEN -> low % 2 == 0 && high % 2 == 0;
            case ODD -> low % 2 == 1 && high % 2 == 1;
        };
    }
}
