package brassatlas.puzzle;

import java.util.List;

/** The eight turns and mirrors of a square, under which a puzzle stays the same puzzle. */
public record Symmetry(boolean transposed, boolean flippedAcross, boolean flippedDown) {
    /** The first leaves a puzzle as it is. */
    public static final List<Symmetry> ALL =
            List.copyOf(Lists.generate(8, bits -> new Symmetry((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0)));

    public Puzzle apply(Puzzle puzzle) {
        int size = puzzle.size();
        int[] givens = new int[puzzle.cellCount()];
        for (int cell = 0; cell < givens.length; cell++) {
            givens[move(size, cell)] = puzzle.givens().digit(cell);
        }
        List<Cage> cages = Lists.map(
                puzzle.cages(), cage -> new Cage(cage.operation(), cage.target(), move(size, cage), cage.values()));
        List<Seal> seals =
                Lists.map(puzzle.seals(), seal -> new Seal(seal.operation(), seal.target(), move(size, seal)));
        return new Puzzle(Grid.of(size, givens), cages, seals);
    }

    private List<Integer> move(int size, Clue clue) {
        return Lists.sorted(Lists.map(clue.cells(), cell -> move(size, cell)), (a, b) -> a - b);
    }

    private int move(int size, int cell) {
        int row = flippedDown ? size - 1 - cell / size : cell / size;
        int column = flippedAcross ? size - 1 - cell % size : cell % size;
        return transposed ? column * size + row : row * size + column;
    }
}
