package brassatlas.app.live;

import brassatlas.game.Board;
import brassatlas.game.Crossing;
import brassatlas.game.Edits;
import brassatlas.game.Event;
import brassatlas.game.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Does one thing of any kind that a player can, without ever finishing the board. */
public final class RandomPlay {
    private RandomPlay() {}

    /** The first cell is left alone. */
    public static void act(LiveBoard liveBoard, Random random) {
        Board board = liveBoard.board();
        List<Integer> cells = new ArrayList<>();
        for (int more = 1 + random.nextInt(4); more > 0; more--) {
            cells.add(1 + random.nextInt(board.digits().cellCount() - 1));
        }
        int digit = 1 + random.nextInt(board.size());
        switch (random.nextInt(17)) {
            case 0, 1, 2 -> liveBoard.play(Edits.enter(board, cells, digit, true));
            case 3, 4 -> liveBoard.play(Edits.toggleNote(board, cells, digit));
            case 5 -> liveBoard.play(Edits.erase(board, cells));
            case 6 -> liveBoard.play(Move.colouring(cells, random.nextInt(Board.COLOURS + 1)));
            case 7, 8 -> liveBoard.play(Event.Mark.UNDO);
            case 9 -> liveBoard.play(Event.Mark.REDO);
            case 10, 11 -> liveBoard.play(Event.Mark.SUPPOSE);
            case 12 -> liveBoard.play(Event.Mark.KEEP);
            case 13 -> liveBoard.play(Event.Mark.DROP);
            case 14 -> liveBoard.play(Event.Mark.RESTART);
            case 15 -> liveBoard.noteHint();
            default -> liveBoard.toggleCrossing(new Crossing(random.nextInt(3), List.of(1, digit)));
        }
    }
}
