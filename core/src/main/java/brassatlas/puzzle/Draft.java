package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle in the making, in one canonical form. A cell is a given, or in a cage, or in an outline, or <i>free</i>.
 * Every edit gives a new draft.
 *
 * @param outlines the cages that have no label yet, each with its cells in reading order
 */
public record Draft(Grid givens, List<Cage> cages, List<List<Integer>> outlines, List<Seal> seals, Values values) {
    /** Throws {@link IllegalArgumentException} where the parts do not fit the grid, or overlap. */
    public Draft {
        seals = new Puzzle(givens, List.of(), seals).seals();
        values = values.isSameAsOne(givens.size()) ? Values.ONE : values;
        if (values != Values.ONE && !seals.isEmpty()) {
            throw new IllegalArgumentException("Seals go with the numbers 1 to N only");
        }
        cages = Puzzle.inReadingOrder(withValues(cages, values));
        outlines = List.copyOf(Lists.sorted(outlines, (a, b) -> a.get(0) - b.get(0)));
        Shapes.requireApart(givens, shapesOf(cages, outlines));
    }

    public static Draft blank(int size) {
        return blank(size, Values.ONE);
    }

    public static Draft blank(int size, Values values) {
        return new Draft(Grid.empty(size), List.of(), List.of(), List.of(), values);
    }

    public static Draft of(Puzzle puzzle) {
        return new Draft(puzzle.givens(), puzzle.cages(), List.of(), puzzle.seals(), puzzle.values());
    }

    public int size() {
        return givens.size();
    }

    public boolean isBlank() {
        return cages.isEmpty() && outlines.isEmpty() && seals.isEmpty() && givens.filledCount() == 0;
    }

    /** With a label or without. Only Calcudoku has other numbers, so a draft with those counts as having cages. */
    public boolean hasCages() {
        return !cages.isEmpty() || !outlines.isEmpty() || values != Values.ONE;
    }

    public Game game() {
        return !hasCages() ? Game.MATHRAX : seals.isEmpty() ? Game.CALCUDOKU : Game.SEALED;
    }

    /** Whether it is a puzzle, whatever its answers. */
    public boolean isComplete() {
        return !hasCages()
                || (outlines.isEmpty() && !cages.isEmpty() && freeCells().isEmpty());
    }

    public Optional<Puzzle> puzzle() {
        return isComplete() ? Optional.of(new Puzzle(givens, cages, seals)) : Optional.empty();
    }

    /** The labelled cages, then the seals. */
    public List<Clue> clues() {
        return Lists.concat(cages, seals);
    }

    public List<Integer> givenCells() {
        return Lists.indices(givens.cellCount(), cell -> givens.digit(cell) != 0);
    }

    public List<Integer> freeCells() {
        int[] taken = givens.toArray();
        for (List<Integer> shape : shapesOf(cages, outlines)) {
            for (int cell : shape) {
                taken[cell] = 1;
            }
        }
        return Lists.indices(taken.length, cell -> taken[cell] == 0);
    }

    /** The cells of the cage or outline that holds this cell; the cell alone where none does. */
    public List<Integer> shapeAt(int cell) {
        return Lists.first(shapesOf(cages, outlines), shape -> shape.contains(cell))
                .orElse(List.of(cell));
    }

    public Optional<Cage> cageAt(int cell) {
        return Lists.first(cages, cage -> cage.cells().contains(cell));
    }

    public Optional<Seal> sealAt(int northWest) {
        return Lists.first(seals, seal -> seal.firstCell() == northWest);
    }

    /**
     * Makes one cage of those cells that are connected to the first, at the cost of whatever held them. A cage that is
     * only redrawn larger or smaller keeps its label.
     */
    public Draft paint(List<Integer> cells) {
        List<Integer> shape = Shapes.pieces(size(), cells).get(0);
        if (shape.size() < 2) {
            return this;
        }
        Optional<Cage> before =
                Lists.first(cages, cage -> cage.firstCell() == shape.get(0) || shape.containsAll(cage.cells()));
        return free(shape).withShape(shape, before.orElse(null));
    }

    /** Frees these cells. What is left of a cage keeps its label only if it keeps the cell that the label is in. */
    public Draft free(List<Integer> cells) {
        int[] digits = givens.toArray();
        for (int cell : cells) {
            digits[cell] = 0;
        }
        List<List<Integer>> cut = shapesOf(cages, outlines);
        cut.removeIf(shape -> Collections.disjoint(shape, cells));
        List<Cage> wholeCages = Lists.where(cages, cage -> !cut.contains(cage.cells()));
        List<List<Integer>> wholeOutlines = new ArrayList<>(outlines);
        wholeOutlines.removeAll(cut);
        Draft freed = new Draft(Grid.of(size(), digits), wholeCages, wholeOutlines, seals, values);
        for (List<Integer> shape : cut) {
            List<Integer> rest = new ArrayList<>(shape);
            rest.removeAll(cells);
            for (List<Integer> piece : Shapes.pieces(size(), rest)) {
                Cage label = piece.contains(shape.get(0)) ? cageAt(shape.get(0)).orElse(null) : null;
                freed = piece.size() < 2 ? freed : freed.withShape(piece, label);
            }
        }
        return freed;
    }

    /** Takes the cell out of its cage, if it is in one. */
    public Draft withGiven(int cell, int digit) {
        Draft freed = free(List.of(cell));
        return new Draft(freed.givens.with(cell, digit), freed.cages, freed.outlines, seals, values);
    }

    /** Puts the clue in the place of whatever held its cells, or its corner. */
    public Draft with(Clue clue) {
        if (clue instanceof Cage cage) {
            return free(cage.cells()).withShape(cage.cells(), cage);
        }
        Draft cleared = without(clue);
        return new Draft(givens, cages, outlines, plus(cleared.seals, (Seal) clue), values);
    }

    /** Clears a seal's corner, or takes a cage's label and leaves its outline. */
    public Draft without(Clue clue) {
        if (clue instanceof Cage) {
            return free(clue.cells()).withShape(clue.cells(), null);
        }
        List<Seal> others = Lists.where(seals, seal -> seal.firstCell() != clue.firstCell());
        return new Draft(givens, cages, outlines, others, values);
    }

    /** The givens and clues of this draft that the other lacks. */
    public Draft minus(Draft other) {
        int[] digits = givens.toArray();
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = digits[cell] == other.givens.digit(cell) ? 0 : digits[cell];
        }
        List<Cage> newCages = new ArrayList<>(cages);
        newCages.removeAll(other.cages);
        List<Seal> newSeals = new ArrayList<>(seals);
        newSeals.removeAll(other.seals);
        return new Draft(Grid.of(size(), digits), newCages, List.of(), newSeals, values);
    }

    /** Encloses free cells, under another cage's label where there is one and it suits them. */
    private Draft withShape(List<Integer> cells, @Nullable Cage label) {
        if (label == null || (label.operation().needsTwoCells() && cells.size() > 2 && !label.isLong())) {
            return new Draft(givens, cages, plus(outlines, List.copyOf(cells)), seals, values);
        }
        return new Draft(
                givens,
                plus(cages, new Cage(label.operation(), label.target(), cells, values)),
                outlines,
                seals,
                values);
    }

    private static List<Cage> withValues(List<Cage> cages, Values values) {
        return Lists.map(
                cages,
                cage -> cage.values() == values
                        ? cage
                        : new Cage(cage.operation(), cage.target(), cage.cells(), values));
    }

    private static List<List<Integer>> shapesOf(List<Cage> cages, List<List<Integer>> outlines) {
        return Lists.concat(outlines, Lists.map(cages, Cage::cells));
    }

    private static <T> List<T> plus(List<T> items, T item) {
        return Lists.concat(items, List.of(item));
    }
}
