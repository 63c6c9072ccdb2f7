package brassatlas.charts.publish;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The eight turns and mirrors of a square, under which a puzzle stays the same puzzle. */
record Symmetry(boolean transposed, boolean flippedAcross, boolean flippedDown) {
    static final List<Symmetry> ALL = IntStream.range(0, 8)
            .mapToObj(bits -> new Symmetry((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0))
            .toList();

    /** The same text for a puzzle and for each of its turns and mirrors, and for no other puzzle. */
    static String key(Puzzle puzzle) {
        return ALL.stream()
                .map(symmetry -> PuzzleCode.write(symmetry.apply(puzzle)))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    Puzzle apply(Puzzle puzzle) {
        int size = puzzle.size();
        int[] givens = new int[puzzle.cellCount()];
        for (int cell = 0; cell < givens.length; cell++) {
            givens[move(size, cell)] = puzzle.givens().digit(cell);
        }
        List<Cage> cages = puzzle.cages().stream()
                .map(cage -> Cage.standard(cage.operation(), cage.target(), move(size, cage)))
                .toList();
        List<Seal> seals = puzzle.seals().stream()
                .map(seal -> Seal.at(size, Collections.min(move(size, seal)), seal.operation(), seal.target()))
                .toList();
        return new Puzzle(Grid.of(size, givens), cages, seals);
    }

    private List<Integer> move(int size, Clue clue) {
        return clue.cells().stream().map(cell -> move(size, cell)).toList();
    }

    private int move(int size, int cell) {
        int row = flippedDown ? size - 1 - cell / size : cell / size;
        int column = flippedAcross ? size - 1 - cell % size : cell % size;
        return transposed ? column * size + row : row * size + column;
    }
}
