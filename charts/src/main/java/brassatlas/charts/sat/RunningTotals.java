package brassatlas.charts.sat;

import brassatlas.puzzle.Cage;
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
    private static final int DEAD_END = 0;

    private final Formula formula;
    private final Cage cage;
    private final List<Integer> cells;
    private final List<Map<Total, Integer>> variables = new ArrayList<>();
    /** For a digit in a cell, the totals from which it leads on to the target. */
    private final Map<Integer, List<Integer>> sources = new HashMap<>();

    private final Map<Integer, Set<Integer>> predecessors = new LinkedHashMap<>();

    private RunningTotals(Formula formula, Cage cage) {
        this.formula = formula;
        this.cage = cage;
        this.cells = cage.cells();
        for (int i = 0; i <= cells.size(); i++) {
            variables.add(new HashMap<>());
        }
    }

    static void require(Formula formula, Cage cage) {
        new RunningTotals(formula, cage).requireFrom(Total.START);
    }

    private void requireFrom(Total start) {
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

    /** The variable for "this is the total after {@code count} cells". */
    private int variable(int count, Total total) {
        Integer variable = variables.get(count).get(total);
        if (variable == null) {
            if (count < cells.size()) {
                variable = branch(count, total);
            } else {
                variable = total.meets(cage) ? formula.newVariable() : DEAD_END;
            }
            variables.get(count).put(total, variable);
        }
        return variable;
    }

    private int branch(int count, Total total) {
        Map<Integer, Integer> nextByLiteral = new LinkedHashMap<>();
        for (int digit = 1; digit <= formula.size(); digit++) {
            int next = variable(count + 1, total.after(cage, cage.values().value(digit)));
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
