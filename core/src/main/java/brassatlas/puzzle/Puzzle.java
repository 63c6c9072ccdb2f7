package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.List;

/**
 * Givens and clues, in one canonical form: equal puzzles are equal records. Where there are cages, each cell is either
 * a given or in exactly one cage. Cages and seals are each in the order of their first cells.
 */
public record Puzzle(Grid givens, List<Cage> cages, List<Seal> seals) {
    public static final int MIN_SIZE = 3;

    public static final int LARGEST_SIZE = 12;

    /** The standard games stop here, where a digit is still one character. */
    public static final int LARGEST_STANDARD_SIZE = 9;

    /** Throws {@link IllegalArgumentException} where the clues do not fit the grid. */
    public Puzzle {
        if (givens.size() < MIN_SIZE || givens.size() > LARGEST_SIZE) {
            throw new IllegalArgumentException("Size out of range");
        }
        cages = inReadingOrder(withSameValues(cages, givens.size(), !seals.isEmpty()));
        seals = inReadingOrder(seals);
        requireCover(givens, cages);
        requireCorners(givens.size(), seals);
    }

    public int size() {
        return givens.size();
    }

    public int cellCount() {
        return givens.cellCount();
    }

    public Game game() {
        if (cages.isEmpty()) {
            return Game.MATHRAX;
        }
        return seals.isEmpty() ? Game.CALCUDOKU : Game.SEALED;
    }

    /** What its digits stand for. */
    public Values values() {
        return Values.of(cages);
    }

    /** Whether each digit is its own value and one character: 1 to N, with N at most 9. */
    public boolean isPlain() {
        return values().isPlain(size());
    }

    /** Whether some − or ÷ has three cells or more. */
    public boolean hasLongCages() {
        return Lists.any(cages, Cage::isLong);
    }

    /** The puzzle with every hidden operation taken as this one; the same puzzle where none is hidden. */
    public Puzzle withHiddenAs(Operation operation) {
        List<Cage> shown =
                Lists.map(cages, cage -> cage.operation() == Operation.HIDDEN ? cage.withOperation(operation) : cage);
        return new Puzzle(givens, shown, seals);
    }

    public boolean isGiven(int cell) {
        return givens.digit(cell) != 0;
    }

    /** The cages, then the seals. A clue's number is its place in this list. */
    public List<Clue> clues() {
        return Lists.concat(cages, seals);
    }

    /** The cell's cage, if it has one, then the seals on its corners. */
    public List<Clue> cluesAt(int cell) {
        return Lists.where(clues(), clue -> clue.cells().contains(cell));
    }

    /** Whether the grid is full, keeps the givens, and meets every line and clue. */
    public boolean isSolvedBy(Grid grid) {
        if (grid.size() != size() || !grid.isFull()) {
            return false;
        }
        for (int cell = 0; cell < cellCount(); cell++) {
            if (isGiven(cell) && grid.digit(cell) != givens.digit(cell)) {
                return false;
            }
        }
        return Lists.all(Line.all(size()), grid::isComplete)
                && Lists.all(clues(), clue -> clue.holds(grid.digitsAt(clue.cells())));
    }

    static <C extends Clue> List<C> inReadingOrder(List<C> clues) {
        return List.copyOf(Lists.sorted(clues, (a, b) -> a.firstCell() - b.firstCell()));
    }

    private static List<Cage> withSameValues(List<Cage> cages, int size, boolean sealed) {
        Values values = Values.of(cages);
        boolean standard = values.isSameAsOne(size);
        List<Cage> same = new ArrayList<>();
        for (Cage cage : cages) {
            if (cage.values() != values || (sealed && !standard)) {
                throw new IllegalArgumentException(
                        "A puzzle has one set of values, which is 1 to N where it has seals");
            }
            same.add(
                    standard && values != Values.ONE
                            ? new Cage(cage.operation(), cage.target(), cage.cells(), Values.ONE)
                            : cage);
        }
        return same;
    }

    private static void requireCover(Grid givens, List<Cage> cages) {
        boolean[] caged = new boolean[givens.cellCount()];
        for (Cage cage : cages) {
            for (int cell : cage.cells()) {
                if (cell < 0 || cell >= caged.length || caged[cell] || givens.digit(cell) != 0) {
                    throw new IllegalArgumentException("Cage misplaced at " + cell);
                }
                caged[cell] = true;
            }
            if (Shapes.pieces(givens.size(), cage.cells()).size() > 1) {
                throw new IllegalArgumentException("Cage in pieces at " + cage.firstCell());
            }
        }
        for (int cell = 0; cell < caged.length && !cages.isEmpty(); cell++) {
            if (!caged[cell] && givens.digit(cell) == 0) {
                throw new IllegalArgumentException("No cage at " + cell);
            }
        }
    }

    private static void requireCorners(int size, List<Seal> seals) {
        int previous = -1;
        for (Seal seal : seals) {
            int at = seal.firstCell();
            boolean inner = at / size < size - 1 && at % size < size - 1;
            if (at <= previous || !inner || !seal.cells().equals(Seal.cellsAround(size, at))) {
                throw new IllegalArgumentException("Seal misplaced at " + at);
            }
            previous = at;
        }
    }
}
