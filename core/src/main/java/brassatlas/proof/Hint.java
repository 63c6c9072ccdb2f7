package brassatlas.proof;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import java.util.List;

/**
 * A checked deduction, worded and ready to draw.
 *
 * @param pointer says where to look, and gives no digit away
 * @param focus the cells that the pointer speaks of
 * @param steps the whole proof from the board, in order; the last one reaches the conclusion
 * @param remembered those of the request's earlier proofs that hold and are still of use
 */
public record Hint(
        String pointer, List<Integer> focus, List<Explanation> steps, Conclusion conclusion, List<String> remembered)
        implements HintReply {

    /** The step that carries the idea: the last of those with the hardest technique. */
    public Explanation key() {
        Explanation key = steps.get(steps.size() - 1);
        for (int i = steps.size() - 2; i >= 0; i--) {
            Explanation step = steps.get(i);
            key = !step.folded && step.technique.level().compareTo(key.technique.level()) > 0 ? step : key;
        }
        return key;
    }

    /** The places of the steps that show before any Why is opened. */
    public static List<Integer> unfolded(List<Explanation> steps) {
        return Lists.indices(steps.size(), place -> !steps.get(place).folded);
    }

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
     * @param cells those that the step reasons about
     * @param lines those that the step reasons about
     * @param marks the candidates to draw
     * @param folded whether the player has its result from their notes or an earlier hint, so that only Why shows it
     * @param headline its technique's name
     * @param sum its arithmetic, piece by piece; empty where it has none
     * @param facts all that it takes from earlier steps
     */
    public record Explanation(
            Technique technique,
            Game track,
            String sentence,
            List<Integer> cells,
            List<Line> lines,
            List<Mark> marks,
            boolean folded,
            String headline,
            List<Figure> sum,
            Drawing drawing,
            List<Fact> facts,
            Progress progress) {

        /** A step with words and candidates only. */
        public static Explanation inWords(
                Technique technique,
                Game track,
                String headline,
                String sentence,
                List<Integer> cells,
                List<Line> lines,
                List<Mark> marks) {
            return new Explanation(
                    technique,
                    track,
                    sentence,
                    cells,
                    lines,
                    marks,
                    false,
                    headline,
                    List.of(),
                    new Drawing(List.of(), List.of(), List.of(), List.of()),
                    List.of(),
                    new Progress(0, "", List.of()));
        }

        /** The digits that its facts take from a cell. */
        public int cited(int cell) {
            int cited = Digits.NONE;
            for (Fact fact : facts) {
                for (Mark mark : fact.marks) {
                    cited |= mark.cell == cell ? mark.removed : Digits.NONE;
                }
            }
            return cited;
        }

        /** Its sum as one line of text. */
        public String sumText() {
            return String.join(" ", Lists.map(sum, Figure::text));
        }
    }

    /**
     * A cell's candidates at one step, as digit sets.
     *
     * @param kept those that stay
     * @param removed those that the step strikes out
     * @param faint those that were ruled out before, and that the step leans on
     */
    public record Mark(int cell, int kept, int removed, int faint) {}

    /**
     * Candidates that a step takes as gone, because earlier steps prove it.
     *
     * @param first how many steps back that proof begins
     * @param last how many steps back it ends, with the step that removes them
     * @param marks what it removes from each cell, and what that and the digits on the board leave there
     */
    public record Fact(int first, int last, List<Mark> marks) {}

    /** A number or a sign of a sum. A part's number has the colour of its cells, counted from 0. */
    public record Figure(String text, int colour) {
        public static final int SIGN = -2;
        public static final int TOTAL = -1;

        /** The colours below this one are for parts. */
        public static final int RESULT = 3;
    }

    /** Cells in one of a {@link Figure}'s colours, with a label that may be empty. */
    public record Part(List<Integer> cells, int colour, String badge) {}

    /**
     * What a step draws besides candidates.
     *
     * @param named the cells that the words name or point at
     * @param witnesses the cells whose digits rule something out
     * @param ghosts the digits that are concluded or supposed, each as what its cell keeps
     */
    public record Drawing(List<Part> parts, List<Integer> named, List<Integer> witnesses, List<Mark> ghosts) {}

    /**
     * How far a hint has come once a step is read.
     *
     * @param leg counts from 0; a leg has three steps at most, apart from folded ones
     * @param proof what the step proves, to be sent with later requests; empty within a trial
     * @param notes at the end of a leg, what each cell's notes would keep and lose by all that is proved so far
     */
    public record Progress(int leg, String proof, List<Mark> notes) {}
}
