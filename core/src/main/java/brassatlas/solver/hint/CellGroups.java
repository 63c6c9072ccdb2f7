package brassatlas.solver.hint;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A puzzle's clues as groups of cells. It outlives a hint, so that their tables do. */
final class CellGroups {
    /** Neighbouring lines with their cells, the clues that they cross, and the cells of both. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Run(List<Line> lines, int[] inside, List<CellGroup> crossed, int[] watched) {}

    private static final int UNKNOWN = -1;

    final HintWork work = new HintWork();

    /** In the order of the puzzle's clues. */
    final List<CellGroup> clues = new ArrayList<>();

    /** Each seal's falling diagonal, and then its rising one. */
    final List<CellGroup> diagonals = new ArrayList<>();

    /** For each cell, its cage and its diagonals. */
    private final List<List<CellGroup>> sumsAt = new ArrayList<>();

    private final int[] refused;
    private final int size;

    /** By their number of lines, as far as they have been asked for. */
    private final Map<Integer, List<Run>> runs = new HashMap<>();

    CellGroups(Puzzle puzzle) {
        size = puzzle.size();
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
            sumsAt.add(Lists.where(
                    Lists.concat(clues, diagonals), group -> group.isOneSum() && Cells.indexOf(group.cells, at) >= 0));
        }
    }

    /** Every run of so many lines. */
    List<Run> runs(int count) {
        return runs.computeIfAbsent(
                count,
                none -> Lists.map(
                        Lists.where(Line.all(size), first -> first.index() + count <= size),
                        first -> run(first, count)));
    }

    private Run run(Line first, int count) {
        List<Line> lines = new ArrayList<>();
        int[] inside = {};
        for (int i = 0; i < count; i++) {
            lines.add(new Line(first.axis(), first.index() + i));
            inside = Cells.union(inside, Cells.of(lines.get(i), size));
        }
        int mask = ((1 << count) - 1) << (first.index() + (first.axis() == Line.Axis.ROW ? 0 : size));
        List<CellGroup> crossed = new ArrayList<>();
        int[] watched = inside;
        for (CellGroup group : clues) {
            if ((group.lines & mask) != 0) {
                crossed.add(group);
                watched = Cells.union(watched, group.cells);
            }
        }
        return new Run(lines, inside, crossed, watched);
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
