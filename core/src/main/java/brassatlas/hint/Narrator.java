package brassatlas.hint;

import brassatlas.engine.Hint;
import brassatlas.proof.Candidates;
import brassatlas.proof.Checker;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.LineWords;
import brassatlas.text.PointerWords;
import brassatlas.text.StepScene;
import brassatlas.text.StepWords;
import brassatlas.text.TechniqueWords;
import java.util.ArrayList;
import java.util.List;

/** Lays steps out as pages of the hint panel, each with its words and its picture. */
public final class Narrator {

    private final Puzzle puzzle;
    private final Grid board;

    /** The board holds the digits that the player sees. */
    public Narrator(Puzzle puzzle, Grid board) {
        this.board = board;
        this.puzzle = puzzle;
    }

    Hint hint(Chain chain, Notes notes) {

        List<Step> steps = chain.steps();
        List<Hint.Explanation> pages = pages(steps, Candidates.of(board), notes);
        Step key = steps.get(0);
        int reasons = 0;
        for (Step step : steps) {
            key = rank(step) >= rank(key) ? step : key;
            reasons += step.technique() == Technique.ONLY_CANDIDATE ? 0 : 1;
        }
        return new Hint(PointerWords.pointer(onBoard(key), reasons), focus(key), pages, chain.conclusion());
    }

    /** A pointer goes to the hardest step beyond Medium or, failing one, to the last that is more than a glance. */
    private static int rank(Step step) {
        Technique technique = step.technique();
        if (technique == Technique.ONLY_CANDIDATE) {
            return 0;
        }
        return technique.level().compareTo(Level.MEDIUM) > 0 ? technique.weight() : 1;
    }

    /** The pages for steps that follow one another from these candidates. */
    public List<Hint.Explanation> explain(List<Step> steps, int[] candidates) {
        List<Step> told = new ArrayList<>(steps);
        Editor editor = new Editor(puzzle, Checker.of(puzzle));
        told.replaceAll(step -> step.technique() == Technique.TRIAL ? editor.polishTrial(step, candidates) : step);
        return pages(told, candidates, Notes.none(candidates.length));
    }

    /** Says where to look for one step. */
    public String pointer(Step step) {
        return PointerWords.pointer(onBoard(step), 1);
    }

    /** The cells that a pointer to the step speaks of. */
    public List<Integer> focus(Step step) {
        return Picture.focus(onBoard(step));
    }

    private StepScene onBoard(Step step) {
        return new StepScene(puzzle, board, step, Candidates.of(board));
    }

    private List<Hint.Explanation> pages(List<Step> steps, int[] start, Notes notes) {
        int[] candidates = start.clone();
        List<Hint.Explanation> pages = new ArrayList<>();
        for (int index = 0; index < steps.size(); ) {
            int end = Sightings.endOfRun(steps, index, candidates);
            List<List<Step>> groups = end == index
                    ? List.of(List.of(steps.get(end++)))
                    : Sightings.split(steps.subList(index, end), puzzle.size());
            for (int i = 0; i < groups.size(); i++) {
                List<Step> group = groups.get(i);
                Step step = group.get(0).removing(Trail.struckBy(group, candidates.length));
                boolean isLast = end == steps.size() && i == groups.size() - 1;
                tell(new StepScene(puzzle, board, step, candidates), group, !isLast && notes.show(step), pages);
                step.applyTo(candidates);
            }
            index = end;
        }
        return pages;
    }

    private void tell(StepScene scene, List<Step> group, boolean folded, List<Hint.Explanation> pages) {
        switch (scene.step().technique()) {
            case ONLY_CANDIDATE ->
                addPages(scene, LineWords.sighting(scene, group), Picture.ofSighting(scene, group), folded, pages);
            case TRIAL -> tellTrial(scene, folded, pages);
            default -> addPages(scene, StepWords.sentences(scene), Picture.of(scene), folded, pages);
        }
    }

    private void tellTrial(StepScene scene, boolean folded, List<Hint.Explanation> pages) {
        Subject subject = scene.step().subject();
        Picture picture = Picture.of(scene);
        addPages(scene, List.of(StepWords.supposition(scene)), picture.beforeStriking(), folded, pages);
        int[] supposed = scene.candidates();
        supposed[subject.cell()] = subject.digits();
        Hint.Mark supposition = new Hint.Mark(subject.cell(), subject.digits(), Digits.NONE);
        Notes none = Notes.none(supposed.length);
        for (Hint.Explanation page : pages(scene.step().consequences(), supposed, none)) {
            // The board does not hold the supposed digit, so every page draws it.
            List<Hint.Mark> marks = new ArrayList<>(page.marks());
            if (!Picture.hasMarkAt(marks, subject.cell())) {
                marks.add(supposition);
            }
            pages.add(new Hint.Explanation(
                    Technique.TRIAL,
                    scene.track(),
                    StepWords.titleWithinTrial(scene),
                    page.sentence(),
                    page.cells(),
                    page.lines(),
                    marks,
                    folded));
        }
        addPages(scene, StepWords.sentences(scene), picture, folded, pages);
    }

    /** Candidates are struck on a step's last page only, which draws its conclusion. */
    private static void addPages(
            StepScene scene, List<String> sentences, Picture picture, boolean folded, List<Hint.Explanation> pages) {
        List<String> texts = StepWords.paginate(sentences);
        for (int i = 0; i < texts.size(); i++) {
            pages.add(page(scene, texts.get(i), i == texts.size() - 1 ? picture : picture.beforeStriking(), folded));
        }
    }

    private static Hint.Explanation page(StepScene scene, String text, Picture picture, boolean folded) {
        return new Hint.Explanation(
                scene.step().technique(),
                scene.track(),
                TechniqueWords.name(scene.step().technique(), scene.track()),
                text,
                picture.cells(),
                picture.lines(),
                picture.marks(),
                folded);
    }
}
