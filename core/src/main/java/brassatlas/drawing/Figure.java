package brassatlas.drawing;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The clues of a board as things to draw. Unlike a puzzle it may be half made.
 *
 * @param cages each with its cells in reading order
 * @param seals each with its north-west cell first
 */
public record Figure(int size, List<Shape> cages, List<Shape> seals) {
    /** Cells with a label, which may be empty. */
    public record Shape(List<Integer> cells, String label) {}

    public static Figure of(Puzzle puzzle, Function<Clue, String> labels) {
        return of(puzzle.size(), puzzle.clues(), labels);
    }

    public static Figure of(int size, List<Clue> clues, Function<Clue, String> labels) {
        List<Shape> cages = new ArrayList<>();
        List<Shape> seals = new ArrayList<>();
        for (Clue clue : clues) {
            (clue instanceof Cage ? cages : seals).add(new Shape(clue.cells(), labels.apply(clue)));
        }
        return new Figure(size, cages, seals);
    }
}
