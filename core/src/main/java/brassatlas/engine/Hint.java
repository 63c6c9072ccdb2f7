package brassatlas.engine;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;
import java.util.List;

/**
 * A checked deduction, worded and ready to draw.
 *
 * @param pointer says where to look, and gives no digit away
 * @param focus the cells that the pointer speaks of
 * @param steps in order; the last one reaches the conclusion
 */
public record Hint(String pointer, List<Integer> focus, List<Explanation> steps, Conclusion conclusion)
        implements HintReply {
    /** The single change that Apply makes. */
    public record Conclusion(Kind kind, int cell, int digit) {}

    /** What a conclusion does with its digit. */
    public enum Kind {
        ENTER_DIGIT,
        REMOVE_NOTE
    }

    /**
     * One step as the player sees it.
     *
     * @param track the game whose lesson teaches the step: Mathrax where the clue is a seal
     * @param title the technique's name in that track
     * @param cells those that the step reasons about
     * @param lines those that the step reasons about
     * @param marks the candidates to draw
     * @param folded whether the player's notes already show its result
     */
    public record Explanation(
            Technique technique,
            Game track,
            String title,
            String sentence,
            List<Integer> cells,
            List<Line> lines,
            List<Mark> marks,
            boolean folded) {}

    /** A cell's candidates at one step, as digit sets: those that stay, and those that the step strikes out. */
    public record Mark(int cell, int kept, int removed) {}
}
