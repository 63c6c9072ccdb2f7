package brassatlas.screen.workshop;

import brassatlas.draft.Draft;
import brassatlas.draft.Shapes;
import brassatlas.input.Direction;
import brassatlas.input.Point;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.screen.Host;
import brassatlas.text.DraftWords;
import brassatlas.text.WorkshopWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns strokes and keys into edits of the draft. It holds the cursor, and a target that is still being typed. */
public final class Editor {
    private static final int CAGE_DIGITS = 9;
    private static final int SEAL_DIGITS = 2;
    private static final int NOT_TYPING = -1;
    private static final int NO_CELL = -1;

    private final DraftHistory history;
    private final Host host;
    private Layer layer = Layer.CAGES;
    private int cursor;
    private int typed = NOT_TYPING;

    private boolean joining;

    /** Once Join has had its first tap, a cell of the cage that later taps add to. */
    private int anchor = NO_CELL;

    Editor(DraftHistory history, Host host) {
        this.history = history;
        this.host = host;
        begin();
    }

    public Layer layer() {
        return layer;
    }

    public int cursor() {
        return cursor;
    }

    /** The cell north-west of the corner that a seal would go on. */
    public int corner() {
        return cornerOf(cursor);
    }

    /** South-east of the cell, or at the edge of the board the nearest inner corner. */
    int cornerOf(int cell) {
        return cornerAt(cell / size(), cell % size());
    }

    /** The target so far; empty while none is being typed. */
    public String typed() {
        return typed == NOT_TYPING ? "" : String.valueOf(typed);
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
            case CAGES -> draft().shapeAt(anchor == NO_CELL ? cursor : anchor);
            case SEALS -> Seal.at(size(), corner(), Operation.ADD, 0).cells();
            case GIVENS -> List.of(cursor);
        };
    }

    public boolean accepts(int digit) {
        return takesLabel() || (digit >= 1 && digit <= size());
    }

    public boolean accepts(Operation sign) {
        if (layer == Layer.SEALS) {
            return sign != Operation.HIDDEN;
        }
        return takesLabel()
                && sign.hasTarget()
                && !(sign.needsTwoCells() && selection().size() > 2);
    }

    /** Takes up a draft that has just arrived, on the layer that its game calls for. */
    void begin() {
        forget();
        cursor = 0;
        layer = draft().hasCages() || draft().isBlank() ? Layer.CAGES : Layer.SEALS;
    }

    /** Takes up a target that was being typed when the page closed. */
    void resume(Layer typedOn, int cell, int target) {
        layer = typedOn;
        cursor = cell;
        typed = takesLabel() ? target : NOT_TYPING;
    }

    /** Drops whatever is half typed, as when the draft has changed underneath. Tells whether there was anything. */
    boolean forget() {
        boolean underWay = typed != NOT_TYPING || isJoining();
        typed = NOT_TYPING;
        joining = false;
        anchor = NO_CELL;
        cursor = cursor < size() * size() ? cursor : 0;
        return underWay;
    }

    /** A cage's target that is left without a sign keeps the cage's old sign, or else hides its operation. */
    void settle() {
        if (typed != NOT_TYPING && layer == Layer.CAGES) {
            Operation sign = draft().cageAt(cursor).map(Cage::operation).orElse(Operation.HIDDEN);
            place(new Cage(sign, typed, selection()));
        }
        typed = NOT_TYPING;
    }

    void choose(Layer chosen) {
        settle();
        forget();
        layer = chosen;
    }

    void moveTo(int cell) {
        if (cell != cursor) {
            settle();
            cursor = cell;
        }
    }

    void step(Direction direction) {
        int next = direction.from(size(), layer == Layer.SEALS ? corner() : cursor);
        moveTo(layer == Layer.SEALS ? cornerOf(next) : next);
    }

    /** Moves on, and takes the next cell into the cage. */
    void extend(Direction direction) {
        settle();
        int from = cursor;
        step(direction);
        if (layer == Layer.CAGES && !draft().shapeAt(from).contains(cursor)) {
            join(from, cursor);
        }
    }

    /** A tap or a drag, which ended at this point. */
    void stroke(List<Integer> cells, Point end) {
        if (layer == Layer.SEALS) {
            moveTo(cornerAt((int) (end.y() - 0.5), (int) (end.x() - 0.5)));
        } else if (layer == Layer.CAGES && cells.size() > 1) {
            settle();
            forget();
            cursor = cells.get(0);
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
        joining = !wasJoining;
    }

    void type(int digit) {
        finishJoining();
        if (!accepts(digit)) {
            host.toast(WorkshopWords.givenRange(size()));
        } else if (!takesLabel()) {
            history.change(draft().withGiven(cursor, digit));
            host.announce(DraftWords.given(size(), cursor, digit));
            cursor = layer == Layer.CAGES ? nextToLabel() : cursor;
        } else if (typed().length() < (layer == Layer.SEALS ? SEAL_DIGITS : CAGE_DIGITS)) {
            typed = Math.max(0, typed) * 10 + digit;
            host.announce(typed());
        } else {
            host.toast(WorkshopWords.tooLong(typed().length()));
        }
    }

    /** Completes a label. With no target typed, it changes the sign of the label that is there. */
    void type(Operation sign) {
        finishJoining();
        int target = typed != NOT_TYPING ? typed : targetInPlace();
        if (!accepts(sign)) {
            host.toast(WorkshopWords.signRefused(sign, takesLabel()));
        } else if (sign.hasTarget() && target == NOT_TYPING) {
            host.toast(WorkshopWords.TARGET_FIRST);
        } else if (layer == Layer.SEALS) {
            place(Seal.at(size(), corner(), sign, sign.hasTarget() ? target : 0));
        } else {
            place(new Cage(sign, target, selection()));
            cursor = nextToLabel();
        }
    }

    /** Takes away one thing: a typed digit, or else the seal, the label, the cage or the given. */
    void erase() {
        finishJoining();
        if (typed != NOT_TYPING) {
            typed = typed < 10 ? NOT_TYPING : typed / 10;
            return;
        }
        Draft before = draft();
        Optional<Clue> clue = clueInPlace();
        if (clue.isPresent()) {
            history.change(before.without(clue.get()));
        } else if (layer == Layer.CAGES
                || (layer == Layer.GIVENS && before.givens().digit(cursor) != 0)) {
            history.change(before.free(selection()));
        }
        host.announce(before.equals(draft()) ? WorkshopWords.NOTHING_TO_ERASE : WorkshopWords.ERASED);
    }

    void next() {
        finishJoining();
        settle();
        if (layer == Layer.SEALS) {
            List<Integer> corners = Shapes.corners(size());
            cursor = corners.get((corners.indexOf(corner()) + 1) % corners.size());
        } else {
            cursor = layer == Layer.CAGES ? nextToLabel() : (cursor + 1) % (size() * size());
        }
    }

    /** The seal or the labelled cage that the pad is working on. */
    Optional<Clue> clueInPlace() {
        return switch (layer) {
            case CAGES -> draft().cageAt(selection().get(0)).map(cage -> cage);
            case SEALS -> draft().sealAt(corner()).map(seal -> seal);
            case GIVENS -> Optional.empty();
        };
    }

    private int targetInPlace() {
        return clueInPlace()
                .filter(clue -> clue.operation().hasTarget())
                .map(Clue::target)
                .orElse(NOT_TYPING);
    }

    private int nextToLabel() {
        return draft().hasCages()
                ? Rounds.nextToLabel(draft(), selection().get(0)).orElse(cursor)
                : cursor;
    }

    private void joinOrPart() {
        if (awaitsFirstCell()) {
            anchor = cursor;
            host.announce(WorkshopWords.JOINING);
        } else if (!selection().contains(cursor)) {
            join(anchor, cursor);
        } else if (cursor != anchor) {
            history.change(draft().free(List.of(cursor)));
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
            host.toast(WorkshopWords.SHARE_EDGES);
        }
    }

    private void finishJoining() {
        cursor = anchor == NO_CELL ? cursor : anchor;
        joining = false;
        anchor = NO_CELL;
    }

    private void place(Clue clue) {
        typed = NOT_TYPING;
        history.change(draft().with(clue));
        host.announce(DraftWords.placed(clue));
    }

    private boolean takesLabel() {
        return selection().size() > 1;
    }

    private int cornerAt(int row, int column) {
        int last = size() - 2;
        return Math.max(0, Math.min(last, row)) * size() + Math.max(0, Math.min(last, column));
    }

    private int size() {
        return draft().size();
    }

    private Draft draft() {
        return history.draft();
    }
}
