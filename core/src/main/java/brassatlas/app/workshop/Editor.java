package brassatlas.app.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.input.Direction;
import brassatlas.input.Point;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Shapes;
import brassatlas.text.DraftWords;
import brassatlas.text.WorkshopWords;
import java.util.ArrayList;
import java.util.List;

/** Turns strokes and keys into edits of the draft: it draws the cages, and leaves numbers to the {@link Labeller}. */
final class Editor {
    private final DraftHistory history;
    private final Host host;
    private final DraftCursor cursor;
    private final Labeller labeller;

    Editor(DraftHistory history, Host host, DraftCursor cursor, Labeller labeller) {
        this.history = history;
        this.host = host;
        this.cursor = cursor;
        this.labeller = labeller;
        begin();
    }

    /** Takes up a draft that has just arrived, on the layer that its game calls for. */
    void begin() {
        forget();
        cursor.moveTo(0);
        cursor.choose(draft().hasCages() || draft().isBlank() ? Layer.CAGES : Layer.SEALS);
    }

    /** Drops whatever is half typed, as when the draft has changed underneath. Tells whether there was anything. */
    boolean forget() {
        boolean underWay = !labeller.typed().isEmpty() || cursor.isJoining();
        labeller.forget();
        cursor.reset();
        return underWay;
    }

    void choose(Layer chosen) {
        labeller.settle();
        forget();
        cursor.choose(chosen);
    }

    void moveTo(int cell) {
        if (cell != cursor.cell()) {
            labeller.settle();
            cursor.moveTo(cell);
        }
    }

    void step(Direction direction) {
        int next = direction.from(size(), cursor.layer() == Layer.SEALS ? cursor.corner() : cursor.cell());
        moveTo(cursor.layer() == Layer.SEALS ? cursor.cornerOf(next) : next);
    }

    /** Moves on, and takes the next cell into the cage. */
    void extend(Direction direction) {
        labeller.settle();
        int from = cursor.cell();
        step(direction);
        if (cursor.layer() == Layer.CAGES && !draft().shapeAt(from).contains(cursor.cell())) {
            join(from, cursor.cell());
        }
    }

    /** A tap or a drag, which ended at this point. */
    void stroke(List<Integer> cells, Point end) {
        if (cursor.layer() == Layer.SEALS) {
            moveTo(cursor.cornerAt((int) (end.y() - 0.5), (int) (end.x() - 0.5)));
        } else if (cursor.layer() == Layer.CAGES && cells.size() > 1) {
            labeller.settle();
            forget();
            cursor.moveTo(cells.get(0));
            paint(cells);
        } else {
            moveTo(cells.get(cells.size() - 1));
            if (cursor.isJoining()) {
                joinOrPart();
            }
        }
    }

    /** Enter: takes the cell into the cage that is being joined, or else goes on to the next cage. */
    void confirm() {
        if (cursor.isJoining()) {
            joinOrPart();
        } else {
            next();
        }
    }

    /** Join lets taps do what a drag does, for those who cannot drag. */
    void toggleJoining() {
        boolean wasJoining = cursor.isJoining();
        choose(Layer.CAGES);
        if (!wasJoining) {
            cursor.startJoining();
        }
    }

    void next() {
        cursor.finishJoining();
        labeller.settle();
        if (cursor.layer() == Layer.SEALS) {
            List<Integer> corners = Shapes.corners(size());
            cursor.moveTo(corners.get((corners.indexOf(cursor.corner()) + 1) % corners.size()));
        } else {
            cursor.moveTo(
                    cursor.layer() == Layer.CAGES ? cursor.nextToLabel() : (cursor.cell() + 1) % (size() * size()));
        }
    }

    private void joinOrPart() {
        if (cursor.awaitsFirstCell()) {
            cursor.anchorHere();
            host.announce(translated(WorkshopWords.JOINING));
        } else if (!cursor.selection().contains(cursor.cell())) {
            join(cursor.anchor(), cursor.cell());
        } else if (cursor.cell() != cursor.anchor()) {
            history.change(draft().free(List.of(cursor.cell())));
            host.announce(DraftWords.outline(cursor.selection().size()));
        }
    }

    private void join(int inside, int cell) {
        List<Integer> cells = new ArrayList<>(draft().shapeAt(inside));
        cells.add(cell);
        paint(cells);
    }

    private void paint(List<Integer> cells) {
        history.change(draft().paint(cells));
        List<Integer> cage = draft().shapeAt(cells.get(0));
        if (cage.containsAll(cells)) {
            host.announce(DraftWords.outline(cage.size()));
        } else {
            host.toast(translated(WorkshopWords.SHARE_EDGES));
        }
    }

    private int size() {
        return draft().size();
    }

    private Draft draft() {
        return history.draft();
    }
}
