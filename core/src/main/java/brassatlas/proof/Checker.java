package brassatlas.proof;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;

/**
 * Replays steps from the clues' own tests by plain enumeration, and refuses any that does not follow. It shares no
 * table and no propagation with the solver.
 */
public final class Checker {
    private final Puzzle puzzle;
    private final List<Clue> clues;
    private final Check check;

    private Checker(Puzzle puzzle, Check check) {
        this.puzzle = puzzle;
        this.clues = puzzle.clues();
        this.check = check;
    }

    /** Knows every technique. */
    public static Checker of(Puzzle puzzle) {
        return new Checker(puzzle, new AdvancedChecks());
    }

    /** Knows the five rules up to Hard, and refuses other steps. A page that uses only this downloads less. */
    public static Checker ofFiveRules(Puzzle puzzle) {
        return new Checker(puzzle, new BasicChecks());
    }

    /** The puzzle's only answer, or empty where a step does not follow or the steps do not fill the grid. */
    public Optional<Grid> answer(Certificate certificate) {
        int[] candidates = Candidates.of(puzzle.givens());
        if (!replay(certificate.steps(), candidates)) {
            return Optional.empty();
        }
        Grid grid = Candidates.settled(puzzle.size(), candidates);
        return puzzle.isSolvedBy(grid) ? Optional.of(grid) : Optional.empty();
    }

    /** Applies the steps to {@code candidates} for as long as they follow, and tells whether all did. */
    public boolean replay(List<Step> steps, int[] candidates) {
        for (Step step : steps) {
            if (!follows(step, candidates)) {
                return false;
            }
            step.applyTo(candidates);
        }
        return true;
    }

    /** Whether every candidate that the step removes is there, and is ruled out by its technique and subject. */
    public boolean follows(Step step, int[] candidates) {
        return isWellFormed(step) && follows(check, step, new Replay(puzzle.size(), clues, candidates));
    }

    /** All that a step's technique and subject rule out of each cell, whatever the step lists. */
    public int[] removable(Step step, int[] candidates) {
        Replay replay = new Replay(puzzle.size(), clues, candidates);
        check.strike(step, replay);
        return replay.struck;
    }

    static boolean follows(Check check, Step step, Replay replay) {
        check.strike(step, replay);
        for (Removal removal : step.removals()) {
            if ((removal.digits() & ~replay.struck[removal.cell()]) != Digits.NONE) {
                return false;
            }
        }
        return true;
    }

    /** Whether the step has the parts that its technique needs, and all of them lie within the puzzle. */
    private boolean isWellFormed(Step step) {
        Subject subject = step.subject();
        boolean hasCell = isCell(subject.cell());
        boolean hasDigits = subject.digits() != Digits.NONE;
        boolean hasLine = !subject.lines().isEmpty();
        boolean wellFormed = (subject.digits() & ~Digits.upTo(puzzle.size())) == Digits.NONE
                && switch (step.technique()) {
                    case ONLY_CANDIDATE, TRIAL -> hasCell && hasDigits;
                    case ONLY_PLACE, LINE_ARRANGEMENTS, CROSSING_LINES -> hasLine && hasDigits;
                    case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS ->
                        subject.clues().size() == 1;
                    case CLUE_CLAIMS_DIGIT, LINE_CLAIMS_DIGIT ->
                        hasLine && hasDigits && subject.clues().size() == 1;
                    case LINE_SUM, LINE_PRODUCT -> hasCell && hasLine;
                    case CLUE_PAIR -> subject.clues().size() == 2;
                };
        for (Line line : subject.lines()) {
            wellFormed &= line.index() >= 0 && line.index() < puzzle.size();
        }
        for (int clue : subject.clues()) {
            wellFormed &= clue >= 0 && clue < clues.size();
        }
        for (Removal removal : step.removals()) {
            wellFormed &= isCell(removal.cell());
        }
        for (Step consequence : step.consequences()) {
            wellFormed &= isWellFormed(consequence);
        }
        return wellFormed;
    }

    private boolean isCell(int cell) {
        return cell >= 0 && cell < puzzle.cellCount();
    }
}
