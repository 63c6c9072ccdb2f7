package brassatlas.solver.hint;

import brassatlas.proof.Hint;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.PointerWords;
import java.util.ArrayList;
import java.util.List;

/** Explains given steps, as drills and lessons do, with the same arguments, words and pictures as a hint. */
public final class Narrator {
    private final Puzzle puzzle;
    private final Grid board;

    /** The board holds the digits that the player sees. */
    public Narrator(Puzzle puzzle, Grid board) {
        this.board = board;
        this.puzzle = puzzle;
    }

    /** The pages for steps that follow one another from these candidates. */
    public List<Hint.Explanation> explain(List<Step> steps, int[] candidates) {
        List<Hint.Explanation> explanations = new ArrayList<>();
        int[] left = candidates.clone();
        for (Step step : steps) {
            for (HintStep page : new Retelling(puzzle, board, left).pages(step.within(left))) {
                explanations.add(page.worded(puzzle.size(), new Hint.Progress(0, "", List.of())));
            }
            step.applyTo(left);
        }
        return explanations;
    }

    /** Says where to look for one step. */
    public String pointer(Step step) {
        return PointerWords.at(
                step.technique(),
                step.subject().lines(),
                clues(step),
                focus(step).get(0),
                puzzle.size());
    }

    /** The cells that a pointer to the step speaks of. */
    public List<Integer> focus(Step step) {
        Subject subject = step.subject();
        List<Integer> cells = new ArrayList<>();
        switch (step.technique()) {
            case ONLY_CANDIDATE -> step.removals().forEach(removal -> cells.add(removal.cell()));
            case TRIAL -> cells.add(subject.cell());
            case ONLY_PLACE, LINE_ARRANGEMENTS, LINE_SUM, LINE_PRODUCT, CROSSING_LINES ->
                cells.addAll(subject.lineCells(puzzle.size()));
            case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS, CLUE_CLAIMS_DIGIT, LINE_CLAIMS_DIGIT, CLUE_PAIR ->
                clues(step).forEach(clue -> cells.addAll(clue.cells()));
        }
        return cells;
    }

    private List<Clue> clues(Step step) {
        List<Clue> clues = new ArrayList<>();
        step.subject().clues().forEach(number -> clues.add(puzzle.clues().get(number)));
        return clues;
    }
}
