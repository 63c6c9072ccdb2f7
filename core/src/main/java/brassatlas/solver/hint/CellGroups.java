package brassatlas.solver.hint;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle's clues as groups of cells. It outlives a hint, so that their tables do. */
final class CellGroups {
    private static final int UNKNOWN = -1;

    final HintWork work = new HintWork();

    /** In the order of the puzzle's clues. */
    final List<CellGroup> clues = new ArrayList<>();

    /** Each seal's falling diagonal, and then its rising one. */
    final List<CellGroup> diagonals = new ArrayList<>();

    /** For each cell, its cage and its diagonals. */
    private final List<List<CellGroup>> sumsAt = new ArrayList<>();

    private final int[] refused;

    CellGroups(Puzzle puzzle) {
        refused = new int[puzzle.cellCount()];
        for (Clue clue : puzzle.clues()) {
            int number = clues.size();
            clues.add(new CellGroup(clue, number, clue.cells(), puzzle.size(), work));
            if (clue instanceof Seal seal) {
                diagonals.add(new CellGroup(clue, number, seal.fallingPair(), puzzle.size(), work));
                diagonals.add(new CellGroup(clue, number, seal.risingPair(), puzzle.size(), work));
            }
        }
        for (int cell = 0; cell < refused.length; cell++) {
            int at = cell;
            List<CellGroup> sums = new ArrayList<>(clues);
            sums.addAll(diagonals);
            sums.removeIf(group -> !group.isOneSum() || Cells.indexOf(group.cells, at) < 0);
            sumsAt.add(sums);
        }
    }

    /** The digits that some clue on an empty cell plainly cannot use. */
    int refused(StartingBoard board, int cell) {
        if (refused[cell] == UNKNOWN) {
            refused[cell] = Digits.NONE;
            for (CellGroup group : sumsAt.get(cell)) {
                refused[cell] |= refusedBy(board, group, cell);
            }
        }
        return refused[cell];
    }

    /** The table of a clue on the cell that plainly cannot use the digit, if there is one. */
    @Nullable
    Fillings refusal(StartingBoard board, int cell, int digit) {
        for (CellGroup group : sumsAt.get(cell)) {
            if ((refusedBy(board, group, cell) & digit) != Digits.NONE) {
                return group.fillings(board, board.placed, CellGroup.FEW_TRIES);
            }
        }
        return null;
    }

    /** It is plain for a pair of cells, for a product's factors, for what is too large or small for a sum, and where there are only one or two ways. */
    private static int refusedBy(StartingBoard board, CellGroup group, int cell) {
        Fillings table = board.isPlaced(cell) ? null : group.fillings(board, board.placed, CellGroup.FEW_TRIES);
        if (table == null) {
            return Digits.NONE;
        }
        int[] used = table.used(board.placed);
        int open = 0;
        int listed = Digits.NONE;
        for (int place = 0; place < used.length; place++) {
            if (!board.isPlaced(group.cells[place])) {
                open++;
                listed |= used[place];
            }
        }
        if (open <= 2 || table.wayCount(board.placed) <= 2) {
            return board.all & ~listed;
        }
        if (group.clue.operation() == Operation.ADD && listed != Digits.NONE) {
            return board.all & ~(Digits.upTo(Digits.highest(listed)) & -Integer.lowestOneBit(listed));
        }
        return Misfit.suits(group) ? new Misfit(board, table, true).misfits(board.placed) : Digits.NONE;
    }

    void restart(StartingBoard board) {
        Arrays.fill(refused, UNKNOWN);
        work.restart();
        clues.forEach(group -> group.restart(board));
        diagonals.forEach(group -> group.restart(board));
    }
}
