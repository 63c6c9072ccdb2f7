package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The eight turns and mirrors of a square, under which a puzzle stays the same puzzle. */
public record Symmetry(boolean transposed, boolean flippedAcross, boolean flippedDown) {
    /** The first leaves a puzzle as it is. */
    public static final List<Symmetry> ALL = all();

    private static List<Symmetry> all() {
        List<Symmetry> all = new ArrayList<>();
        for (int bits = 0; bits < 8; bits++) {
            all.add(new Symmetry((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0));
        }
        return List.copyOf(all);
    }

    public Puzzle apply(Puzzle puzzle) {
        int size = puzzle.size();
        int[] givens = new int[puzzle.cellCount()];
        for (int cell = 0; cell < givens.length; cell++) {
            givens[move(size, cell)] = puzzle.givens().digit(cell);
        }
        List<Cage> cages = new ArrayList<>();
        for (Cage cage : puzzle.cages()) {
            cages.add(new Cage(cage.operation(), cage.target(), move(size, cage), cage.values()));
        }
        List<Seal> seals = new ArrayList<>();
        for (Seal seal : puzzle.seals()) {
            seals.add(new Seal(seal.operation(), seal.target(), move(size, seal)));
        }
        return new Puzzle(Grid.of(size, givens), cages, seals);
    }

    private List<Integer> move(int size, Clue clue) {
        List<Integer> cells = new ArrayList<>(clue.cells());
        cells.replaceAll(cell -> move(size, cell));
        Collections.sort(cells);
        return cells;
    }

    private int move(int size, int cell) {
        int row = flippedDown ? size - 1 - cell / size : cell / size;
        int column = flippedAcross ? size - 1 - cell % size : cell % size;
        return transposed ? column * size + row : row * size + column;
    }
}
