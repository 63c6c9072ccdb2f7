package brassatlas.app.workshop;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What the workshop's pad works on: a layer, a cell, and the cage that Join is adding to. */
public final class DraftCursor {
    private static final int NO_CELL = -1;

    private final DraftHistory history;
    private Layer layer = Layer.CAGES;
    private int cell;
    private boolean joining;

    /** Once Join has had its first tap, a cell of the cage that later taps add to. */
    private int anchor = NO_CELL;

    DraftCursor(DraftHistory history) {
        this.history = history;
    }

    public Layer layer() {
        return layer;
    }

    public int cell() {
        return cell;
    }

    /** The cell north-west of the corner that a seal would go on. */
    public int corner() {
        return cornerOf(cell);
    }

    /** South-east of the cell, or at the edge of the board the nearest inner corner. */
    int cornerOf(int other) {
        return cornerAt(other / size(), other % size());
    }

    public boolean isJoining() {
        return joining;
    }

    /** Whether Join is on and no cell is chosen yet. */
    boolean awaitsFirstCell() {
        return joining && anchor == NO_CELL;
    }

    /** The cells that the pad is working on. */
    List<Integer> selection() {
        return switch (layer) {
            case CAGES -> draft().shapeAt(anchor == NO_CELL ? cell : anchor);
            case SEALS -> Seal.at(size(), corner(), Operation.ADD, 0).cells();
            case GIVENS -> List.of(cell);
        };
    }

    /** Seals go with the numbers 1 to N only. */
    public boolean offers(Layer other) {
        return other != Layer.SEALS || draft().values() == Values.ONE;
    }

    /** The seal or the labelled cage that the pad is working on. */
    Optional<Clue> clueInPlace() {
        return switch (layer) {
            case CAGES -> draft().cageAt(selection().get(0)).map(cage -> cage);
            case SEALS -> draft().sealAt(corner()).map(seal -> seal);
            case GIVENS -> Optional.empty();
        };
    }

    /** The next outline or free cell in reading order, as on the page, going round at the end. */
    int nextToLabel() {
        List<Integer> stops = draft().freeCells();
        draft().outlines().forEach(outline -> stops.add(outline.get(0)));
        Collections.sort(stops);
        if (!draft().hasCages() || stops.isEmpty()) {
            return cell;
        }
        for (int stop : stops) {
            if (stop > selection().get(0)) {
                return stop;
            }
        }
        return stops.get(0);
    }

    void finishJoining() {
        cell = anchor == NO_CELL ? cell : anchor;
        joining = false;
        anchor = NO_CELL;
    }

    boolean takesLabel() {
        return selection().size() > 1;
    }

    int cornerAt(int row, int column) {
        int last = size() - 2;
        return Math.max(0, Math.min(last, row)) * size() + Math.max(0, Math.min(last, column));
    }

    int anchor() {
        return anchor;
    }

    void moveTo(int other) {
        cell = other;
    }

    void choose(Layer chosen) {
        layer = offers(chosen) ? chosen : layer;
    }

    void startJoining() {
        joining = true;
    }

    void anchorHere() {
        anchor = cell;
    }

    /** Ends Join, and comes back within a draft that may have changed. */
    void reset() {
        joining = false;
        anchor = NO_CELL;
        cell = cell < size() * size() ? cell : 0;
        layer = offers(layer) ? layer : Layer.CAGES;
    }

    private int size() {
        return draft().size();
    }

    private Draft draft() {
        return history.draft();
    }
}
