package brassatlas.solver.drill;

import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Symmetry;
import brassatlas.solver.Deduction;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.solver.hint.StepExplainer;
import brassatlas.store.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Deals a listed board, and goes to a point in its solve where the wanted technique is the easiest way forward. */
public final class DrillFinder {
    private final Solver solver;
    private final Dealer dealer;

    public DrillFinder(Solver solver) {
        this.solver = solver;
        dealer = new Dealer(solver);
    }

    /** The numbers go through the boards, and then through them again in each other turn and mirror. */
    public Drill find(Technique technique, Game game, int number) {
        List<String> seeds = Fields.split(DrillSeeds.of(technique, game), ' ');
        int seed = Fields.numberIn(seeds.get(number % seeds.size()), ' ');
        return onBoard(technique, game, seed, number / seeds.size() % Symmetry.ALL.size())
                .orElseThrow();
    }

    /** Empty where the seed deals no board that needs the technique. One that needs it often gives each turn another place. */
    Optional<Drill> onBoard(Technique technique, Game game, int seed, int turn) {
        return dealer.unrated(recipe(technique, game), seed)
                .map(Symmetry.ALL.get(turn)::apply)
                .flatMap(puzzle -> {
                    List<Integer> rounds = rounds(puzzle, technique);
                    return rounds.isEmpty()
                            ? Optional.empty()
                            : Optional.of(drill(puzzle, rounds.get((seed / 2 + turn) % rounds.size())));
                });
    }

    /** The smallest boards on which the technique has room. */
    private static Recipe recipe(Technique technique, Game game) {
        Level level = technique.level();
        int size = level == Level.EASY && game == Game.CALCUDOKU ? 4 : level.compareTo(Level.HARD) <= 0 ? 5 : 6;
        while (size < Puzzle.LARGEST_STANDARD_SIZE && !Recipe.isOffered(game, size, level)) {
            size++;
        }
        return Recipe.of(game, size, level);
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
        List<Integer> candidates = Lists.generate(puzzle.cellCount(), cell -> position.candidates()[cell]);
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
