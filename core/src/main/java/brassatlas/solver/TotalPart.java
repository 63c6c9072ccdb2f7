package brassatlas.solver;

import brassatlas.proof.Measure;
import org.jspecify.annotations.Nullable;

/** A clue's cells within some lines, or a single cell, with the amounts that it can give to those lines' total. */
final class TotalPart {
    /** Null for a single cell. */
    @Nullable
    LiveClue clue;

    /** Its first cell within the lines. */
    int cell;

    /** Which lines it was worked out for, and which version of the candidates. */
    int lines;

    int version;

    /** The different amounts. */
    final int[] distinct;

    int distinctCount;

    /** The lowest and the highest count in each lane, packed like an amount. */
    int least;

    int most;
    boolean hasFixedParity;

    TotalPart(int mostAmounts) {
        distinct = new int[mostAmounts];
    }

    private boolean canGive(int amount) {
        for (int i = 0; i < distinctCount; i++) {
            if (distinct[i] == amount) {
                return true;
            }
        }
        return false;
    }

    void summarise(int[] amounts, int count, Measure measure) {
        distinctCount = 0;
        hasFixedParity = true;
        for (int i = 0; i < count; i++) {
            if (!canGive(amounts[i])) {
                distinct[distinctCount++] = amounts[i];
                hasFixedParity &= ((amounts[i] ^ amounts[0]) & 1) == 0;
            }
        }
        least = 0;
        most = 0;
        for (int lane = 0; lane < measure.lanes(); lane++) {
            int low = measure.count(distinct[0], lane);
            int high = low;
            for (int i = 1; i < distinctCount; i++) {
                low = Math.min(low, measure.count(distinct[i], lane));
                high = Math.max(high, measure.count(distinct[i], lane));
            }
            least |= low << (8 * lane);
            most |= high << (8 * lane);
        }
    }
}
