package brassatlas.solver.generate;

import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes Mathrax puzzles: every seal that a rich square can hold, a given wherever the solver stalls, and then fewer and
 * fewer clues. Givens go first, so that the seals carry the puzzle.
 */
final class MathraxGenerator implements Generator {
    /** Each clue taken away at the top levels adds hard steps, and a few of those are plenty. */
    private static final int EXPERT_REMOVALS = 3;

    private static final int MASTER_REMOVALS = 1;

    private final Recipe recipe;
    private final int size;
    private final DealTools tools;
    private final SeededRandom random;
    private final Grader grader;
    private final SealChooser chooser;

    MathraxGenerator(Recipe recipe, DealTools tools) {
        this.recipe = recipe;
        this.size = recipe.size();
        this.tools = tools;
        this.random = tools.random();
        this.grader = tools.grader();
        this.chooser = new SealChooser(recipe, random);
    }

    @Override
    public Optional<RoughPuzzle> attempt() {
        int[] square = RichSquares.draw(size, climb(), chooser, tools);
        RoughPuzzle rough = new RoughPuzzle(size, new int[square.length], List.of(), chooser.choose(square));
        if (rough.seals().size() < fewestSeals()) {
            return Optional.empty();
        }
        Level level = recipe.level();
        Level base = level.compareTo(Level.HARD) < 0 ? level : Level.HARD;
        // A given or two more than logic needs gives a player somewhere to start.
        int fewestGivens = random.below(level == Level.EASY ? size / 2 + 1 : size / 3 + 1);
        rough = withEnoughGivens(rough, square, base, fewestGivens);
        rough = thinned(rough, base, fewestGivens, Integer.MAX_VALUE);
        if (level != base) {
            rough = thinned(rough, Level.EXPERT, 0, level == Level.EXPERT ? EXPERT_REMOVALS : Integer.MAX_VALUE);
        }
        if (level == Level.MASTER) {
            rough = thinned(rough, Level.MASTER, 0, MASTER_REMOVALS);
        }
        boolean carriedBySeals = rough.givenCount() <= rough.seals().size();
        return carriedBySeals && grader.grade(rough, level).fit() == Grade.Fit.EXACT
                ? Optional.of(rough)
                : Optional.empty();
    }

    /** Small boards have few squares, and a long climb would end on the same ones. */
    private int climb() {
        int most = 40 * (size - Puzzle.MIN_SIZE) * (size - Puzzle.MIN_SIZE);
        return most / 8 + random.below(most + 1);
    }

    private int fewestSeals() {
        return size - 2;
    }

    private RoughPuzzle withEnoughGivens(RoughPuzzle sealsOnly, int[] square, Level level, int fewest) {
        RoughPuzzle rough = sealsOnly;
        while (rough.givenCount() < fewest) {
            int cell = random.below(square.length);
            rough = rough.withGiven(cell, square[cell]);
        }
        for (Grade grade = grader.grade(rough, level);
                grade.fit() == Grade.Fit.STALLED;
                grade = grader.grade(rough, level)) {
            int cell = grade.openCell(random);
            rough = rough.withGiven(cell, square[cell]);
        }
        return rough;
    }

    /** Takes away up to {@code removals} clues, each only if this level's techniques still fill the grid without it. */
    private RoughPuzzle thinned(RoughPuzzle full, Level level, int fewestGivens, int removals) {
        RoughPuzzle rough = full;
        int left = removals;
        for (int cell : random.permutation(size * size)) {
            if (left > 0 && rough.givens()[cell] != 0 && rough.givenCount() > fewestGivens) {
                RoughPuzzle thinner = rough.withGiven(cell, 0);
                if (grader.solves(thinner, level)) {
                    rough = thinner;
                    left--;
                }
            }
        }
        List<Seal> untried = new ArrayList<>(rough.seals());
        while (left > 0 && !untried.isEmpty() && rough.seals().size() > Math.max(fewestSeals(), rough.givenCount())) {
            RoughPuzzle thinner = rough.withoutSeal(untried.remove(ofCommonestKind(untried, rough)));
            if (grader.solves(thinner, level)) {
                rough = thinner;
                left--;
            }
        }
        return rough;
    }

    /** Seals of the commonest kind are tried first, which evens out the mix. */
    private static int ofCommonestKind(List<Seal> untried, RoughPuzzle rough) {
        int best = 0;
        int bestCount = 0;
        for (int i = 0; i < untried.size(); i++) {
            int count = Labels.count(rough.seals(), untried.get(i).operation());
            if (count > bestCount) {
                best = i;
                bestCount = count;
            }
        }
        return best;
    }
}
