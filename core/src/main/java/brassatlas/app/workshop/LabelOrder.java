package brassatlas.app.workshop;

import brassatlas.puzzle.Draft;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The order in which the cursor visits what is still to be labelled. */
final class LabelOrder {
    private LabelOrder() {}

    /** The next outline or free cell after this cell in reading order, as on the page, going round at the end. */
    static Optional<Integer> nextToLabel(Draft draft, int after) {
        List<Integer> stops = draft.freeCells();
        for (List<Integer> outline : draft.outlines()) {
            stops.add(outline.get(0));
        }
        Collections.sort(stops);
        for (int stop : stops) {
            if (stop > after) {
                return Optional.of(stop);
            }
        }
        return stops.isEmpty() ? Optional.empty() : Optional.of(stops.get(0));
    }
}
