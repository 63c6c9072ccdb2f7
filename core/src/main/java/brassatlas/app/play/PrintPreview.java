package brassatlas.app.play;

import brassatlas.drawing.BoardView;
import brassatlas.game.Board;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;

/**
 * What Print board puts on paper: a copy of the board as it stood when the preview opened. It is made from the board
 * alone, which knows nothing of the answer.
 */
public record PrintPreview(Board board, boolean withDigits, boolean withNotes) {
    /** The clues and givens only. */
    public static PrintPreview clean(Board board) {
        return new PrintPreview(board, false, false);
    }

    public BoardView view(Signs signs) {
        Puzzle puzzle = board.puzzle();
        BoardView view = new BoardView(BoardView.layoutOf(puzzle, signs), puzzle.givens());
        for (int cell = 0; withNotes && cell < puzzle.cellCount(); cell++) {
            view.notes(cell, board.visibleNotes(cell));
        }
        return withDigits ? view.entries(board.digits()) : view;
    }
}
