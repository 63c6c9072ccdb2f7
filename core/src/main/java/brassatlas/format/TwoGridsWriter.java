package brassatlas.format;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.Arrays;
import java.util.List;

/** Writes a puzzle as the two grids of published collections. Sealed cages take a third grid, for their seals. */
public final class TwoGridsWriter {
    private static final String BLANK = "-";

    private TwoGridsWriter() {}

    public static String write(Puzzle puzzle) {
        int size = puzzle.size();
        String[] labels = blanks(puzzle.cellCount());
        for (int cell = 0; cell < labels.length; cell++) {
            if (puzzle.isGiven(cell)) {
                labels[cell] = "" + puzzle.values().value(puzzle.givens().digit(cell));
            }
        }
        for (Cage cage : puzzle.cages()) {
            labels[cage.firstCell()] = label(cage);
        }
        return size + " " + size + "\n" + ValuesLine.write(puzzle) + grid(labels, size)
                + (puzzle.game() == Game.MATHRAX ? "" : grid(cageNumbers(puzzle), size))
                + (puzzle.game() == Game.CALCUDOKU ? "" : grid(seals(puzzle), size - 1));
    }

    private static String[] cageNumbers(Puzzle puzzle) {
        String[] numbers = new String[puzzle.cellCount()];
        List<List<Integer>> regions = Regions.of(puzzle).list();
        for (int i = 0; i < regions.size(); i++) {
            for (int cell : regions.get(i)) {
                numbers[cell] = "" + (i + 1);
            }
        }
        return numbers;
    }

    private static String[] seals(Puzzle puzzle) {
        int size = puzzle.size();
        String[] seals = blanks((size - 1) * (size - 1));
        for (Seal seal : puzzle.seals()) {
            seals[seal.firstCell() - seal.firstCell() / size] = label(seal);
        }
        return seals;
    }

    private static String label(Clue clue) {
        // A bare 0 would be a blank, and a bare negative number a difference.
        if (clue.operation() == Operation.HIDDEN && clue.target() > 0) {
            return "" + clue.target();
        }
        String target = clue.target() < 0 ? "(" + clue.target() + ")" : "" + clue.target();
        return (clue.operation().hasTarget() ? target : "") + clue.operation().sign();
    }

    private static String[] blanks(int count) {
        String[] blanks = new String[count];
        Arrays.fill(blanks, BLANK);
        return blanks;
    }

    private static String grid(String[] cells, int width) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < cells.length; i++) {
            text.append(cells[i]).append(i % width == width - 1 ? '\n' : ' ');
        }
        return text.toString();
    }
}
