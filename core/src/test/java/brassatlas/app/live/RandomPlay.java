package brassatlas.app.live;

import brassatlas.game.Board;
import brassatlas.game.Crossing;
import brassatlas.game.Edits;
import brassatlas.game.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Does one thing of any kind that a player can, without ever finishing the board. */
public final class RandomPlay {
    private RandomPlay() {}

    /** The first cell is left alone. */
    public static void act(Sitting sitting, Random random) {
        Board board = sitting.board();
        List<Integer> cells = new ArrayList<>();
        for (int more = 1 + random.nextInt(4); more > 0; more--) {
            cells.add(1 + random.nextInt(board.digits().cellCount() - 1));
        }
        int digit = 1 + random.nextInt(board.size());
        switch (random.nextInt(17)) {
            case 0, 1, 2 -> sitting.play(Edits.enter(board, cells, digit, true));
            case 3, 4 -> sitting.play(Edits.toggleNote(board, cells, digit));
            case 5 -> sitting.play(Edits.erase(board, cells));
            case 6 -> sitting.play(Move.colouring(cells, random.nextInt(Board.COLOURS + 1)));
            case 7, 8 -> sitting.undo();
            case 9 -> sitting.redo();
            case 10, 11 -> sitting.suppose();
            case 12 -> sitting.keep();
            case 13 -> sitting.drop();
            case 14 -> sitting.restart();
            case 15 -> sitting.noteHint();
            default -> sitting.toggleCrossing(new Crossing(random.nextInt(3), List.of(1, digit)));
        }
    }
}
