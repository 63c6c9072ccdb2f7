package brassatlas.proof;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What a step reasons about. Each technique uses some of the parts, and leaves the others empty.
 *
 * @param cell a cell, or {@link #NO_CELL}
 * @param digits a digit set
 * @param clues places in {@link Puzzle#clues}
 */
public record Subject(int cell, int digits, List<Line> lines, List<Integer> clues) {
    public static final int NO_CELL = -1;

    public static Subject ofCell(int cell, int digits) {
        return new Subject(cell, digits, List.of(), List.of());
    }

    public static Subject ofLines(List<Line> lines, int digits) {
        return new Subject(NO_CELL, digits, lines, List.of());
    }

    public static Subject ofClues(List<Integer> clues) {
        return new Subject(NO_CELL, Digits.NONE, List.of(), clues);
    }

    public static Subject ofClueInLine(int clue, Line line, int digits) {
        return new Subject(NO_CELL, digits, List.of(line), List.of(clue));
    }

    /** The first line. */
    public Line line() {
        return lines.get(0);
    }

    /** The first clue. */
    public int clue() {
        return clues.get(0);
    }

    /** The cells of its lines, line by line. */
    public List<Integer> lineCells(int size) {
        List<Integer> cells = new ArrayList<>();
        for (Line line : lines) {
            cells.addAll(line.cells(size));
        }
        return cells;
    }

    /** The lines that cross its own at a place of its digit. */
    public List<Line> crossingLines(int size, int[] candidates) {
        List<Integer> places = Candidates.places(candidates, lineCells(size), Digits.of(digit()));
        List<Line> crossing = Line.all(size);
        crossing.removeIf(line -> line.axis() == line().axis() || Collections.disjoint(line.cells(size), places));
        return crossing;
    }

    /** Whether its lines all run the same way, in rising order. */
    boolean hasParallelLines() {
        for (int i = 1; i < lines.size(); i++) {
            if (lines.get(i).axis() != line().axis()
                    || lines.get(i).index() <= lines.get(i - 1).index()) {
                return false;
            }
        }
        return true;
    }

    /** The lowest digit. */
    public int digit() {
        return Digits.lowest(digits);
    }
}
