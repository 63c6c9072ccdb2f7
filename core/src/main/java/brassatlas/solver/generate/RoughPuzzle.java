package brassatlas.solver.generate;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** A puzzle in the making. Unlike a {@link Puzzle} it is neither sorted nor validated, so thousands cost little. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
record RoughPuzzle(int size, int[] givens, List<Cage> cages, List<Seal> seals) {
    int givenCount() {
        int count = 0;
        for (int given : givens) {
            count += given == 0 ? 0 : 1;
        }
        return count;
    }

    RoughPuzzle withGiven(int cell, int digit) {
        int[] changed = givens.clone();
        changed[cell] = digit;
        return new RoughPuzzle(size, changed, cages, seals);
    }

    RoughPuzzle withoutSeal(Seal seal) {
        List<Seal> rest = new ArrayList<>(seals);
        rest.removeIf(other -> other.firstCell() == seal.firstCell());
        return new RoughPuzzle(size, givens, cages, rest);
    }

    RoughPuzzle withOperationsHidden() {
        List<Cage> hidden = new ArrayList<>();
        for (Cage cage : cages) {
            hidden.add(cage.withOperation(Operation.HIDDEN));
        }
        return new RoughPuzzle(size, givens, hidden, seals);
    }

    /** Over one square, the same for just those rough puzzles that have the same cages, in whatever order. */
    String layout() {
        char[] layout = new char[givens.length];
        for (Cage cage : cages) {
            List<Integer> cells = cage.cells();
            char mark = (char) (cage.firstCell() << Byte.SIZE | (1 + Operation.ARITHMETIC.indexOf(cage.operation())));
            for (int i = 0; i < cells.size(); i++) {
                layout[cells.get(i)] = mark;
            }
        }
        return new String(layout);
    }

    Grid givensGrid() {
        return Grid.of(size, givens);
    }

    List<Clue> clues() {
        List<Clue> clues = new ArrayList<>(cages);
        clues.addAll(seals);
        return clues;
    }

    Puzzle toPuzzle() {
        return new Puzzle(givensGrid(), cages, seals);
    }
}
