package brassatlas.app.play;

import brassatlas.app.live.LiveBoard;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.input.Selection;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.store.Document;
import brassatlas.store.Library;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds the one {@link Panel} that the player has opened, and decides which panel shows. */
public final class Panels {
    /**
     * What may stand under a panel.
     *
     * @param notes the cursor's, to show large
     * @param lone the cells whose lone notes can be entered
     * @param supposing whether there is a supposition to keep or drop
     */
    public record Footer(int notes, List<Integer> lone, boolean supposing) {}

    /** The clock's notice stays for so many moves, so that a quick player has time to read it. */
    private static final int NOTICE_MOVES = 3;

    private final LiveBoard liveBoard;
    private final Selection selection;

    /** Each player is told once that a chart's clock never stops. */
    private final Document clockNotice;

    private boolean toldOfClocks;
    private int noticeMovesLeft;
    private Panel.@Nullable Opened opened;

    Panels(Library library, LiveBoard liveBoard, Selection selection) {
        this.liveBoard = liveBoard;
        this.selection = selection;
        this.clockNotice = library.document("clock-notice", 1);
        this.toldOfClocks = clockNotice.read().isPresent();
    }

    public Panel current() {
        Board board = liveBoard.board();
        List<Clue> clues = selection.cluesAt(selection.cursor());
        boolean fullButWrong = board.digits().isFull() && !liveBoard.withholdsVerdicts();
        if (liveBoard.state() != LiveBoard.State.PLAYING) {
            return liveBoard.state() == LiveBoard.State.PAUSED ? Panel.Plain.PAUSED : Panel.Plain.CHALLENGE_LOST;
        } else if (opened != null && !(opened instanceof Panel.Listed && (fullButWrong || !hasClueToList()))) {
            return opened;
        } else if (fullButWrong) {
            return Panel.Plain.FULL_BUT_WRONG;
        } else if (selection.isSeveral() || selection.isGathering()) {
            return new Panel.Selected(board.puzzle(), selection.cells());
        } else if (Edits.hasOnlyLoneNotes(board)) {
            return Panel.Plain.SINGLE_NOTES;
        } else if (noticeMovesLeft > 0) {
            return Panel.Plain.CLOCK_NOTICE;
        } else if (!selection.isTouched() && isUnplayed()) {
            return Panel.Plain.WELCOME;
        }
        return clues.isEmpty() ? Panel.Plain.NO_CLUE : new Panel.Clues(clues);
    }

    /** Notes that are being written into several cells pass through being lone, and are not offered. */
    public Footer footer(Panel panel) {
        boolean atWork = panel instanceof Panel.Clues || panel instanceof Panel.Listed || panel == Panel.Plain.NO_CLUE;
        Board board = liveBoard.board();
        boolean supposing = board.isSupposing() && liveBoard.state() == LiveBoard.State.PLAYING;
        if (!atWork) {
            return new Footer(Digits.NONE, List.of(), supposing);
        }
        int notes = selection.isSeveral() ? Digits.NONE : board.visibleNotes(selection.cursor());
        return new Footer(notes, Edits.loneNotes(board), supposing);
    }

    /** Whether the bar speaks of the attempt: in a challenge, and of a claim once the player has moved on some chart. */
    public boolean showsStanding() {
        if (liveBoard.origin() instanceof Origin.Chart) {
            return liveBoard.standing() != Standing.CAN_CLAIM || !isUnplayed() || toldOfClocks;
        }
        return liveBoard.attempt().mode() == Mode.CHALLENGE;
    }

    public Panel.@Nullable Opened opened() {
        return opened;
    }

    public @Nullable Inspection inspection() {
        if (opened instanceof Panel.Listed listed) {
            return listed.inspection();
        }
        return opened instanceof Panel.Inspected inspected ? inspected.inspection() : null;
    }

    /** The seal under inspection, or else the cursor's clue. */
    public Optional<Clue> clue() {
        Inspection inspection = inspection();
        return inspection == null ? selection.clue() : Optional.of(inspection.seal());
    }

    /** Escape leaves a hint's Why before it closes the hint. Returns whether anything was open. */
    boolean back() {
        return (opened instanceof Panel.Hinting hinting && hinting.flow().closeWhy()) || close();
    }

    /** A list gives way to the inspection that it came from. Returns whether anything was open. */
    public boolean close() {
        boolean wasOpen = opened != null;
        open(opened instanceof Panel.Listed listed ? panelOf(listed.inspection()) : null);
        return wasOpen;
    }

    /** Null closes whatever is open. */
    void open(Panel.@Nullable Opened next) {
        if (opened instanceof Panel.Hinting hinting) {
            hinting.flow().end();
        }
        opened = next;
    }

    /** Moves an inspection that is on to another seal, or with null ends it. A list of combinations stays open. */
    void reinspect(@Nullable Inspection next) {
        if (inspection() != null) {
            open(opened instanceof Panel.Listed ? new Panel.Listed(next) : panelOf(next));
        }
    }

    void boardChanged() {
        // A new attempt must not inherit the last one's list, which is assistance.
        boolean listEnded =
                opened instanceof Panel.Listed && !liveBoard.attempt().assisted();
        if (listEnded || opened instanceof Panel.Hinting || opened instanceof Panel.Checked) {
            open(null);
        }
        noticeMovesLeft--;
        // A chart's clock first matters with the first move, and never in practice.
        if (!toldOfClocks && liveBoard.origin() instanceof Origin.Chart && liveBoard.standing() != Standing.PRACTICE) {
            toldOfClocks = true;
            noticeMovesLeft = NOTICE_MOVES;
            clockNotice.write("told");
        }
    }

    static Panel.@Nullable Opened panelOf(@Nullable Inspection inspection) {
        return inspection == null ? null : new Panel.Inspected(inspection);
    }

    private boolean hasClueToList() {
        return clue().filter(clue -> clue.cells().containsAll(selection.cells()))
                        .isPresent()
                || inspection() != null;
    }

    private boolean isUnplayed() {
        return !liveBoard.canUndo() && !liveBoard.canRedo();
    }
}
