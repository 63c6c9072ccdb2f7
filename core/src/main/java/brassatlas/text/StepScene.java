package brassatlas.text;

import brassatlas.hint.Narrator;
import brassatlas.proof.Candidates;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Tally;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** @deprecated One step with the candidates before it. {@code Narrator} takes those directly. */
@Deprecated
public final class StepScene {
    private final Puzzle puzzle;
    private final Grid board;
    private final Step step;
    private final int[] candidates;

    /** The board holds the digits that the player can see; the candidates may settle more cells than that. */
    public StepScene(Puzzle puzzle, Grid board, Step step, int[] candidates) {
        this.puzzle = puzzle;
        this.board = board;
        this.step = step;
        this.candidates = candidates.clone();
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Step step() {
        return step;
    }

    /** The game whose words and lesson suit the step. They differ from the puzzle's own only in Sealed cages. */
    public Game track() {
        boolean ofSeals = step.subject().clues().isEmpty() ? puzzle.cages().isEmpty() : clue() instanceof Seal;
        return ofSeals ? Game.MATHRAX : Game.CALCUDOKU;
    }

    public int size() {
        return puzzle.size();
    }

    /** A copy of every cell's candidates before the step. */
    public int[] candidates() {
        return candidates.clone();
    }

    public int before(int cell) {
        return candidates[cell];
    }

    public int removed(int cell) {
        return step.removedFrom(cell);
    }

    public int after(int cell) {
        return before(cell) & ~removed(cell);
    }

    /** Whether the board shows no digit in the cell. */
    public boolean needsMark(int cell) {
        return board.digit(cell) == 0;
    }

    /** The cells that lose candidates. */
    public List<Integer> targets() {
        List<Integer> cells = new ArrayList<>();
        for (Removal removal : step.removals()) {
            cells.add(removal.cell());
        }
        return cells;
    }

    /** The cells of the step's lines that have any of these digits. */
    public List<Integer> places(int digits) {
        return Candidates.places(candidates, step.subject().lineCells(size()), digits);
    }

    /** The cells of the step's line that have none but its digits. */
    public List<Integer> confinedCells() {
        List<Integer> cells = step.subject().lineCells(size());
        cells.removeAll(places(~step.subject().digits()));
        return cells;
    }

    /** Whether a step about a set of digits takes them from other cells, and not other digits from their cells. */
    public boolean isNakedSet() {
        int digits = step.subject().digits();
        return (step.removals().get(0).digits() & digits) != Digits.NONE
                && confinedCells().size() >= Digits.count(digits);
    }

    public Tally tally() {
        return Tally.of(step, size(), puzzle.clues(), candidates).orElseThrow();
    }

    /** The step's first clue. */
    Clue clue() {
        return puzzle.clues().get(step.subject().clue());
    }

    String pointer() {
        return narrator().pointer(step);
    }

    private Narrator narrator() {
        return new Narrator(puzzle, board);
    }

    List<String> sentences(List<Step> steps) {
        List<String> sentences = new ArrayList<>();
        narrator().explain(steps, candidates).forEach(page -> sentences.add(page.sentence()));
        return sentences;
    }
}
