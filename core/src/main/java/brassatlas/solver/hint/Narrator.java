package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Hint;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Term;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.HeadlineWords;
import brassatlas.text.HintWords;
import brassatlas.text.PointerWords;
import brassatlas.text.SumWords;
import brassatlas.text.TechniqueWords;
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
                explanations.add(word(page, puzzle.size(), new Hint.Progress(0, "", List.of())));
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
            default -> clues(step).forEach(clue -> cells.addAll(clue.cells()));
        }
        return cells;
    }

    private List<Clue> clues(Step step) {
        List<Clue> clues = new ArrayList<>();
        step.subject().clues().forEach(number -> clues.add(puzzle.clues().get(number)));
        return clues;
    }

    static String pointer(HintStep page, int size) {
        Argument argument = page.reasoning().argument();
        if (argument instanceof Argument.LastInLine last) {
            return PointerWords.almostFull(last.line());
        }
        return PointerWords.at(
                pointedBy(page),
                page.picture().lines(),
                page.clues(),
                page.picture().cells().get(0),
                size);
    }

    static List<Integer> focus(HintStep page, int size) {
        boolean alongLines = page.reasoning().argument() instanceof Argument.LastInLine
                || (page.clues().isEmpty()
                        && page.technique() != Technique.ONLY_CANDIDATE
                        && page.technique() != Technique.TRIAL);
        return alongLines
                ? Subject.ofLines(page.picture().lines(), Digits.NONE).lineCells(size)
                : page.picture().cells();
    }

    private static Technique pointedBy(HintStep page) {
        return page.reasoning().argument() instanceof Argument.Claim ? Technique.CLUE_CLAIMS_DIGIT : page.technique();
    }

    /** A claim by as many cells as digits is a naked set, and that is the lesson that it links to. */
    private static String headline(HintStep page) {
        Argument argument = page.reasoning().argument();
        return argument instanceof Argument.Claim claim && page.technique() == Technique.LINE_ARRANGEMENTS
                ? HeadlineWords.nakedSet(claim.values().size())
                : HeadlineWords.of(argument);
    }

    static Hint.Explanation word(HintStep page, int size, Hint.Progress progress) {
        HintStep.Picture picture = page.picture();
        List<Hint.Figure> sum = new ArrayList<>();
        List<Hint.Part> parts = new ArrayList<>();
        int colour = 0;
        for (Term term : page.reasoning().sum()) {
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
                parts.add(new Hint.Part(term.cells(), own, SumWords.badge(term)));
            }
        }
        for (List<Integer> side : picture.sides()) {
            parts.add(new Hint.Part(side, colour++, ""));
        }
        Argument.Suppose suppose = page.supposition();
        return new Hint.Explanation(
                page.technique(),
                page.track(),
                TechniqueWords.name(page.technique(), page.track()),
                HintWords.sentences(page.reasoning(), size),
                picture.cells(),
                picture.lines(),
                picture.marks(),
                page.folded(),
                suppose == null ? headline(page) : HeadlineWords.within(suppose),
                sum,
                new Hint.Drawing(parts, picture.witnesses(), picture.ghosts()),
                progress);
    }
}
