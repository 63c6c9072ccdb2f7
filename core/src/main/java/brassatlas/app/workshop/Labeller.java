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
final class Labeller {
    private static final int CAGE_DIGITS = 9;
    private static final int SEAL_DIGITS = 2;

    private final DraftHistory history;
    private final Host host;
    private final PadTarget aim;
    private Typing typed = Typing.NONE;

    Labeller(DraftHistory history, Host host, PadTarget aim) {
        this.history = history;
        this.host = host;
        this.aim = aim;
    }

    /** The target so far; empty while none is being typed. */
    String typed() {
        return typed.text();
    }

    boolean accepts(int digit) {
        return aim.takesLabel()
                || typed.plus(digit).leadsToValueIn(draft())
                || Typing.NONE.plus(digit).leadsToValueIn(draft());
    }

    boolean accepts(Operation sign) {
        if (aim.layer() == Layer.SEALS) {
            return sign != Operation.HIDDEN;
        }
        return beginsNegative(sign) || (aim.takesLabel() && sign.hasTarget());
    }

    /** The given that the keys so far would make, where it could still grow; otherwise 0. */
    int typedGiven() {
        return aim.takesLabel() ? 0 : typed.digitIn(draft());
    }

    /** A cage's target that is left without a sign keeps the cage's old sign, or else hides its operation. */
    void settle() {
        if (typedGiven() != 0) {
            give(typedGiven());
        } else if (typed.hasNumber() && aim.takesLabel() && aim.layer() == Layer.CAGES) {
            Operation sign = draft().cageAt(aim.cursor())
                    .map(Cage::operation)
                    .filter(old -> suits(old, typed.number()))
                    .orElse(Operation.HIDDEN);
            place(new Cage(sign, typed.number(), aim.selection(), draft().values()));
        }
        typed = Typing.NONE;
    }

    void type(int key) {
        aim.finishJoining();
        if (!aim.takesLabel()) {
            typeGiven(key);
        } else if (typed.digitCount() < (aim.layer() == Layer.SEALS ? SEAL_DIGITS : CAGE_DIGITS)) {
            typed = typed.plus(key);
            host.announce(typed());
        } else {
            host.toast(WorkshopWords.tooLong(typed.digitCount()));
        }
    }

    /** Completes a label. With no target typed, it changes the sign of the label that is there. */
    void type(Operation sign) {
        aim.finishJoining();
        Optional<Integer> target = typed.hasNumber() ? Optional.of(typed.number()) : targetInPlace();
        if (beginsNegative(sign)) {
            typed = Typing.MINUS;
            host.announce(WorkshopWords.signName(sign));
        } else if (!accepts(sign)) {
            host.toast(WorkshopWords.signRefused(sign, aim.takesLabel()));
        } else if (sign.hasTarget() && target.isEmpty()) {
            host.toast(translated(WorkshopWords.TARGET_FIRST));
        } else if (aim.layer() == Layer.SEALS) {
            place(Seal.at(size(), aim.corner(), sign, sign.hasTarget() ? target.orElseThrow() : 0));
        } else if (!suits(sign, target.orElseThrow())) {
            host.toast(translated(WorkshopWords.NEGATIVE_DIFFERENCE));
        } else {
            place(new Cage(sign, target.orElseThrow(), aim.selection(), draft().values()));
            aim.moveTo(aim.nextToLabel());
        }
    }

    /** Takes away one thing: a typed digit, or else the seal, the label, the cage or the given. */
    void erase() {
        aim.finishJoining();
        if (!typed.isEmpty()) {
            typed = typed.shorter();
            return;
        }
        Draft before = draft();
        Optional<Clue> clue = aim.clueInPlace();
        if (clue.isPresent()) {
            history.change(before.without(clue.get()));
        } else if (aim.layer() == Layer.CAGES
                || (aim.layer() == Layer.GIVENS && before.givens().digit(aim.cursor()) != 0)) {
            history.change(before.free(aim.selection()));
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
        if (aim.layer() == Layer.CAGES) {
            aim.moveTo(aim.nextToLabel());
        }
    }

    private void give(int digit) {
        typed = Typing.NONE;
        history.change(draft().withGiven(aim.cursor(), digit));
        host.announce(DraftWords.given(draft(), aim.cursor()));
    }

    /** Among negative numbers, a minus before any digit belongs to the number. */
    private boolean beginsNegative(Operation sign) {
        return sign == Operation.SUBTRACT && typed.isEmpty() && Typing.MINUS.canGrowIn(draft());
    }

    private boolean suits(Operation sign, int target) {
        return target >= 0 || Cage.mayBeNegative(sign, draft().values());
    }

    private Optional<Integer> targetInPlace() {
        return aim.clueInPlace().filter(clue -> clue.operation().hasTarget()).map(Clue::target);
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
