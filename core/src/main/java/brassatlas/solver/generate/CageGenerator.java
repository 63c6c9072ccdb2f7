package brassatlas.solver.generate;

import brassatlas.puzzle.Recipe;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Makes Calcudoku and Sealed cages puzzles by repair. Where the solver stalls, the cages there are drawn again, and the
 * change is kept unless it leaves more in doubt. A rough puzzle that is too easy is changed anywhere, and the change is kept
 * unless the solver stalls or the easier techniques get further. So the rough puzzle closes in on the level from either side.
 */
final class CageGenerator implements Generator {
    /** How many changes in a row may bring no progress, for each cell, before a square is given up. */
    private static final int PATIENCE = 12;

    private final Recipe recipe;
    private final int size;
    private final SeededRandom random;
    private final DealTools tools;
    private final CageMix mix;

    CageGenerator(Recipe recipe, DealTools tools) {
        this.recipe = recipe;
        this.size = recipe.size();
        this.tools = tools;
        this.random = tools.random();
        this.mix = new CageMix(recipe);
    }

    @Override
    public Optional<RoughPuzzle> attempt() {
        return attempt(Plan.withoutSeals(tools.drawSquare(size)));
    }

    Optional<RoughPuzzle> attempt(Plan plan) {
        CageDrawer drawer = new CageDrawer(size, plan, mix, random);
        RoughPuzzle rough = drawer.drawAll();
        int patience = PATIENCE * size * size;
        int faults = mix.faults(rough);
        for (int tries = 0; faults > 0; tries++) {
            if (tries == patience || tools.work().isSpent()) {
                return Optional.empty();
            }
            tools.work().spend(size);
            RoughPuzzle changed = drawer.redraw(rough, random.below(size * size));
            int changedFaults = mix.faults(changed);
            if (changedFaults <= faults) {
                rough = changed;
                faults = changedFaults;
            }
        }
        Map<String, Grade> grades = new HashMap<>();
        Grade grade = grade(rough, false, grades);

        for (int tries = 0; grade.fit() != Grade.Fit.EXACT; tries++) {
            if (tries == patience || tools.work().isSpent()) {
                return Optional.empty();
            }
            tools.work().spend(size);
            boolean stalled = grade.fit() == Grade.Fit.STALLED;
            RoughPuzzle changed = drawer.redraw(rough, stalled ? grade.openCell(random) : random.below(size * size));
            if (mix.faults(changed) > 0) {
                continue;
            }
            Grade changedGrade = grade(changed, stalled, grades);
            if (isWorthKeeping(changedGrade, grade)) {
                rough = changed;
                grade = changedGrade;
            }
        }
        return Optional.of(shown(rough));
    }

    private boolean isWorthKeeping(Grade changed, Grade before) {
        if (changed.fit() == Grade.Fit.EXACT) {
            return true;
        }
        if (before.fit() == Grade.Fit.STALLED) {
            return changed.doubt() <= before.doubt();
        }
        // Giving a little ground keeps the rough puzzle from getting wedged against the edge of a second answer.
        return changed.fit() == Grade.Fit.TOO_EASY && changed.resistance() >= before.resistance() * 7 / 8;
    }

    /** A third of all changes or more come to cages that were graded before. They are charged again all the same. */
    private Grade grade(RoughPuzzle rough, boolean likelyStalls, Map<String, Grade> known) {
        String layout = rough.layout();
        Grade grade = known.get(layout);
        if (grade == null) {
            grade = likelyStalls
                    ? tools.grader().gradeLikelyStall(shown(rough), recipe.level())
                    : tools.grader().grade(shown(rough), recipe.level());
            known.put(layout, grade);
        } else {
            tools.work().spend(grade.cost());
        }
        return grade;
    }

    private RoughPuzzle shown(RoughPuzzle rough) {
        return recipe.hidden() ? rough.withOperationsHidden() : rough;
    }
}
