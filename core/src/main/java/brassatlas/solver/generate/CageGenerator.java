package brassatlas.solver.generate;

import brassatlas.puzzle.Recipe;
import java.util.Optional;

/**
 * Makes Calcudoku and Sealed cages puzzles by repair. Where the solver stalls, the cages there are drawn again, and the
 * change is kept unless it leaves more in doubt. A sketch that is too easy is changed anywhere, and the change is kept
 * unless the solver stalls or the easier techniques get further. So the sketch closes in on the level from either side.
 */
final class CageGenerator implements Generator {
    /** How many changes in a row may bring no progress, for each cell, before a square is given up. */
    private static final int PATIENCE = 12;

    private final Recipe recipe;
    private final int size;
    private final Dice dice;
    private final DealTools bench;
    private final CageMix mix;

    CageGenerator(Recipe recipe, DealTools bench) {
        this.recipe = recipe;
        this.size = recipe.size();
        this.bench = bench;
        this.dice = bench.dice();
        this.mix = new CageMix(recipe);
    }

    @Override
    public Optional<Sketch> attempt() {
        return attempt(Plan.withoutSeals(bench.drawSquare(size)));
    }

    Optional<Sketch> attempt(Plan plan) {
        CageDrawer drawer = new CageDrawer(size, plan, mix, dice);
        Sketch sketch = drawer.drawAll();
        int patience = PATIENCE * size * size;
        int faults = mix.faults(sketch);
        for (int tries = 0; faults > 0; tries++) {
            if (tries == patience || bench.work().isSpent()) {
                return Optional.empty();
            }
            bench.work().spend(size);
            Sketch changed = drawer.redraw(sketch, dice.below(size * size));
            int changedFaults = mix.faults(changed);
            if (changedFaults <= faults) {
                sketch = changed;
                faults = changedFaults;
            }
        }
        Grade grade = grade(sketch);
        for (int tries = 0; grade.fit() != Grade.Fit.EXACT; tries++) {
            if (tries == patience || bench.work().isSpent()) {
                return Optional.empty();
            }
            bench.work().spend(size);
            boolean stalled = grade.fit() == Grade.Fit.STALLED;
            Sketch changed = drawer.redraw(sketch, stalled ? grade.openCell(dice) : dice.below(size * size));
            if (mix.faults(changed) > 0) {
                continue;
            }
            Grade changedGrade =
                    stalled ? bench.grader().gradeLikelyStall(shown(changed), recipe.level()) : grade(changed);
            if (isWorthKeeping(changedGrade, grade)) {
                sketch = changed;
                grade = changedGrade;
            }
        }
        return Optional.of(shown(sketch));
    }

    private boolean isWorthKeeping(Grade changed, Grade before) {
        if (changed.fit() == Grade.Fit.EXACT) {
            return true;
        }
        if (before.fit() == Grade.Fit.STALLED) {
            return changed.doubt() <= before.doubt();
        }
        // Giving a little ground keeps the sketch from getting wedged against the edge of a second answer.
        return changed.fit() == Grade.Fit.TOO_EASY && changed.resistance() >= before.resistance() * 7 / 8;
    }

    private Grade grade(Sketch sketch) {
        return bench.grader().grade(shown(sketch), recipe.level());
    }

    private Sketch shown(Sketch sketch) {
        return recipe.hidden() ? sketch.withOperationsHidden() : sketch;
    }
}
