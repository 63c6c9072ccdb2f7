package brassatlas.app.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.text.DraftWords;
import brassatlas.text.WorkshopWords;
import java.util.Optional;

/** Turns the pad's digits and signs into labels, seals and givens. It holds a number that is still being typed. */
public final class Labeller {
    private static final int CAGE_DIGITS = 9;
    private static final int SEAL_DIGITS = 2;

    private final DraftHistory history;
    private final Host host;
    private final DraftCursor cursor;
    private Typing typed = Typing.NONE;

    Labeller(DraftHistory history, Host host, DraftCursor cursor) {
        this.history = history;
        this.host = host;
        this.cursor = cursor;
    }

    /** The target so far; empty while none is being typed. */
    public String typed() {
        return typed.text();
    }

    public boolean accepts(int digit) {
        return cursor.takesLabel()
                || typed.plus(digit).leadsToValueIn(draft())
                || Typing.NONE.plus(digit).leadsToValueIn(draft());
    }

    public boolean accepts(Operation sign) {
        if (cursor.layer() == Layer.SEALS) {
            return sign != Operation.HIDDEN;
        }
        return beginsNegative(sign) || (cursor.takesLabel() && sign.hasTarget());
    }

    /** The given that the keys so far would make, where it could still grow; otherwise 0. */
    int typedGiven() {
        return cursor.takesLabel() ? 0 : typed.digitIn(draft());
    }

    /** A cage's target that is left without a sign keeps the cage's old sign, or else hides its operation. */
    void settle() {
        if (typedGiven() != 0) {
            give(typedGiven());
        } else if (typed.hasNumber() && cursor.takesLabel() && cursor.layer() == Layer.CAGES) {
            Operation sign = draft().cageAt(cursor.cell())
                    .map(Cage::operation)
                    .filter(old -> suits(old, typed.number()))
                    .orElse(Operation.HIDDEN);
            place(new Cage(sign, typed.number(), cursor.selection(), draft().values()));
        }
        typed = Typing.NONE;
    }

    void type(int key) {
        cursor.finishJoining();
        if (!cursor.takesLabel()) {
            typeGiven(key);
        } else if (typed.digitCount() < (cursor.layer() == Layer.SEALS ? SEAL_DIGITS : CAGE_DIGITS)) {
            typed = typed.plus(key);
            host.announce(typed());
        } else {
            host.toast(WorkshopWords.tooLong(typed.digitCount()));
        }
    }

    /** Completes a label. With no target typed, it changes the sign of the label that is there. */
    void type(Operation sign) {
        cursor.finishJoining();
        Optional<Integer> target = typed.hasNumber() ? Optional.of(typed.number()) : targetInPlace();
        if (beginsNegative(sign)) {
            typed = Typing.MINUS;
            host.announce(WorkshopWords.signName(sign));
        } else if (!accepts(sign)) {
            host.toast(WorkshopWords.signRefused(sign, cursor.takesLabel()));
        } else if (sign.hasTarget() && target.isEmpty()) {
            host.toast(translated(WorkshopWords.TARGET_FIRST));
        } else if (cursor.layer() == Layer.SEALS) {
            place(Seal.at(size(), cursor.corner(), sign, sign.hasTarget() ? target.orElseThrow() : 0));
        } else if (!suits(sign, target.orElseThrow())) {
            host.toast(translated(WorkshopWords.NEGATIVE_DIFFERENCE));
        } else {
            place(new Cage(sign, target.orElseThrow(), cursor.selection(), draft().values()));
            cursor.moveTo(cursor.nextToLabel());
        }
    }

    /** Takes away one thing: a typed digit, or else the seal, the label, the cage or the given. */
    void erase() {
        cursor.finishJoining();
        if (!typed.isEmpty()) {
            typed = typed.shorter();
            return;
        }
        Draft before = draft();
        Optional<Clue> clue = cursor.clueInPlace();
        if (clue.isPresent()) {
            history.change(before.without(clue.get()));
        } else if (cursor.layer() == Layer.CAGES
                || (cursor.layer() == Layer.GIVENS && before.givens().digit(cursor.cell()) != 0)) {
            history.change(before.free(cursor.selection()));
        }
        host.announce(
                before.equals(draft()) ? translated(WorkshopWords.NOTHING_TO_ERASE) : translated(WorkshopWords.ERASED));
    }

    /** Types again what {@link #typed} gave. */
    void retype(String keys) {
        for (int i = 0; i < keys.length(); i++) {
            int key = keys.charAt(i) - '0';
            if (key >= 0 && key <= 9) {
                type(key);
            } else if (beginsNegative(Operation.SUBTRACT)) {
                typed = Typing.MINUS;
            }
        }
    }

    void forget() {
        typed = Typing.NONE;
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
        if (cursor.layer() == Layer.CAGES) {
            cursor.moveTo(cursor.nextToLabel());
        }
    }

    private void give(int digit) {
        typed = Typing.NONE;
        history.change(draft().withGiven(cursor.cell(), digit));
        host.announce(DraftWords.given(draft(), cursor.cell()));
    }

    /** Among negative numbers, a minus before any digit belongs to the number. */
    private boolean beginsNegative(Operation sign) {
        return sign == Operation.SUBTRACT && typed.isEmpty() && Typing.MINUS.canGrowIn(draft());
    }

    private boolean suits(Operation sign, int target) {
        return target >= 0 || Cage.mayBeNegative(sign, draft().values());
    }

    private Optional<Integer> targetInPlace() {
        return cursor.clueInPlace().filter(clue -> clue.operation().hasTarget()).map(Clue::target);
    }

    private void place(Clue clue) {
        typed = Typing.NONE;
        history.change(draft().with(clue));
        host.announce(DraftWords.placed(clue));
    }

    private int size() {
        return draft().size();
    }

    private Draft draft() {
        return history.draft();
    }
}
