package brassatlas.app.workshop;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import java.util.List;
import java.util.Optional;

/** Where the workshop's pad is aimed: a layer, a cell, and the cage that Join is adding to. */
final class PadTarget {
    private static final int NO_CELL = -1;

    private final DraftHistory history;
    private Layer layer = Layer.CAGES;
    private int cursor;
    private boolean joining;

    /** Once Join has had its first tap, a cell of the cage that later taps add to. */
    private int anchor = NO_CELL;

    PadTarget(DraftHistory history) {
        this.history = history;
    }

    Layer layer() {
        return layer;
    }

    int cursor() {
        return cursor;
    }

    /** The cell north-west of the corner that a seal would go on. */
    int corner() {
        return cornerOf(cursor);
    }

    /** South-east of the cell, or at the edge of the board the nearest inner corner. */
    int cornerOf(int cell) {
        return cornerAt(cell / size(), cell % size());
    }

    boolean isJoining() {
        return joining;
    }

    /** Whether Join is on and no cell is chosen yet. */
    boolean awaitsFirstCell() {
        return joining && anchor == NO_CELL;
    }

    /** The cells that the pad is working on. */
    List<Integer> selection() {
        return switch (layer) {
            case CAGES -> draft().shapeAt(anchor == NO_CELL ? cursor : anchor);
            case SEALS -> Seal.at(size(), corner(), Operation.ADD, 0).cells();
            case GIVENS -> List.of(cursor);
        };
    }

    /** Seals go with the numbers 1 to N only. */
    boolean offers(Layer other) {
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

    int nextToLabel() {
        return draft().hasCages()
                ? LabelOrder.nextToLabel(draft(), selection().get(0)).orElse(cursor)
                : cursor;
    }

    void finishJoining() {
        cursor = anchor == NO_CELL ? cursor : anchor;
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

    void moveTo(int cell) {
        cursor = cell;
    }

    void choose(Layer chosen) {
        layer = offers(chosen) ? chosen : layer;
    }

    void startJoining() {
        joining = true;
    }

    void anchorHere() {
        anchor = cursor;
    }

    /** Ends Join, and comes back within a draft that may have changed. */
    void reset() {
        joining = false;
        anchor = NO_CELL;
        cursor = cursor < size() * size() ? cursor : 0;
        layer = offers(layer) ? layer : Layer.CAGES;
    }

    private int size() {
        return draft().size();
    }

    private Draft draft() {
        return history.draft();
    }
}
