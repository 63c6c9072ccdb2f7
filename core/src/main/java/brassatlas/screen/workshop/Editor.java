package brassatlas.screen.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.api.Internal;
import brassatlas.draft.Draft;
import brassatlas.draft.Shapes;
import brassatlas.input.Direction;
import brassatlas.input.Point;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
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
    private static final int NO_CELL = -1;

    private final DraftHistory history;
    private final Host host;
    private Layer layer = Layer.CAGES;
    private int cursor;
    private Typing typed = Typing.NONE;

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
        return typed.text();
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
        return takesLabel()
                || typed.plus(digit).leadsToValueIn(draft())
                || Typing.NONE.plus(digit).leadsToValueIn(draft());
    }

    public boolean accepts(Operation sign) {
        if (layer == Layer.SEALS) {
            return sign != Operation.HIDDEN;
        }
        return beginsNegative(sign) || (takesLabel() && sign.hasTarget());
    }

    /** Takes up a draft that has just arrived, on the layer that its game calls for. */
    void begin() {
        forget();
        cursor = 0;
        layer = draft().hasCages() || draft().isBlank() ? Layer.CAGES : Layer.SEALS;
    }

    /** Takes up a number that was being typed when the page closed. */
    void resume(Layer typedOn, int cell, String keys) {
        choose(typedOn);
        cursor = cell;
        for (int i = 0; i < keys.length(); i++) {
            int key = keys.charAt(i) - '0';
            if (key >= 0 && key <= 9) {
                type(key);
            } else if (beginsNegative(Operation.SUBTRACT)) {
                typed = Typing.MINUS;
            }
        }
    }

    /** The given that the keys so far would make, where it could still grow; otherwise 0. */
    int typedGiven() {
        return takesLabel() ? 0 : typed.digitIn(draft());
    }

    /** Drops whatever is half typed, as when the draft has changed underneath. Tells whether there was anything. */
    boolean forget() {
        boolean underWay = !typed.isEmpty() || isJoining();
        typed = Typing.NONE;
        joining = false;
        anchor = NO_CELL;
        cursor = cursor < size() * size() ? cursor : 0;
        layer = offers(layer) ? layer : Layer.CAGES;
        return underWay;
    }

    /** A cage's target that is left without a sign keeps the cage's old sign, or else hides its operation. */
    void settle() {
        if (typedGiven() != 0) {
            give(typedGiven());
        } else if (typed.hasNumber() && takesLabel() && layer == Layer.CAGES) {
            Operation sign = draft().cageAt(cursor)
                    .map(Cage::operation)
                    .filter(old -> suits(old, typed.number()))
                    .orElse(Operation.HIDDEN);
            place(new Cage(sign, typed.number(), selection(), draft().values()));
        }
        typed = Typing.NONE;
    }

    /** Seals go with the numbers 1 to N only. */
    @Internal
    public boolean offers(Layer other) {
        return other != Layer.SEALS || draft().values() == Values.ONE;
    }

    void choose(Layer chosen) {
        settle();
        forget();
        layer = offers(chosen) ? chosen : layer;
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

    void type(int key) {
        finishJoining();
        if (!takesLabel()) {
            typeGiven(key);
        } else if (typed.digitCount() < (layer == Layer.SEALS ? SEAL_DIGITS : CAGE_DIGITS)) {
            typed = typed.plus(key);
            host.announce(typed());
        } else {
            host.toast(WorkshopWords.tooLong(typed.digitCount()));
        }
    }

    /** Completes a label. With no target typed, it changes the sign of the label that is there. */
    void type(Operation sign) {
        finishJoining();
        Optional<Integer> target = typed.hasNumber() ? Optional.of(typed.number()) : targetInPlace();
        if (beginsNegative(sign)) {
            typed = Typing.MINUS;
            host.announce(WorkshopWords.signName(sign));
        } else if (!accepts(sign)) {
            host.toast(WorkshopWords.signRefused(sign, takesLabel()));
        } else if (sign.hasTarget() && target.isEmpty()) {
            host.toast(translated(WorkshopWords.TARGET_FIRST));
        } else if (layer == Layer.SEALS) {
            place(Seal.at(size(), corner(), sign, sign.hasTarget() ? target.orElseThrow() : 0));
        } else if (!suits(sign, target.orElseThrow())) {
            host.toast(translated(WorkshopWords.NEGATIVE_DIFFERENCE));
        } else {
            place(new Cage(sign, target.orElseThrow(), selection(), draft().values()));
            cursor = nextToLabel();
        }
    }

    /** A given is placed as soon as no key could lengthen it. A key that cannot belong to it begins the next. */
    private void typeGiven(int key) {
        Typing longer = typed.plus(key);
        if (longer.canGrowIn(draft())) {
            typed = longer;
            host.announce(typed());
        } else if (longer.digitIn(draft()) != 0) {
            giveAndMoveOn(longer.digitIn(draft()));
        } else if (typedGiven() != 0) {
            giveAndMoveOn(typedGiven());
            type(key);
        } else {
            host.toast(WorkshopWords.givenRange(draft().values(), size()));
        }
    }

    private void giveAndMoveOn(int digit) {
        give(digit);
        cursor = layer == Layer.CAGES ? nextToLabel() : cursor;
    }

    private void give(int digit) {
        typed = Typing.NONE;
        history.change(draft().withGiven(cursor, digit));
        host.announce(DraftWords.given(draft(), cursor));
    }

    /** Among negative numbers, a minus before any digit belongs to the number. */
    private boolean beginsNegative(Operation sign) {
        return sign == Operation.SUBTRACT && typed.isEmpty() && Typing.MINUS.canGrowIn(draft());
    }

    private boolean suits(Operation sign, int target) {
        return target >= 0 || Cage.mayBeNegative(sign, draft().values());
    }

    /** Takes away one thing: a typed digit, or else the seal, the label, the cage or the given. */
    void erase() {
        finishJoining();
        if (!typed.isEmpty()) {
            typed = typed.shorter();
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
        host.announce(
                before.equals(draft()) ? translated(WorkshopWords.NOTHING_TO_ERASE) : translated(WorkshopWords.ERASED));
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

    private Optional<Integer> targetInPlace() {
        return clueInPlace().filter(clue -> clue.operation().hasTarget()).map(Clue::target);
    }

    private int nextToLabel() {
        return draft().hasCages()
                ? Rounds.nextToLabel(draft(), selection().get(0)).orElse(cursor)
                : cursor;
    }

    private void joinOrPart() {
        if (awaitsFirstCell()) {
            anchor = cursor;
            host.announce(translated(WorkshopWords.JOINING));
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
            host.toast(translated(WorkshopWords.SHARE_EDGES));
        }
    }

    private void finishJoining() {
        cursor = anchor == NO_CELL ? cursor : anchor;
        joining = false;
        anchor = NO_CELL;
    }

    private void place(Clue clue) {
        typed = Typing.NONE;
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
