package brassatlas.solver.generate;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** What makes a set of cages well mixed: few and scattered givens, varied sizes, and a fair share for every allowed operation. */
final class CageMix {
    private static final int GIVENS_ABOVE_EASY = 2;

    /** A large cage that can be filled in more ways tells a player little, and slows the solver. */
    private static final int MOST_FILLINGS = 20_000;

    /** Five figures still fit a cell's corner on a phone. */
    private static final int LARGEST_TARGET = 99_999;

    private final Recipe recipe;
    private final List<Operation> operations = new ArrayList<>();
    private final int[] areaWeights;
    private final FillingCounts fillings;

    CageMix(Recipe recipe) {
        this.recipe = recipe;
        fillings = new FillingCounts(values(), recipe.size());
        for (Operation operation : Operation.ARITHMETIC) {
            // No prime divides another.
            if (recipe.operations().contains(operation)
                    && !(operation == Operation.DIVIDE && values() == Values.PRIMES)) {
                operations.add(operation);
            }
        }
        int givens = recipe.level() == Level.EASY ? 12 : 2;
        if (recipe.cageSizes() == CageSizes.LARGE) {
            areaWeights = new int[] {0, givens, 56, 20, 4, 8, 6, 4};
        } else if (!operations.contains(Operation.ADD) && !operations.contains(Operation.MULTIPLY)) {
            areaWeights = recipe.longCages() ? new int[] {0, givens, 56, 32} : new int[] {0, givens, 100};
        } else if (recipe.size() == Puzzle.MIN_SIZE) {
            areaWeights = new int[] {0, givens, 60, 30};
        } else if (needsLargerCages()) {
            areaWeights = new int[] {0, 0, 30, 44, 26};
        } else {
            areaWeights = new int[] {0, givens, 56, 32, recipe.level() == Level.EASY ? 6 : 10};
        }
    }

    /** Seals, products and sparse values give so much away that it takes larger cages to make a puzzle hard. */
    private boolean needsLargerCages() {
        if (values().isSparse()) {
            return recipe.level() != Level.EASY;
        }
        return recipe.level().compareTo(Level.HARD) >= 0
                && (recipe.game() == Game.SEALED || !operations.contains(Operation.ADD));
    }

    /** The allowed operations, in a fixed order. */
    List<Operation> operations() {
        return operations;
    }

    /** How many cages have each of the allowed operations. */
    @SuppressWarnings("EnumOrdinal") // The number is only an index here.
    int[] counts(List<Cage> cages) {
        int[] byOrdinal = new int[Operation.values().length];
        for (int i = 0; i < cages.size(); i++) {
            byOrdinal[cages.get(i).operation().ordinal()]++;
        }
        int[] counts = new int[operations.size()];
        for (int i = 0; i < counts.length; i++) {
            counts[i] = byOrdinal[operations.get(i).ordinal()];
        }
        return counts;
    }

    Values values() {
        return recipe.values();
    }

    /** The target of such a cage, or {@link Labels#NO_TARGET} where this recipe has none. */
    int target(Operation operation, int[] square, List<Integer> cells) {
        if (operation.needsTwoCells() && cells.size() > 2 && !recipe.longCages()) {
            return Labels.NO_TARGET;
        }
        int target = Labels.target(operation, values(), square, cells);
        boolean fits = target >= -LARGEST_TARGET && target <= LARGEST_TARGET;
        return fits && (cells.size() < CageSizes.LARGE_CAGE || !isVague(operation, target, cells.size()))
                ? target
                : Labels.NO_TARGET;
    }

    private boolean isVague(Operation operation, int target, int area) {
        return fillings.count(operation, target, area)
                        + (recipe.hidden() && operation == Operation.MULTIPLY
                                ? fillings.count(Operation.ADD, target, area)
                                : 0)
                > MOST_FILLINGS;
    }

    /** How often a new cage should have each number of cells. */
    int[] areaWeights() {
        return areaWeights;
    }

    /** How much an operation is wanted, where it labels {@code count} of the cages so far. */
    int weightOf(Operation operation, int count) {
        int fairShare = recipe.size() * recipe.size() * 2 / (5 * operations.size()) + 1;
        int weight = 1 + 4 * Math.max(0, fairShare - count);
        // Few pairs divide, so ÷ takes most of its chances.
        return operation == Operation.DIVIDE ? 4 * weight : weight;
    }

    /** How many cages or givens would have to change; 0 for a well-mixed rough puzzle. */
    int faults(RoughPuzzle rough) {
        List<Cage> cages = rough.cages();
        int mostGivens = recipe.level() == Level.EASY ? recipe.size() : GIVENS_ABOVE_EASY;
        int faults = Math.max(0, rough.givenCount() - mostGivens) + touchingGivens(rough) + crowdedLabels(rough);
        int fewest = (cages.size() + 3) / (2 * operations.size() + 1);
        for (int count : counts(cages)) {
            faults += Math.max(0, fewest - count);
        }
        if (areaWeights.length > 3) {
            int large = 0;
            for (int i = 0; i < cages.size(); i++) {
                large += cages.get(i).cells().size() > 2 ? 1 : 0;
            }
            faults += Math.max(0, (cages.size() + 2) / 4 - large) + Math.max(0, large - cages.size() * 2 / 3);
        }
        return faults + missingVariants(cages);
    }

    /** What was asked for shows several times, and not by chance. */
    private int missingVariants(List<Cage> cages) {
        int large = recipe.cageSizes() == CageSizes.LARGE ? recipe.size() / 3 + 1 : 0;
        int longs = recipe.longCages() ? recipe.size() / 3 : 0;
        for (int i = 0; i < cages.size() && (large > 0 || longs > 0); i++) {
            large -= cages.get(i).cells().size() >= CageSizes.LARGE_CAGE ? 1 : 0;
            longs -= cages.get(i).isLong() ? 1 : 0;
        }
        return Math.max(0, large) + Math.max(0, longs);
    }

    private static int touchingGivens(RoughPuzzle rough) {
        int[] givens = rough.givens();
        int touching = 0;
        for (int cell = 1; cell < givens.length; cell++) {
            if (givens[cell] != 0) {
                touching += cell % rough.size() > 0 && givens[cell - 1] != 0 ? 1 : 0;
                touching += cell >= rough.size() && givens[cell - rough.size()] != 0 ? 1 : 0;
            }
        }
        return touching;
    }

    /** A label and a seal look best where they do not want the same corner. */
    private static int crowdedLabels(RoughPuzzle rough) {
        int crowded = 0;
        for (Seal seal : rough.seals()) {
            int southEast = seal.firstCell() + rough.size() + 1;
            for (Cage cage : rough.cages()) {
                crowded += cage.firstCell() == southEast ? 1 : 0;
            }
        }
        return crowded;
    }
}
