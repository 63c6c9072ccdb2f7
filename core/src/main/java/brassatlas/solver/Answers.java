package brassatlas.solver;

import brassatlas.puzzle.Grid;
import java.util.List;

/**
 * The result of an exact search.
 *
 * @param found the answers that it met: two different ones where there are several
 * @param nodes how many digits it assumed
 */
public record Answers(Count count, List<Grid> found, int nodes) {
    /** How many answers there are. */
    public enum Count {
        NONE,
        ONE,
        SEVERAL,
        /** The budget ran out first. */
        UNDECIDED
    }

    /** The first answer found; there must be one. */
    public Grid first() {
        return found.get(0);
    }
}
