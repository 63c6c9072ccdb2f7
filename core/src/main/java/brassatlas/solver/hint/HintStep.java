package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Hint;
import brassatlas.proof.Reasoning;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a hint before it is worded.
 *
 * @param track the game whose lesson teaches it
 * @param clues those that a pointer to it names
 * @param supposition the trial that it belongs to, if any
 * @param proof the checker's steps; a trial's are all with its last page
 */
public record HintStep(
        Technique technique,
        Game track,
        List<Clue> clues,
        Reasoning reasoning,
        Picture picture,
        Argument.@Nullable Suppose supposition,
        boolean folded,
        int weight,
        List<Step> proof) {
    HintStep saying(Reasoning other, Picture drawn, List<Step> proved) {
        return new HintStep(technique, track, clues, other, drawn, supposition, folded, weight, proved);
    }

    /** What is drawn on the board, apart from the parts of the sum. */
    public record Picture(
            List<Integer> cells,
            List<Line> lines,
            List<Hint.Mark> marks,
            List<List<Integer>> sides,
            List<Integer> witnesses,
            List<Hint.Mark> ghosts) {}
}
