package brassatlas.solver;

import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/**
 * The way into this package. It keeps the combinations that it has tabulated, so hold on to one. It serves one thread.
 */
public final class Solver {
    private static final int SIFTING_NODES = 2_000;

    private final Tables tables = new Tables();
    private final Rules rules = new Rules();

    /** Counts a puzzle's answers, and rates it where it has one. */
    public Verdict examine(Puzzle puzzle) {
        return examine(puzzle, true);
    }

    /** Without trials the verdict is quick, and takes any puzzle beyond Expert for a Master. */
    public Verdict examine(Puzzle puzzle, boolean withTrials) {
        Answers answers = answers(puzzle);
        return switch (answers.count()) {
            case NONE -> Verdict.Unplayable.NO_ANSWER;
            case SEVERAL -> Verdict.Unplayable.SEVERAL_ANSWERS;
            case UNDECIDED -> Verdict.Unplayable.UNDECIDED;
            case ONE -> {
                Deduction deduction = deduce(puzzle);
                Level level = withTrials ? deduction.finish() : deduction.finishWithoutTrials();
                List<Technique> techniques = deduction.techniques();
                if (!withTrials && level == Level.MASTER) {
                    techniques.add(Technique.TRIAL);
                }
                yield new Verdict.Proved(puzzle, answers.first(), level, techniques);
            }
        };
    }

    /** Counts answers by exact search, within the standard budget. */
    public Answers answers(Puzzle puzzle) {
        return answers(puzzle.givens(), puzzle.clues(), Budgets.SEARCH_NODES);
    }

    /** Counts answers for clues that need not form a puzzle, such as cages that leave cells uncovered. */
    public Answers answers(Grid givens, List<? extends Clue> clues, int nodeBudget) {
        return new Search(new Position(givens, clues, tables), rules.forSearch(), nodeBudget).run();
    }

    /** The same, once the techniques up to Expert have stalled. Where they get far, that spares most of the search. */
    public Answers answersAfterTechniques(Grid givens, List<? extends Clue> clues, int nodeBudget) {
        Position position = new Position(givens, clues, tables);
        new Deduction(position, rules.shortcut()).advance(Level.EXPERT);
        return new Search(position, rules.forSearch(), nodeBudget).run();
    }

    /** A short search, for sifting many puzzles. One that it cannot decide may have one answer. */
    public boolean mayHaveOneAnswer(Puzzle puzzle) {
        Answers.Count count =
                answers(puzzle.givens(), puzzle.clues(), SIFTING_NODES).count();
        return count == Answers.Count.ONE || count == Answers.Count.UNDECIDED;
    }

    /** Starts to solve by techniques, recording nothing. */
    public Deduction deduce(Puzzle puzzle) {
        return deduce(puzzle.givens(), puzzle.clues());
    }

    /** Starts to solve from these digits, under clues that need not form a puzzle. */
    public Deduction deduce(Grid digits, List<? extends Clue> clues) {
        return new Deduction(new Position(digits, clues, tables), rules.all());
    }

    /** Solves by techniques and records the steps, which is several times slower than {@link #deduce}. */
    public Rating rate(Puzzle puzzle) {
        return Rating.of(deduce(puzzle));
    }
}
