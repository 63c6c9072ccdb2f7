package brassatlas.proof;

import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/**
 * A position from a real puzzle, in which one technique is the easiest way forward.
 *
 * @param round how many rounds of the solver lead to the position; it names the position to the engine
 * @param candidates a digit set for each cell; a cell with one candidate shows it as an entry
 * @param pointer says where to look, as a hint does
 * @param focus the cells that the pointer speaks of
 * @param solution explains one step of the technique that is open here
 */
public record Drill(
        Puzzle puzzle,
        int round,
        List<Integer> candidates,
        String pointer,
        List<Integer> focus,
        List<Hint.Explanation> solution) {
    /** The givens, and the digits that the solve has found so far. */
    public Grid digits() {
        int[] sets = new int[candidates.size()];
        for (int cell = 0; cell < sets.length; cell++) {
            sets[cell] = candidates.get(cell);
        }
        return Candidates.settled(puzzle.size(), sets);
    }
}
