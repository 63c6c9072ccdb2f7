package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Hint;
import brassatlas.proof.Outcome;
import brassatlas.proof.Reasoning;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Term;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;
import brassatlas.text.HintWords;
import brassatlas.text.PointerWords;
import brassatlas.text.SumWords;
import brassatlas.text.TechniqueWords;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a hint as data, and its way into words.
 *
 * @param track the game whose lesson teaches it
 * @param clues those that a pointer to it names
 * @param supposition the trial that it belongs to, if any
 * @param proof the checker's steps; within a trial they hold only there, and its last step has them all again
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

    /** What it proves for good. */
    public List<Step> proved() {
        return supposition == null ? proof : List.of();
    }

    int removedFrom(int cell) {
        int removed = Digits.NONE;
        for (Step step : proof) {
            removed |= step.removedFrom(cell);
        }
        return removed;
    }

    String pointer(int size) {
        Argument argument = reasoning.argument();
        if (argument instanceof Argument.LastInLine last) {
            return PointerWords.almostFull(last.line());
        }
        return PointerWords.at(
                pointedBy(), picture.lines(), clues, picture.cells().get(0), size);
    }

    List<Integer> focus(int size) {
        boolean alongLines = reasoning.argument() instanceof Argument.LastInLine
                || (clues.isEmpty() && technique != Technique.ONLY_CANDIDATE && technique != Technique.TRIAL);
        return alongLines ? Subject.ofLines(picture.lines(), Digits.NONE).lineCells(size) : picture.cells();
    }

    private Technique pointedBy() {
        return reasoning.argument() instanceof Argument.Claim ? Technique.CLUE_CLAIMS_DIGIT : technique;
    }

    Hint.Explanation worded(int size, List<Hint.Fact> facts, Hint.Progress progress) {

        List<Hint.Figure> sum = new ArrayList<>();
        List<Hint.Part> parts = new ArrayList<>();
        boolean isShare = reasoning.argument() instanceof Argument.Total total && total.share() != null;
        int colour = 0;
        for (Term term : reasoning.sum()) {
            int own = switch (term.role()) {
                case TOTAL -> Hint.Figure.TOTAL;
                case PART -> colour++ % Hint.Figure.RESULT;
                case RESULT -> Hint.Figure.RESULT;
            };
            if (term.sign() != Term.Sign.NONE) {
                sum.add(new Hint.Figure(SumWords.sign(term), Hint.Figure.SIGN));
            }
            sum.add(new Hint.Figure(SumWords.term(term), own));
            if (!term.cells().isEmpty()) {
                parts.add(new Hint.Part(
                        term.cells(), own, isShare && own == Hint.Figure.RESULT ? "?" : SumWords.badge(term)));
            }
        }
        for (List<Integer> side : picture.sides()) {
            parts.add(new Hint.Part(side, colour++, ""));
        }

        return new Hint.Explanation(
                technique,
                track,
                HintWords.sentences(reasoning, size),
                picture.cells(),
                picture.lines(),
                picture.marks(),
                folded,
                headline(),
                sum,
                new Hint.Drawing(parts, framed(), picture.witnesses(), picture.ghosts()),
                facts,
                progress);
    }

    /** A sentence about "each framed cell" is false if a cell that the reason names has a frame too. */
    private List<Integer> framed() {
        List<Integer> spokenOf = reasoning.outcome() instanceof Outcome.Keep keep
                ? keep.cells()
                : reasoning.outcome() instanceof Outcome.Lose lose ? lose.cells() : List.of();
        return spokenOf.size() > 1 ? spokenOf : picture.named();
    }

    /** A claim by as many cells as digits is a naked set, and that is the lesson that it links to. */
    private String headline() {
        Argument argument = reasoning.argument();
        if (supposition != null) {
            return TechniqueWords.trialOf(supposition.value());
        } else if (argument instanceof Argument.TightSet set) {
            return TechniqueWords.set(set.naked(), set.values().size());
        } else if (argument instanceof Argument.Claim claim && technique == Technique.LINE_ARRANGEMENTS) {
            return TechniqueWords.set(true, claim.values().size());
        }
        return TechniqueWords.name(technique);
    }

    /**
     * What is drawn on the board, apart from the parts of the sum.
     *
     * @param relies the candidates that it takes as gone, though no digit on show excludes them
     */
    public record Picture(
            List<Integer> cells,
            List<Integer> named,
            List<Line> lines,
            List<Hint.Mark> marks,
            List<List<Integer>> sides,
            List<Integer> witnesses,
            List<Hint.Mark> ghosts,
            List<Removal> relies) {}
}
