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
    private final DealTools bench;
    private final Dice dice;
    private final Grader grader;
    private final SealChooser chooser;

    MathraxGenerator(Recipe recipe, DealTools bench) {
        this.recipe = recipe;
        this.size = recipe.size();
        this.bench = bench;
        this.dice = bench.dice();
        this.grader = bench.grader();
        this.chooser = new SealChooser(recipe, dice);
    }

    @Override
    public Optional<Sketch> attempt() {
        int[] square = RichSquares.draw(size, climb(), chooser, bench);
        Sketch sketch = new Sketch(size, new int[square.length], List.of(), chooser.choose(square));
        if (sketch.seals().size() < fewestSeals()) {
            return Optional.empty();
        }
        Level level = recipe.level();
        Level base = level.compareTo(Level.HARD) < 0 ? level : Level.HARD;
        // A given or two more than logic needs gives a player somewhere to start.
        int fewestGivens = dice.below(level == Level.EASY ? size / 2 + 1 : size / 3 + 1);
        sketch = withEnoughGivens(sketch, square, base, fewestGivens);
        sketch = thinned(sketch, base, fewestGivens, Integer.MAX_VALUE);
        if (level != base) {
            sketch = thinned(sketch, Level.EXPERT, 0, level == Level.EXPERT ? EXPERT_REMOVALS : Integer.MAX_VALUE);
        }
        if (level == Level.MASTER) {
            sketch = thinned(sketch, Level.MASTER, 0, MASTER_REMOVALS);
        }
        boolean carriedBySeals = sketch.givenCount() <= sketch.seals().size();
        return carriedBySeals && grader.grade(sketch, level).fit() == Grade.Fit.EXACT
                ? Optional.of(sketch)
                : Optional.empty();
    }

    /** Small boards have few squares, and a long climb would end on the same ones. */
    private int climb() {
        int most = 40 * (size - Puzzle.MIN_SIZE) * (size - Puzzle.MIN_SIZE);
        return most / 8 + dice.below(most + 1);
    }

    private int fewestSeals() {
        return size - 2;
    }

    private Sketch withEnoughGivens(Sketch sealsOnly, int[] square, Level level, int fewest) {
        Sketch sketch = sealsOnly;
        while (sketch.givenCount() < fewest) {
            int cell = dice.below(square.length);
            sketch = sketch.withGiven(cell, square[cell]);
        }
        for (Grade grade = grader.grade(sketch, level);
                grade.fit() == Grade.Fit.STALLED;
                grade = grader.grade(sketch, level)) {
            int cell = grade.openCell(dice);
            sketch = sketch.withGiven(cell, square[cell]);
        }
        return sketch;
    }

    /** Takes away up to {@code removals} clues, each only if this level's techniques still fill the grid without it. */
    private Sketch thinned(Sketch full, Level level, int fewestGivens, int removals) {
        Sketch sketch = full;
        int left = removals;
        for (int cell : dice.permutation(size * size)) {
            if (left > 0 && sketch.givens()[cell] != 0 && sketch.givenCount() > fewestGivens) {
                Sketch thinner = sketch.withGiven(cell, 0);
                if (grader.solves(thinner, level)) {
                    sketch = thinner;
                    left--;
                }
            }
        }
        List<Seal> untried = new ArrayList<>(sketch.seals());
        while (left > 0 && !untried.isEmpty() && sketch.seals().size() > Math.max(fewestSeals(), sketch.givenCount())) {
            Sketch thinner = sketch.withoutSeal(untried.remove(ofCommonestKind(untried, sketch)));
            if (grader.solves(thinner, level)) {
                sketch = thinner;
                left--;
            }
        }
        return sketch;
    }

    /** Seals of the commonest kind are offered up first, which evens out the mix. */
    private static int ofCommonestKind(List<Seal> untried, Sketch sketch) {
        int best = 0;
        int bestCount = 0;
        for (int i = 0; i < untried.size(); i++) {
            int count = Labels.count(sketch.seals(), untried.get(i).operation());
            if (count > bestCount) {
                best = i;
                bestCount = count;
            }
        }
        return best;
    }
}
