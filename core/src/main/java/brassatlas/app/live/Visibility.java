package brassatlas.app.live;

import brassatlas.game.Attempt;
import brassatlas.game.Interruption;
import brassatlas.store.Save;
import brassatlas.store.SaveStatus;

/**
 * Whether the player is looking at the board, and what must be stored as they come and go. A method that returns a
 * boolean says whether the screen has anything new to show.
 */
final class Visibility {
    private final LiveAttempt live;
    private final Autosave autosave;
    private boolean longLookStored;
    private boolean left;

    Visibility(LiveAttempt live, Autosave autosave) {
        this.live = live;
        this.autosave = autosave;
    }

    boolean hasLeft() {
        return left;
    }

    boolean hide() {
        if (!left) {
            live.setInView(false);
            autosave.storeClock();
        }
        return !left;
    }

    boolean show() {
        live.setInView(!left);
        return catchUp();
    }

    boolean catchUp() {
        return !left && autosave.catchUp();
    }

    boolean tick() {
        boolean longLook = live.isALongLook();
        boolean refused = autosave.status() == SaveStatus.FULL || autosave.status() == SaveStatus.DENIED;
        boolean due = !left && (refused || (longLook && !longLookStored));
        if (due) {
            longLookStored = longLook;
            autosave.store();
        }
        return due;
    }

    void beginNextAttempt() {
        longLookStored = false;
    }

    void leave() {
        if (left) {
            return;
        }
        left = true;
        live.setInView(false);
        autosave.catchUp();
        live.interrupt(Interruption.LEFT);
        Save save = live.save();
        boolean nothingToRemember =
                save.attempt().equals(Attempt.FIRST.givenUp()) && save.journal().isEmpty();
        if (nothingToRemember && !autosave.isBlocked() && autosave.conflict() == null) {
            autosave.discard();
        } else {
            autosave.storeClock();
        }
    }

    void discardIfUntouched() {
        if (live.isUntouched()
                && live.finish() == null
                && autosave.conflict() == null
                && autosave.status() == SaveStatus.SAVED) {
            autosave.discard();
        }
    }
}
