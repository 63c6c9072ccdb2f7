package brassatlas.app.play;

import brassatlas.app.live.LiveBoard;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.puzzle.Grid;
import brassatlas.text.BoardWords;
import brassatlas.text.PlayWords;
import java.util.ArrayList;
import java.util.List;

/**
 * What Check found on a board.
 *
 * @param wrong cells whose entry differs from the answer
 * @param lostNotes cells whose notes lack their true digit
 */
public record Findings(Board board, List<Integer> wrong, List<Integer> lostNotes) {
    static Findings on(Board board, Grid answer) {
        return new Findings(board, board.wrongEntries(answer), board.lostNotes(answer));
    }

    public boolean isClean() {
        return wrong.isEmpty() && lostNotes.isEmpty();
    }

    /** Gives back the true digit wherever it is missing from the notes, and leaves every entry. */
    public void mendNotes(LiveBoard liveBoard) {
        liveBoard.play(
                Edits.mendNotes(liveBoard.board(), lostNotes, liveBoard.proved().answer()));
    }

    public String verdict() {
        return PlayWords.findings(wrong.size(), lostNotes.size());
    }

    /** The verdict, and where its marks are. */
    String spoken() {
        List<Integer> cells = new ArrayList<>(wrong);
        cells.addAll(lostNotes);
        return isClean() ? verdict() : verdict() + " " + BoardWords.marked(board.size(), cells);
    }

    /** A mark stays until its own cell is changed, so that several can be mended in turn. */
    Findings stillTrueOn(Board later) {
        List<Integer> stillWrong = new ArrayList<>(wrong);
        stillWrong.removeIf(cell -> later.digit(cell) != board.digit(cell));
        List<Integer> stillLost = new ArrayList<>(lostNotes);
        stillLost.removeIf(cell -> later.visibleNotes(cell) != board.visibleNotes(cell));
        return new Findings(later, stillWrong, stillLost);
    }
}
