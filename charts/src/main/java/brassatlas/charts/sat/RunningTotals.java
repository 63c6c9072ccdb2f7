package brassatlas.charts.sat;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Encodes a cage of three cells or more as a path through its running totals, cell by cell. The clauses grow with the
 * number of totals, which stays small where the number of combinations does not.
 */
final class RunningTotals {
    /** What is left to add and to multiply; {@code MISSED} where that operation cannot reach the target. */
    private record Remainder(int sum, int product) {
        static final int MISSED = -1;

        Remainder after(int digit) {
            return new Remainder(
                    sum >= digit ? sum - digit : MISSED,
                    product > 0 && product % digit == 0 ? product / digit : MISSED);
        }
    }

    private static final int DEAD_END = 0;

    private final Formula formula;
    private final List<Integer> cells;
    private final List<Map<Remainder, Integer>> variables = new ArrayList<>();
    /** For a digit in a cell, the remainders from which it leads on to the target. */
    private final Map<Integer, List<Integer>> sources = new HashMap<>();

    private final Map<Integer, Set<Integer>> predecessors = new LinkedHashMap<>();

    private RunningTotals(Formula formula, List<Integer> cells) {
        this.formula = formula;
        this.cells = cells;
        for (int i = 0; i <= cells.size(); i++) {
            variables.add(new HashMap<>());
        }
    }

    static void require(Formula formula, Cage cage) {
        new RunningTotals(formula, cage.cells())
                .requireFrom(new Remainder(
                        cage.operation() == Operation.MULTIPLY ? Remainder.MISSED : cage.target(),
                        cage.operation() == Operation.ADD ? Remainder.MISSED : cage.target()));
    }

    private void requireFrom(Remainder start) {
        int first = variable(0, start);
        if (first != DEAD_END) {
            formula.require(first);
        }
        // Running the implications backwards as well lets unit propagation do most of the work.
        predecessors.forEach(formula::requireAny);
        for (int cell : cells) {
            for (int digit = 1; digit <= formula.size(); digit++) {
                int literal = formula.holds(cell, digit);
                formula.requireAny(literal, sources.getOrDefault(literal, List.of()));
            }
        }
    }

    /** The variable for "this remains after {@code count} cells". */
    private int variable(int count, Remainder remainder) {
        Integer variable = variables.get(count).get(remainder);
        if (variable == null) {
            if (count < cells.size()) {
                variable = branch(count, remainder);
            } else {
                variable = remainder.sum() == 0 || remainder.product() == 1 ? formula.newVariable() : DEAD_END;
            }
            variables.get(count).put(remainder, variable);
        }
        return variable;
    }

    private int branch(int count, Remainder remainder) {
        Map<Integer, Integer> nextByLiteral = new LinkedHashMap<>();
        for (int digit = 1; digit <= formula.size(); digit++) {
            int next = variable(count + 1, remainder.after(digit));
            if (next != DEAD_END) {
                nextByLiteral.put(formula.holds(cells.get(count), digit), next);
            }
        }
        if (nextByLiteral.isEmpty()) {
            return DEAD_END;
        }
        int variable = formula.newVariable();
        formula.requireAny(variable, nextByLiteral.keySet());
        formula.requireAny(variable, new LinkedHashSet<>(nextByLiteral.values()));
        nextByLiteral.forEach((literal, next) -> {
            formula.require(-variable, -literal, next);
            sources.computeIfAbsent(literal, key -> new ArrayList<>()).add(variable);
            predecessors.computeIfAbsent(next, key -> new LinkedHashSet<>()).add(variable);
        });
        return variable;
    }
}
