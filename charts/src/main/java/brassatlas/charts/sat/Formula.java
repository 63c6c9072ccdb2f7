package brassatlas.charts.sat;

import brassatlas.puzzle.Grid;
import java.util.Collection;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/** Clauses over "this cell holds this digit". It begins as the rules of a Latin square. */
final class Formula {
    private static final int CONFLICT_BUDGET = 5_000_000;

    private final ISolver solver = SolverFactory.newDefault();
    private final int size;
    private boolean contradicted;

    Formula(int size) {
        this.size = size;
        solver.newVar(size * size * size);
        solver.setTimeoutOnConflicts(CONFLICT_BUDGET);
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                int line = i;
                int place = j;
                requireOne(k -> holds(line * size + place, k + 1));
                requireOne(k -> holds(line * size + k, place + 1));
                requireOne(k -> holds(k * size + line, place + 1));
            }
        }
    }

    int size() {
        return size;
    }

    boolean shareLine(int cell, int other) {
        return cell / size == other / size || cell % size == other % size;
    }

    int holds(int cell, int digit) {
        return cell * size + digit;
    }

    int newVariable() {
        return solver.nextFreeVarId(true);
    }

    /** At least one of the literals is true. */
    void require(int... literals) {
        try {
            solver.addClause(new VecInt(literals));
        } catch (ContradictionException e) {
            contradicted = true;
        }
    }

    /** Where the premise is true, so is one of the options. */
    void requireAny(int premise, Collection<Integer> options) {
        int[] literals = new int[options.size() + 1];
        int count = 0;
        literals[count++] = -premise;
        for (int option : options) {
            literals[count++] = option;
        }
        require(literals);
    }

    void forbid(Grid grid) {
        require(IntStream.range(0, size * size)
                .map(cell -> -holds(cell, grid.digit(cell)))
                .toArray());
    }

    boolean isSatisfiable() throws TimeoutException {
        return !contradicted && solver.isSatisfiable();
    }

    /** The grid that the last successful {@link #isSatisfiable} found. */
    Grid model() {
        int[] digits = new int[size * size];
        for (int cell = 0; cell < digits.length; cell++) {
            for (int digit = 1; digit <= size; digit++) {
                if (solver.model(holds(cell, digit))) {
                    digits[cell] = digit;
                }
            }
        }
        return Grid.of(size, digits);
    }

    private void requireOne(IntUnaryOperator literal) {
        int[] literals = IntStream.range(0, size).map(literal).toArray();
        require(literals.clone());
        try {
            solver.addAtMost(new VecInt(literals), 1);
        } catch (ContradictionException e) {
            contradicted = true;
        }
    }
}
