package brassatlas.app.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.input.Direction;
import brassatlas.input.Point;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Shapes;
import brassatlas.text.DraftWords;
import brassatlas.text.WorkshopWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns strokes and keys into edits of the draft: it draws the cages, and leaves numbers to the {@link Labeller}. */
public final class Editor {
    private final DraftHistory history;
    private final Host host;
    private final PadTarget aim;
    private final Labeller labeller;

    Editor(DraftHistory history, Host host) {
        this.history = history;
        this.host = host;
        this.aim = new PadTarget(history);
        this.labeller = new Labeller(history, host, aim);
        begin();
    }

    public Layer layer() {
        return aim.layer();
    }

    public int cursor() {
        return aim.cursor();
    }

    /** The cell north-west of the corner that a seal would go on. */
    public int corner() {
        return aim.corner();
    }

    int cornerOf(int cell) {
        return aim.cornerOf(cell);
    }

    /** The target so far; empty while none is being typed. */
    public String typed() {
        return labeller.typed();
    }

    public boolean isJoining() {
        return aim.isJoining();
    }

    boolean awaitsFirstCell() {
        return aim.awaitsFirstCell();
    }

    List<Integer> selection() {
        return aim.selection();
    }

    public boolean accepts(int digit) {
        return labeller.accepts(digit);
    }

    public boolean accepts(Operation sign) {
        return labeller.accepts(sign);
    }

    /** Takes up a draft that has just arrived, on the layer that its game calls for. */
    void begin() {
        forget();
        aim.moveTo(0);
        aim.choose(draft().hasCages() || draft().isBlank() ? Layer.CAGES : Layer.SEALS);
    }

    /** Takes up a number that was being typed when the page closed. */
    void resume(Layer typedOn, int cell, String keys) {
        choose(typedOn);
        aim.moveTo(cell);
        labeller.retype(keys);
    }

    int typedGiven() {
        return labeller.typedGiven();
    }

    /** Drops whatever is half typed, as when the draft has changed underneath. Tells whether there was anything. */
    boolean forget() {
        boolean underWay = !typed().isEmpty() || isJoining();
        labeller.forget();
        aim.reset();
        return underWay;
    }

    void settle() {
        labeller.settle();
    }

    /** Seals go with the numbers 1 to N only. */
    public boolean offers(Layer other) {
        return aim.offers(other);
    }

    void choose(Layer chosen) {
        settle();
        forget();
        aim.choose(chosen);
    }

    void moveTo(int cell) {
        if (cell != cursor()) {
            settle();
            aim.moveTo(cell);
        }
    }

    void step(Direction direction) {
        int next = direction.from(size(), layer() == Layer.SEALS ? corner() : cursor());
        moveTo(layer() == Layer.SEALS ? cornerOf(next) : next);
    }

    /** Moves on, and takes the next cell into the cage. */
    void extend(Direction direction) {
        settle();
        int from = cursor();
        step(direction);
        if (layer() == Layer.CAGES && !draft().shapeAt(from).contains(cursor())) {
            join(from, cursor());
        }
    }

    /** A tap or a drag, which ended at this point. */
    void stroke(List<Integer> cells, Point end) {
        if (layer() == Layer.SEALS) {
            moveTo(aim.cornerAt((int) (end.y() - 0.5), (int) (end.x() - 0.5)));
        } else if (layer() == Layer.CAGES && cells.size() > 1) {
            settle();
            forget();
            aim.moveTo(cells.get(0));
            paint(cells);
        } else {
            moveTo(cells.get(cells.size() - 1));
            if (isJoining()) {
                joinOrPart();
            }
        }
    }

    /** Enter: takes the cell into the cage that is being joined, or else goes on to the next cage. */
    void confirm() {
        if (isJoining()) {
            joinOrPart();
        } else {
            next();
        }
    }

    /** Join lets taps do what a drag does, for those who cannot drag. */
    void toggleJoining() {
        boolean wasJoining = isJoining();
        choose(Layer.CAGES);
        if (!wasJoining) {
            aim.startJoining();
        }
    }

    void type(int key) {
        labeller.type(key);
    }

    void type(Operation sign) {
        labeller.type(sign);
    }

    void erase() {
        labeller.erase();
    }

    void next() {
        aim.finishJoining();
        settle();
        if (layer() == Layer.SEALS) {
            List<Integer> corners = Shapes.corners(size());
            aim.moveTo(corners.get((corners.indexOf(corner()) + 1) % corners.size()));
        } else {
            aim.moveTo(layer() == Layer.CAGES ? aim.nextToLabel() : (cursor() + 1) % (size() * size()));
        }
    }

    Optional<Clue> clueInPlace() {
        return aim.clueInPlace();
    }

    private void joinOrPart() {
        if (awaitsFirstCell()) {
            aim.anchorHere();
            host.announce(translated(WorkshopWords.JOINING));
        } else if (!selection().contains(cursor())) {
            join(aim.anchor(), cursor());
        } else if (cursor() != aim.anchor()) {
            history.change(draft().free(List.of(cursor())));
            host.announce(DraftWords.outline(selection().size()));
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
