package brassatlas.solver;

import brassatlas.proof.Measure;
import brassatlas.puzzle.Digits;
import org.jspecify.annotations.Nullable;

/** A clue's cells within some lines, or a single cell, with the amounts that it can give to those lines' total. */
final class TotalPart {
    /** Null for a single cell. */
    @Nullable
    LiveClue clue;

    /** Its first cell within the lines. */
    int cell;

    /** The amount of each live combination, or of each candidate in rising order. */
    final int[] amounts = new int[LineTotals.MAX_COMBINATIONS];

    /** The different amounts. */
    final int[] distinct = new int[LineTotals.MAX_COMBINATIONS];

    int distinctCount;

    /** The lowest and the highest count in each lane, packed like an amount. */
    int least;

    int most;
    boolean hasFixedParity;

    void fillFromClue(LiveClue source, int places, int[] digitAmounts, Measure measure) {
        clue = source;
        cell = source.cells[Integer.numberOfTrailingZeros(places)];
        source.addUp(places, digitAmounts, amounts);
        summarise(source.count, measure);
    }

    void fillFromCell(int source, int candidates, int[] digitAmounts, Measure measure) {
        clue = null;
        cell = source;
        int count = 0;
        for (int rest = candidates; rest != Digits.NONE; rest &= rest - 1) {
            amounts[count++] = digitAmounts[Digits.lowest(rest)];
        }
        summarise(count, measure);
    }

    boolean canGive(int amount) {
        for (int i = 0; i < distinctCount; i++) {
            if (distinct[i] == amount) {
                return true;
            }
        }
        return false;
    }

    private void summarise(int count, Measure measure) {
        distinctCount = 0;
        hasFixedParity = true;
        for (int i = 0; i < count; i++) {
            if (!canGive(amounts[i])) {
                distinct[distinctCount++] = amounts[i];
                hasFixedParity &= ((amounts[i] ^ amounts[0]) & 1) == 0;
            }
        }
        if (distinctCount == 1) {
            least = distinct[0];
            most = least;
            return;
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
