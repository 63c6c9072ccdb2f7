package brassatlas.generate;

import brassatlas.puzzle.Recipe;
import java.util.Optional;

/**
 * Makes Calcudoku and Sealed cages puzzles by repair. Where the solver stalls, the cages there are drawn again, and the
 * change is kept unless it leaves more in doubt. A draft that is too easy is changed anywhere, and the change is kept
 * unless the solver then stalls. So the draft closes in on the level from either side.
 */
final class CageGenerator implements Generator {
    /** How many changes in a row may bring no progress, for each cell, before a square is given up. */
    private static final int PATIENCE = 6;

    private final Recipe recipe;
    private final int size;
    private final Dice dice;
    private final Bench bench;
    private final CageMix mix;

    CageGenerator(Recipe recipe, Bench bench) {
        this.recipe = recipe;
        this.size = recipe.size();
        this.bench = bench;
        this.dice = bench.dice();
        this.mix = new CageMix(recipe);
    }

    @Override
    public Optional<Draft> attempt() {
        return attempt(Plan.withoutSeals(bench.drawSquare(size)));
    }

    Optional<Draft> attempt(Plan plan) {
        CageDrawer drawer = new CageDrawer(size, plan, mix, dice);
        Draft draft = drawer.drawAll();
        int patience = PATIENCE * size * size;
        for (int tries = 0; faults(draft) > 0; tries++) {
            if (tries == patience || bench.work().isSpent()) {
                return Optional.empty();
            }
            bench.work().spend(size);
            Draft changed = drawer.redraw(draft, dice.below(size * size));
            draft = faults(changed) <= faults(draft) ? changed : draft;
        }
        Grade grade = grade(draft);
        for (int tries = 0; grade.fit() != Grade.Fit.EXACT; tries++) {
            if (tries == patience || bench.work().isSpent()) {
                return Optional.empty();
            }
            bench.work().spend(size);
            boolean stalled = grade.fit() == Grade.Fit.STALLED;
            Draft changed = drawer.redraw(draft, stalled ? grade.openCell(dice) : dice.below(size * size));
            if (faults(changed) > 0) {
                continue;
            }
            Grade changedGrade = grade(changed);
            if (changedGrade.doubt() < grade.doubt()) {
                tries = 0;
            }
            if (changedGrade.fit() == Grade.Fit.EXACT || changedGrade.doubt() <= grade.doubt()) {
                draft = changed;
                grade = changedGrade;
            }
        }
        return Optional.of(shown(draft));
    }

    private Grade grade(Draft draft) {
        return bench.grader().grade(shown(draft), recipe.level());
    }

    private int faults(Draft draft) {
        return mix.faults(draft.cages(), draft.givenCount());
    }

    private Draft shown(Draft draft) {
        return recipe.hidden() ? draft.withOperationsHidden() : draft;
    }
}
