package brassatlas.solver.drill;

import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.Deduction;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.solver.hint.StepExplainer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Deals puzzles until the solve of one comes to a point where the wanted technique is the easiest way forward. */
public final class DrillFinder {
    /** Far more than it takes: most tries give a drill. */
    private static final int MAX_DEALS = 500;

    /** Steps from one seed to the next, so that neighbouring seeds do not meet the same puzzles. */
    private static final int STRIDE = 0x9e3779b9;

    /** A trial that takes longer to tell is too long to find by eye. */
    private static final int MAX_STEPS = 6;

    private final Solver solver;
    private final Dealer dealer;

    public DrillFinder(Solver solver) {
        this.solver = solver;
        dealer = new Dealer(solver);
    }

    public Optional<Drill> find(Technique technique, Game game, int firstSeed) {
        Recipe recipe = recipe(technique, game);
        for (int deals = 0; deals < MAX_DEALS && recipe.isDealable(); deals++) {
            int seed = firstSeed + deals * STRIDE;
            Puzzle puzzle = dealer.unrated(recipe, seed, dealt -> shows(dealt, technique))
                    .orElse(null);
            if (puzzle != null) {
                List<Integer> rounds = rounds(puzzle, technique);
                Drill drill = drill(puzzle, rounds.get((seed >>> 1) % rounds.size()));
                if (!drill.solution().isEmpty() && drill.solution().size() <= MAX_STEPS) {
                    return Optional.of(drill);
                }
            }
        }
        return Optional.empty();
    }

    /** The smallest boards on which the technique has room. */
    private static Recipe recipe(Technique technique, Game game) {
        if (game == Game.CALCUDOKU && (technique == Technique.CROSSING_LINES || technique == Technique.CLUE_PAIR)) {
            // Products and quotients settle too many cells before these two are needed.
            int size = technique == Technique.CLUE_PAIR ? 6 : 7;
            return Recipe.of(game, size, Level.EXPERT, Set.of(Operation.ADD, Operation.SUBTRACT), false);
        }
        Level level = technique.level();
        int size = level == Level.EASY && game == Game.CALCUDOKU ? 4 : level.compareTo(Level.HARD) <= 0 ? 5 : 6;
        while (size < Puzzle.LARGEST_STANDARD_SIZE && !Recipe.isOffered(game, size, level)) {
            size++;
        }
        return Recipe.of(game, size, level);
    }

    /** Most puzzles fail the first test, which records no steps and so is far cheaper than the second. */
    private boolean shows(Puzzle puzzle, Technique technique) {
        Deduction deduction = solver.deduce(puzzle);
        deduction.advance(Level.EXPERT);
        return (technique == Technique.TRIAL || deduction.techniques().contains(technique))
                && !rounds(puzzle, technique).isEmpty();
    }

    /** The rounds in which the technique is the easiest, up to the first trial and while the grid is far from full. */
    private List<Integer> rounds(Puzzle puzzle, Technique technique) {
        Deduction deduction = solver.deduce(puzzle);
        List<Integer> rounds = new ArrayList<>();
        Technique last = null;
        for (int round = 0; last != Technique.TRIAL && 2 * deduction.openCellCount() >= puzzle.cellCount(); round++) {
            List<Step> open = deduction.nextSteps(technique.level());
            if (open.isEmpty()) {
                break;
            }
            last = open.get(0).technique();
            if (last == technique) {
                rounds.add(round);
            }
        }
        return rounds;
    }

    /** The solution is the open step that takes the fewest words, and is empty where none can be put into words. */
    private Drill drill(Puzzle puzzle, int round) {
        DrillPosition position = DrillPosition.at(puzzle, round, solver);
        Step simplest = position.open().get(0);
        List<Hint.Explanation> solution = position.explain(List.of(simplest));
        for (Step step : position.open().subList(1, position.open().size())) {
            List<Hint.Explanation> explanations = position.explain(List.of(step));
            if (solution.isEmpty() || (!explanations.isEmpty() && length(explanations) < length(solution))) {
                simplest = step;
                solution = explanations;
            }
        }
        List<Integer> candidates = new ArrayList<>();
        for (int digits : position.candidates()) {
            candidates.add(digits);
        }

        return new Drill(
                puzzle,
                round,
                candidates,
                StepExplainer.pointer(puzzle, simplest),
                StepExplainer.focus(puzzle, simplest),
                solution);
    }

    private static int length(List<Hint.Explanation> explanations) {
        int length = 0;
        for (Hint.Explanation explanation : explanations) {
            length += explanation.sentence().length();
        }
        return length;
    }
}
