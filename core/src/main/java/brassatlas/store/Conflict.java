package brassatlas.store;

import brassatlas.game.Board;
import brassatlas.game.Move;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/** Two copies of a board that have gone different ways: the one here, and one from another tab or a file. */
public record Conflict(Side here, Side other) {
    /**
     * One of the two.
     *
     * @param canBeKept false where the other copy gave a chart its time, which stands
     */
    public record Side(Board board, long millis, boolean canBeKept, Save save) {
        public TextFile download() {
            return Backup.ofCopy(save);
        }
    }

    public static Conflict between(Puzzle puzzle, Save here, Save other) {
        return new Conflict(side(puzzle, here, !other.hasChartTime()), side(puzzle, other, !here.hasChartTime()));
    }

    /** The cells whose digits or notes are not the same in both. */
    public List<Integer> differences() {
        return Lists.map(here.board.moveTo(other.board).changes(), Move.Change::cell);
    }

    private static Side side(Puzzle puzzle, Save save, boolean canBeKept) {
        return new Side(save.board(puzzle), save.attempt().millis(), canBeKept, save);
    }
}
