package brassatlas.puzzle;

import java.util.Optional;

/** Why a recipe from the wider family cannot be dealt. The limits on levels and sizes were found by dealing. */
public enum Obstacle {
    /** Other values, long cages and large cages are for Calcudoku. */
    NOT_CALCUDOKU,
    /** These values are 1 to N at this size. */
    SAME_AS_STANDARD,
    /** Values that lie far apart give too much away for this level. */
    VALUES_TOO_TELLING,
    /** Long cages need a − or ÷ that shows. */
    NO_SIGN_FOR_LONG_CAGES,
    /** Large cages need + or ×, and room. */
    NO_ROOM_FOR_LARGE_CAGES,
    /** Sums and differences alone say too little for the largest grids. */
    TOO_VAGUE_WITHOUT_PRODUCTS;

    private static final int LARGEST_WITHOUT_PRODUCTS = 10;
    private static final int LARGEST_WITH_ANY_SPARSE = 8;

    public static Optional<Obstacle> to(Recipe recipe) {
        boolean large = recipe.cageSizes() == CageSizes.LARGE;
        boolean multiplies = has(recipe, Operation.MULTIPLY);
        if (recipe.game() != Game.CALCUDOKU) {
            return recipe.needsCalcudoku() ? Optional.of(NOT_CALCUDOKU) : Optional.empty();
        } else if (recipe.values() != Values.ONE && recipe.values().isSameAsOne(recipe.size())) {
            return Optional.of(SAME_AS_STANDARD);
        } else if (recipe.values().isSparse() && recipe.level().compareTo(highestWithSparseValues(recipe)) > 0) {
            return Optional.of(VALUES_TOO_TELLING);
        } else if (recipe.longCages() && !canHaveLongCages(recipe)) {
            return Optional.of(NO_SIGN_FOR_LONG_CAGES);
        } else if (large && (recipe.size() < CageSizes.LARGE_CAGE || !(multiplies || has(recipe, Operation.ADD)))) {
            return Optional.of(NO_ROOM_FOR_LARGE_CAGES);
        }
        int largest = large ? Puzzle.LARGEST_STANDARD_SIZE : LARGEST_WITHOUT_PRODUCTS;
        return !multiplies && recipe.size() > largest ? Optional.of(TOO_VAGUE_WITHOUT_PRODUCTS) : Optional.empty();
    }

    private static Level highestWithSparseValues(Recipe recipe) {
        if (recipe.size() <= LARGEST_WITH_ANY_SPARSE) {
            return Level.EXPERT;
        } else if (!has(recipe, Operation.ADD)) {
            return Level.EASY;
        }
        return recipe.values() == Values.FIBONACCI ? Level.HARD : Level.EXPERT;
    }

    private static boolean canHaveLongCages(Recipe recipe) {
        boolean divides = has(recipe, Operation.DIVIDE) && recipe.values() != Values.PRIMES;
        return (divides || has(recipe, Operation.SUBTRACT))
                && !recipe.hidden()
                && recipe.cageSizes() != CageSizes.PAIRS;
    }

    private static boolean has(Recipe recipe, Operation operation) {
        return recipe.operations().contains(operation);
    }
}
