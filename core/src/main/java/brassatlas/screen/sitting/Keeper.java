package brassatlas.screen.sitting;

import brassatlas.puzzle.Puzzle;
import brassatlas.records.Attempt;
import brassatlas.records.Interruption;
import brassatlas.records.TextFile;
import brassatlas.save.Conflict;
import brassatlas.save.ProgressFile;
import brassatlas.save.Save;
import brassatlas.save.SaveStatus;
import brassatlas.save.Slot;
import org.jspecify.annotations.Nullable;

/** Keeps a run and its save in step, and holds the atlas's rules for opening and leaving a chart. */
final class Keeper {
    private final Slot slot;
    private final Run run;
    private final Puzzle puzzle;
    private final boolean chart;
    private boolean practice;
    private @Nullable Conflict conflict;

    Keeper(Slot slot, Run run, Puzzle puzzle, boolean chart) {
        this.slot = slot;
        this.run = run;
        this.puzzle = puzzle;
        this.chart = chart;
    }

    boolean isPractice() {
        return practice;
    }

    @Nullable
    Conflict conflict() {
        return conflict;
    }

    SaveStatus status() {
        return practice ? SaveStatus.SAVED : slot.status();
    }

    void open() {
        Save save = slot.load();
        if (save == null) {
            store();
            return;
        }
        run.adopt(save);
        run.noteFork();
        Attempt attempt = run.attempt();
        if (attempt.phase() == Attempt.Phase.WAITING) {
            run.set(attempt.in(Attempt.Phase.RUNNING));
            store();
        } else if (!attempt.isSolved()) {
            run.set(attempt.interrupted(Interruption.REOPENED));
            store();
        } else if (chart && slot.rival() == null) {
            playAgain();
        } else {
            noteConflict();
        }
    }

    void playAgain() {
        practice |= run.save().hasChartTime();
        run.begin(run.attempt().next());
        store();
    }

    void store() {
        if (!practice) {
            noteSecondTab();
            Save save = run.save();
            follow(save, slot.store(save));
        }
    }

    /** Stores the time, unless that would bring back a save that was deleted in another tab. */
    void storeClock() {
        catchUp();
        boolean deleted = !slot.isStored() && slot.status() == SaveStatus.SAVED;
        if (!deleted && !run.attempt().isSolved()) {
            store();
        }
        slot.tidy();
    }

    /** Returns whether anything was stored elsewhere. */
    boolean catchUp() {
        if (practice || !noteSecondTab()) {
            return false;
        }
        Save save = run.save();
        follow(save, slot.caughtUp(save));
        if (run.attempt().phase() == Attempt.Phase.WAITING) {
            // Another tab gave the chart up, but this one still shows it.
            run.set(run.attempt().in(Attempt.Phase.RUNNING));
        }
        return true;
    }

    void leave(boolean toAtlas) {
        catchUp();
        if (!chart || !toAtlas || !run.isUntouched() || practice || conflict != null) {
            run.set(run.attempt().interrupted(Interruption.LEFT));
            storeClock();
            return;
        }
        Attempt left = run.attempt().givenUp();
        boolean readable = slot.status() != SaveStatus.DAMAGED && slot.status() != SaveStatus.NEWER;
        if (readable && left.equals(Attempt.FIRST.givenUp())) {
            slot.delete();
        } else {
            run.begin(left);
            store();
        }
    }

    void discardIfUntouched() {
        if (run.isUntouched() && run.finish() == null && conflict == null && slot.status() == SaveStatus.SAVED) {
            slot.delete();
        }
    }

    void resolve(boolean keepMine) {
        // What is stored may have moved on since the player was asked; then the question is put again.
        if (!catchUp() && conflict != null) {
            run.adopt(slot.chosen(run.save(), keepMine));
            store();
        }
    }

    TextFile download() {
        run.noteFork();
        storeClock();
        return ProgressFile.of(run.save());
    }

    void replaceUnreadable() {
        slot.delete();
        store();
    }

    private boolean noteSecondTab() {
        boolean behind = slot.isBehind();
        if (behind) {
            run.set(run.attempt().interrupted(Interruption.SECOND_TAB));
        }
        return behind;
    }

    @SuppressWarnings("ReferenceEquality") // The slot hands back the very save that it had nothing to add to.
    private void follow(Save mine, Save current) {
        if (current != mine) {
            run.adopt(current);
            run.set(run.attempt().interrupted(Interruption.SECOND_TAB));
        }
        noteConflict();
    }

    private void noteConflict() {
        Save rival = slot.rival();
        conflict = rival == null ? null : Conflict.between(puzzle, run.save(), rival);
    }
}
