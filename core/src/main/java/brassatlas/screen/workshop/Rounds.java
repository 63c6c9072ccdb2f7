package brassatlas.screen.workshop;

import brassatlas.draft.Draft;
import brassatlas.draft.Shapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The order in which the cursor visits what is still to be labelled. */
final class Rounds {
    private Rounds() {}

    /**
     * The next outline after this cell in reading order, going round at the end. A free cell that is hemmed in can only
     * be a given, so it takes its turn among them; other free cells wait until no outline is left.
     */
    static Optional<Integer> nextToLabel(Draft draft, int after) {
        List<Integer> free = draft.freeCells();
        List<Integer> stops = new ArrayList<>();
        for (List<Integer> outline : draft.outlines()) {
            stops.add(outline.get(0));
        }
        for (List<Integer> piece : Shapes.pieces(draft.size(), free)) {
            if (piece.size() == 1) {
                stops.add(piece.get(0));
            }
        }
        Collections.sort(stops);
        return firstAfter(stops, after).or(() -> firstAfter(free, after));
    }

    private static Optional<Integer> firstAfter(List<Integer> cells, int after) {
        for (int cell : cells) {
            if (cell > after) {
                return Optional.of(cell);
            }
        }
        return cells.isEmpty() ? Optional.empty() : Optional.of(cells.get(0));
    }
}
