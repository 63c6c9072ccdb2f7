package brassatlas.solver.generate;

import brassatlas.puzzle.Seal;
import java.util.Arrays;
import java.util.List;

/**
 * What stays fixed while cages are drawn and redrawn.
 *
 * @param square the answer
 * @param ties for each cell, a neighbour that must share its cage, or {@link Partitioner#UNTIED}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
record Plan(int[] square, int[] ties, List<Seal> seals) {
    static Plan withoutSeals(int[] square) {
        int[] ties = new int[square.length];
        Arrays.fill(ties, Partitioner.UNTIED);
        return new Plan(square, ties, List.of());
    }
}
