package brassatlas.app.play;

import brassatlas.app.live.ClockNotice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.input.Selection;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Seal;
import brassatlas.text.PlayWords;
import brassatlas.text.RecordWords;
import java.util.List;
import java.util.Optional;

/** Decides which {@link Panel} shows, and what stands under it. */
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
    private final BoardInput input;
    private final Aids aids;
    private final ClockNotice clockNotice;
    private final boolean toldOfClocks;
    private int noticeMovesLeft;
    private boolean noticeTaken;

    Panels(LiveBoard liveBoard, BoardInput input, Aids aids) {
        this.liveBoard = liveBoard;
        this.input = input;
        this.aids = aids;
        this.clockNotice = liveBoard.clockNotice();
        this.toldOfClocks = clockNotice.wasGiven();
    }

    public Panel current() {
        if (liveBoard.state() != LiveBoard.State.PLAYING) {
            return liveBoard.state() == LiveBoard.State.PAUSED ? Panel.Plain.PAUSED : Panel.Plain.CHALLENGE_LOST;
        } else if (aids.hint().isOpen()) {
            return Panel.Plain.HINT;
        } else if (aids.isShowingFindings()) {
            return new Panel.Checked(aids.findings());
        } else if (input.inputState().isChoosingLock()) {
            return Panel.Plain.CHOOSING_LOCK;
        } else if (input.isColouring()) {
            return Panel.Plain.COLOURS;
        } else if (liveBoard.board().digits().isFull()
                && !liveBoard.withholdsVerdicts()
                && !input.inspection().isOn()) {
            return Panel.Plain.FULL_BUT_WRONG;
        }
        Selection selection = input.selection();
        Optional<Clue> clue = input.clue();
        Optional<Seal> seal = input.inspection().seal();
        if (aids.combinations().isOpen()
                && clue.isPresent()
                && clue.get().cells().containsAll(selection.cells())) {
            return new Panel.Listed(clue.get());
        } else if (seal.isPresent()) {
            return new Panel.Inspected(seal.get());
        } else if (selection.isSeveral() || selection.isGathering()) {
            return new Panel.Selected(Totals.of(liveBoard.board().puzzle(), selection.cells()));
        }
        return resting(selection.cluesAt(selection.cursor()));
    }

    /** Notes that are being written into several cells pass through being lone, and are not offered. */
    public Footer footer(Panel panel) {
        boolean atWork = panel instanceof Panel.Clues || panel instanceof Panel.Listed || panel == Panel.Plain.NO_CLUE;
        Selection selection = input.selection();
        Board board = liveBoard.board();
        boolean supposing = board.isSupposing() && liveBoard.state() == LiveBoard.State.PLAYING;
        if (!atWork) {
            return new Footer(Digits.NONE, List.of(), supposing);
        }
        int notes = selection.isSeveral() ? Digits.NONE : board.visibleNotes(selection.cursor());
        return new Footer(notes, Edits.loneNotes(board), supposing);
    }

    /**
     * What the bar says of the attempt, or nothing. A mode is named once it is a challenge, and a claim once the player
     * has made a move on some chart.
     */
    public String standing() {
        if (!(liveBoard.origin() instanceof Origin.Chart)) {
            return liveBoard.attempt().mode() == Mode.CHALLENGE ? PlayWords.mode(liveBoard.attempt()) : "";
        }
        boolean newcomer = liveBoard.standing() == Standing.CAN_CLAIM && isUnplayed() && !toldOfClocks;
        return newcomer ? "" : RecordWords.standing(liveBoard.standing());
    }

    /** A chart's clock first matters with the first move, before which the attempt can be thrown away. */
    void boardChanged() {
        noticeMovesLeft = !noticeTaken && clockNotice.take() ? NOTICE_MOVES : noticeMovesLeft - 1;
        noticeTaken = true;
    }

    private Panel resting(List<Clue> clues) {
        if (!Edits.enterSingleNotes(liveBoard.board()).isEmpty()) {
            return Panel.Plain.SINGLE_NOTES;
        } else if (noticeMovesLeft > 0) {
            return Panel.Plain.CLOCK_NOTICE;
        } else if (!input.isTouched() && isUnplayed()) {
            return Panel.Plain.WELCOME;
        }
        return clues.isEmpty() ? Panel.Plain.NO_CLUE : new Panel.Clues(clues);
    }

    private boolean isUnplayed() {
        return !liveBoard.canUndo() && !liveBoard.canRedo();
    }
}
