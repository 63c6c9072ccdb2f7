package brassatlas.hint;

import brassatlas.engine.Hint;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Tally;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.text.LineWords;
import brassatlas.text.StepScene;
import java.util.ArrayList;
import java.util.List;

/** What is drawn on the board for one step: the cells and lines that it is about, and their candidates. */
record Picture(List<Integer> cells, List<Line> lines, List<Hint.Mark> marks) {
    /** More candidates than this in a cell are clutter, unless the step is about them. */
    private static final int LEGIBLE = 5;

    static Picture of(StepScene scene) {
        Step step = scene.step();
        Subject subject = step.subject();
        List<Integer> cells = cellsOf(scene);
        List<Line> lines = new ArrayList<>(subject.lines());
        List<Integer> marked = new ArrayList<>(cells);
        int shown = ~Digits.NONE;
        switch (step.technique()) {
            case ORIGINAL_COMBINATIONS -> marked.clear();
            case CROSSING_LINES -> {
                lines.addAll(subject.crossingLines(scene.size(), scene.candidates()));
                shown = subject.digits();
            }
            case LINE_SUM, LINE_PRODUCT ->
                marked = Scope.of(step, scene.size(), scene.puzzle().clues());
            default -> {
                // The cells that the step is about show all their candidates.
            }
        }
        Scope.addAll(marked, scene.targets());
        List<Hint.Mark> marks = new ArrayList<>();
        for (int cell : marked) {
            boolean isTarget = scene.removed(cell) != Digits.NONE;
            if (cells.contains(cell) && isTarget) {
                marks.add(narrowed(scene, cell, shown));
            } else if (isTarget) {
                marks.add(glanced(scene, cell));
            } else if (scene.needsMark(cell) && (cells.contains(cell) || Digits.count(scene.before(cell)) <= LEGIBLE)) {
                marks.add(new Hint.Mark(cell, scene.before(cell) & shown, Digits.NONE));
            }
        }
        return new Picture(cells, lines, marks);
    }

    /** The digits seen, the lines that they are seen along, and what they strike out. */
    static Picture ofSighting(StepScene scene, List<Step> group) {
        List<Integer> cells = new ArrayList<>();
        List<Line> lines = new ArrayList<>();
        List<Hint.Mark> marks = new ArrayList<>();
        for (Step step : group) {
            int source = step.subject().cell();
            if (!cells.contains(source) && scene.needsMark(source) && scene.removed(source) == Digits.NONE) {
                marks.add(new Hint.Mark(source, scene.before(source), Digits.NONE));
            }
            Scope.addAll(cells, List.of(source));
            for (Line line : LineWords.linesOf(step, scene.size())) {
                if (!lines.contains(line)) {
                    lines.add(line);
                }
            }
        }
        for (int cell : scene.targets()) {
            marks.add(glanced(scene, cell));
        }
        Scope.addAll(cells, scene.targets());
        return new Picture(cells, lines, marks);
    }

    /** The cells that a pointer to this step speaks of. They give no digit away. */
    static List<Integer> focus(StepScene scene) {
        Subject subject = scene.step().subject();
        return switch (scene.step().technique()) {
            case ONLY_CANDIDATE -> scene.targets();
            case ONLY_PLACE, LINE_ARRANGEMENTS, LINE_SUM, LINE_PRODUCT, CROSSING_LINES ->
                subject.lineCells(scene.size());
            case TRIAL -> List.of(subject.cell());
            default -> Scope.of(scene.step(), scene.size(), scene.puzzle().clues());
        };
    }

    static boolean hasMarkAt(List<Hint.Mark> marks, int cell) {
        for (Hint.Mark mark : marks) {
            if (mark.cell() == cell) {
                return true;
            }
        }
        return false;
    }

    Picture beforeStriking() {
        List<Hint.Mark> whole = new ArrayList<>();
        for (Hint.Mark mark : marks) {
            whole.add(new Hint.Mark(mark.cell(), mark.kept() | mark.removed(), Digits.NONE));
        }
        return new Picture(cells, lines, whole);
    }

    private static List<Integer> cellsOf(StepScene scene) {
        Subject subject = scene.step().subject();
        List<Integer> cells = new ArrayList<>();
        switch (scene.step().technique()) {
            case ONLY_PLACE, CROSSING_LINES -> cells.addAll(scene.places(subject.digits()));
            case LINE_ARRANGEMENTS ->
                cells.addAll(scene.isNakedSet() ? scene.confinedCells() : scene.places(subject.digits()));
            case LINE_SUM, LINE_PRODUCT -> {
                Tally.Share own = scene.tally().own();
                Clue clue = own.clue();
                cells.addAll(clue == null ? own.cells() : clue.cells());
            }
            case TRIAL -> cells.add(subject.cell());
            default -> {
                for (int clue : subject.clues()) {
                    Scope.addAll(cells, scene.puzzle().clues().get(clue).cells());
                }
            }
        }
        return cells;
    }

    /** A cell that the step is about. Where it began with every digit and keeps few, only those are drawn. */
    private static Hint.Mark narrowed(StepScene scene, int cell, int shown) {
        boolean cluttered = Digits.count(scene.removed(cell)) > 2
                && Digits.count(scene.before(cell)) > LEGIBLE
                && scene.after(cell) != Digits.NONE;
        return new Hint.Mark(cell, scene.after(cell) & shown, cluttered ? Digits.NONE : scene.removed(cell));
    }

    /** A cell that only loses digits. What it keeps is drawn once that is little. */
    private static Hint.Mark glanced(StepScene scene, int cell) {
        boolean telling = Digits.count(scene.after(cell)) <= Math.min(LEGIBLE - 1, scene.size() - 2);
        return new Hint.Mark(cell, telling ? scene.after(cell) : Digits.NONE, scene.removed(cell));
    }
}
