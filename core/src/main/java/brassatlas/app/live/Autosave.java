package brassatlas.app.live;

import brassatlas.game.Interruption;
import brassatlas.store.Conflict;
import brassatlas.store.Library;
import brassatlas.store.Save;
import brassatlas.store.SaveSlot;
import brassatlas.store.SaveStatus;
import org.jspecify.annotations.Nullable;

/** Keeps a live attempt and its save in step, whatever other tabs store. It knows no rule of play. */
final class Autosave {
    private final Library library;
    private final SaveSlot slot;
    private final LiveAttempt live;

    private boolean on = true;
    private @Nullable Conflict conflict;

    Autosave(Library library, SaveSlot slot, LiveAttempt live) {
        this.library = library;
        this.slot = slot;
        this.live = live;
    }

    boolean isOn() {
        return on;
    }

    void switchOff() {
        on = false;
    }

    @Nullable
    Conflict conflict() {
        return conflict;
    }

    /** Of this board, or else of anything else that storage has refused, such as its recording. */
    SaveStatus status() {
        return on && slot.status() != SaveStatus.SAVED ? slot.status() : library.status();
    }

    /** Offers storage again what it has refused. */
    void retry() {
        if (on && slot.status().isRefusal()) {
            store();
        } else {
            library.storeHeld();
        }
    }

    /** Whether a save that cannot be read stands in the way. */
    boolean isBlocked() {
        return status() == SaveStatus.DAMAGED || status() == SaveStatus.NEWER;
    }

    /** Takes over the board as it was left, and returns whether it had been opened before. */
    boolean load() {
        library.tidy();
        Save save = slot.load();
        if (save != null) {
            live.adopt(save);
            live.noteFork();
            noteConflict();
        }
        return save != null;
    }

    void store() {
        if (on) {
            boolean behind = noteSecondTab();
            Save save = live.save();
            follow(save, slot.store(save, behind));
        }
    }

    /** Stores the time, unless that would bring back a save that was deleted in another tab. */
    void storeClock() {
        catchUp();
        boolean deleted = !slot.isStored() && slot.status() == SaveStatus.SAVED;
        // Another tab deletes a chart that it has only looked at, but a long look here must still be known.
        if ((!deleted || live.isALongLook()) && !live.attempt().isSolved()) {
            store();
        }
        library.tidy();
    }

    /** Returns whether anything was stored elsewhere. */
    boolean catchUp() {
        if (!on || !noteSecondTab()) {
            return false;
        }
        Save save = live.save();
        follow(save, slot.caughtUp(save));
        return true;
    }

    void resolve(boolean keepMine) {
        // What is stored may have moved on since the player was asked; then the question is put again.
        if (!catchUp() && conflict != null) {
            live.adopt(slot.chosen(live.save(), keepMine));
            store();
        }
    }

    void replaceUnreadable() {
        slot.delete();
        store();
    }

    void discard() {
        slot.discard(live.save());
    }

    private boolean noteSecondTab() {
        boolean behind = slot.isBehind();
        if (behind) {
            live.interrupt(Interruption.SECOND_TAB);
        }
        return behind;
    }

    @SuppressWarnings("ReferenceEquality") // The slot hands back the very save that it had nothing to add to.
    private void follow(Save mine, Save current) {
        if (current != mine) {
            live.adopt(current);
            live.interrupt(Interruption.SECOND_TAB);
        }
        noteConflict();
    }

    private void noteConflict() {
        Save rival = slot.rival();
        conflict = rival == null ? null : Conflict.between(live.proved().puzzle(), live.save(), rival);
    }
}
