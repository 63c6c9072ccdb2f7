package brassatlas.solver.drill;

import brassatlas.proof.Candidates;
import brassatlas.proof.Checker;
import brassatlas.proof.Hint;
import brassatlas.proof.Judgement;
import brassatlas.proof.Measure;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Deduction;
import brassatlas.solver.Solver;
import brassatlas.text.Message;
import brassatlas.text.MissWords;
import brassatlas.text.ShortfallWords;
import brassatlas.text.TechniqueWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Accepts any move that a drill's technique justifies, and says why any other is a miss. */
public final class Judge {
    private final Solver solver;

    public Judge(Solver solver) {
        this.solver = solver;
    }

    /** Judges a move in the position that a puzzle's solve reaches after so many rounds. */
    public Judgement judge(Puzzle puzzle, int round, Hint.Conclusion move) {
        DrillPosition position = DrillPosition.at(puzzle, round, solver);

        int cell = move.cell();
        int[] candidates = position.candidates();
        if (cell < 0
                || cell >= candidates.length
                || !Digits.list(candidates[cell]).contains(move.digit())
                || Digits.isSingle(candidates[cell])) {
            throw new IllegalArgumentException("The move is about no candidate");
        }
        int claimed = move.kind() == Hint.Kind.ENTER_DIGIT
                ? candidates[cell] & ~Digits.of(move.digit())
                : Digits.of(move.digit());
        List<Step> reasons = new ArrayList<>();
        int[] left = new int[candidates.length];
        left[cell] = candidates[cell];
        for (Step step : stepsAgainst(position, cell, claimed)) {
            if ((step.removedFrom(cell) & left[cell] & claimed) != Digits.NONE) {
                // A step's words end in what the cell keeps, so it is told with all that it takes from the cell.
                reasons.add(step.within(left));
                left[cell] &= ~step.removedFrom(cell);
            }
        }
        List<Hint.Explanation> explanations = new ArrayList<>(position.explain(reasons));
        // The solver knows a few totals that a hint has no words for, so the explanations say what is still to be told.
        int untold = candidates[cell] & ~struckOn(explanations, cell);
        for (int digit : Digits.list(untold & claimed)) {
            Optional<Hint.Explanation> explanation = longTotal(position, cell, digit, untold);
            if (explanation.isPresent()) {
                explanations.add(explanation.get());
                untold &= ~Digits.of(digit);
                left[cell] &= ~Digits.of(digit);
            }
        }
        int unproved = left[cell] & claimed;
        return unproved == Digits.NONE
                ? new Judgement(true, explanations)
                : new Judgement(false, miss(position, move, unproved));
    }

    private static int struckOn(List<Hint.Explanation> explanations, int cell) {
        int struck = Digits.NONE;
        for (Hint.Explanation explanation : explanations) {
            for (Hint.Mark mark : explanation.marks()) {
                struck |= mark.cell() == cell ? mark.removed() : Digits.NONE;
            }
        }
        return struck;
    }

    private List<Step> stepsAgainst(DrillPosition position, int cell, int digits) {
        return switch (position.technique()) {
            case TRIAL -> trials(position, cell, digits);
            case CLUE_PAIR -> pairs(position, cell);
            case ONLY_CANDIDATE,
                    ONLY_PLACE,
                    ORIGINAL_COMBINATIONS,
                    CURRENT_COMBINATIONS,
                    LINE_ARRANGEMENTS,
                    CLUE_CLAIMS_DIGIT,
                    LINE_CLAIMS_DIGIT,
                    LINE_SUM,
                    LINE_PRODUCT,
                    CROSSING_LINES -> position.open();
        };
    }

    /** The solver passes over clues with many combinations, which a patient player may still compare. */
    private static List<Step> pairs(DrillPosition position, int cell) {
        List<Clue> clues = position.puzzle().clues();
        Checker checker = Checker.of(position.puzzle());
        List<Step> steps = new ArrayList<>(position.open());
        for (Clue clue : position.puzzle().cluesAt(cell)) {
            for (int other = 0; other < clues.size(); other++) {
                Step pair = Step.about(Technique.CLUE_PAIR, Subject.ofClues(List.of(clues.indexOf(clue), other)));
                steps.add(pair.removing(checker.removable(pair, position.candidates())));
            }
        }
        return steps;
    }

    /** In a drill on totals, the explanation that rules out a digit by a total that is too long for the solver. */
    private static Optional<Hint.Explanation> longTotal(DrillPosition position, int cell, int digit, int left) {
        Technique technique = position.technique();
        if (technique != Technique.LINE_SUM && technique != Technique.LINE_PRODUCT) {
            return Optional.empty();
        }
        Puzzle puzzle = position.puzzle();
        Measure measure = Measure.of(technique);
        return new ReachableTotals(puzzle, position.candidates(), measure)
                .against(cell, digit)
                .map(found -> Hint.Explanation.inWords(
                        technique,
                        puzzle.game(),
                        TechniqueWords.name(technique),
                        ShortfallWords.explain(measure, found.lines(), found.total(), found.reachable(), digit),
                        List.of(cell),
                        found.lines(),
                        List.of(new Hint.Mark(cell, left & ~Digits.of(digit), Digits.of(digit), Digits.NONE))));
    }

    /** The solver lists only the shortest trial, so the player's own are run here. */
    private List<Step> trials(DrillPosition position, int cell, int digits) {
        Puzzle puzzle = position.puzzle();
        List<Step> trials = new ArrayList<>();
        for (int digit : Digits.list(digits)) {
            Deduction deduction = solver.deduce(position.digits().with(cell, digit), puzzle.clues());
            int[] supposed = position.candidates().clone();
            supposed[cell] = Digits.of(digit);
            List<Step> consequences = new ArrayList<>();
            List<Step> open = deduction.nextSteps(Level.EXPERT);
            for (;
                    !open.isEmpty() && Candidates.emptyCell(supposed) == Subject.NO_CELL;
                    open = deduction.nextSteps(Level.EXPERT)) {
                Trail.extend(consequences, open, supposed);
            }
            Step trial = new Step(
                    Technique.TRIAL,
                    Subject.ofCell(cell, Digits.of(digit)),
                    List.of(new Removal(cell, Digits.of(digit))),
                    consequences);
            if (Checker.of(puzzle).follows(trial, position.candidates())) {
                trials.add(trial);
            }
        }
        return trials;
    }

    private List<Hint.Explanation> miss(DrillPosition position, Hint.Conclusion move, int unproved) {
        Puzzle puzzle = position.puzzle();
        int cell = move.cell();
        int answer = solver.answers(puzzle).first().digit(cell);
        int survivor = Digits.contains(unproved, answer) ? answer : Digits.lowest(unproved);
        List<String> sentences =
                new MissWords(puzzle, position.candidates(), position.technique()).explain(move, survivor, answer);
        List<Integer> cells = new ArrayList<>(List.of(cell));
        List<Line> lines = Line.through(puzzle.size(), cell);
        if (MissWords.isAboutClues(position.technique())) {
            lines = List.of();
            for (Clue clue : puzzle.cluesAt(cell)) {
                cells.addAll(clue.cells());
            }
        }
        String title = TechniqueWords.name(position.technique());
        return List.of(Hint.Explanation.inWords(
                position.technique(), puzzle.game(), title, Message.sentences(sentences), cells, lines, List.of()));
    }
}
