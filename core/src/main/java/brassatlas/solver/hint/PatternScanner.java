package brassatlas.solver.hint;

import brassatlas.proof.Technique;
import java.util.function.Consumer;

/**
 * Looks for patterns of one kind in one place.
 *
 * @param floor no pattern that it finds weighs much less, so a search need not ask it sooner
 * @param cells it has nothing new to find until one of these changes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PatternScanner(Technique technique, int floor, int[] cells, Finder finder) {
    /** Offers patterns that may strike something from these candidates. */
    interface Finder {
        void find(int[] candidates, Consumer<Pattern> found);
    }
}
