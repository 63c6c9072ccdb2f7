package brassatlas.puzzle;

import java.util.Set;

/**
 * What kind of puzzle to deal.
 *
 * @param operations those that clues may use; cages ignore {@code EVEN} and {@code ODD}
 * @param hidden whether cages hide their operations
 * @param values those of a Calcudoku's cells
 * @param longCages whether some − and ÷ take three cells or more
 */
public record Recipe(
        Game game,
        int size,
        Level level,
        Set<Operation> operations,
        boolean hidden,
        CageSizes cageSizes,
        Values values,
        boolean longCages) {
    /** What "all operations" deals. One more would change what a seed deals, so it needs a preset of its own. */
    public static final Set<Operation> ALL_OPERATIONS = Set.of(
            Operation.ADD, Operation.SUBTRACT, Operation.MULTIPLY, Operation.DIVIDE, Operation.EVEN, Operation.ODD);

    public Recipe {
        operations = Set.copyOf(operations);
    }

    public Recipe withLevel(Level other) {
        return new Recipe(game, size, other, operations, hidden, cageSizes, values, longCages);
    }

    /** Whether this lies beyond the standard games. */
    public boolean isWider() {
        return size > Puzzle.LARGEST_STANDARD_SIZE || needsCalcudoku();
    }

    /** Whether it asks for values or cages that only Calcudoku has. */
    public boolean needsCalcudoku() {
        return values != Values.ONE || longCages || cageSizes == CageSizes.LARGE;
    }

    public static Recipe of(Game game, int size, Level level) {
        return of(game, size, level, ALL_OPERATIONS, false);
    }

    /** With the usual cages and the values 1 to N. */
    public static Recipe of(Game game, int size, Level level, Set<Operation> operations, boolean hidden) {
        return new Recipe(game, size, level, operations, hidden, CageSizes.USUAL, Values.ONE, false);
    }

    /**
     * False where this recipe is known to have no puzzles, or too few to be found within a deal's budget. It costs
     * nothing, so a screen can ask before it offers a choice. Every {@link OperationPreset} that passes can be met.
     */
    public boolean isDealable() {
        if (!isOffered(game, size, level) || Obstacle.to(this).isPresent()) {
            return false;
        }
        boolean adds = operations.contains(Operation.ADD);
        boolean multiplies = operations.contains(Operation.MULTIPLY);
        boolean divides = operations.contains(Operation.DIVIDE);
        boolean hasSumsOrDifferences = adds || operations.contains(Operation.SUBTRACT);
        if (cageSizes == CageSizes.PAIRS) {
            return game == Game.CALCUDOKU && level == Level.EASY && !hidden && (hasSumsOrDifferences || multiplies);
        }
        if (game == Game.MATHRAX) {
            // The only seal that fits a 3×3 is 4+, and at 5×5 the only product is 4×.
            boolean tooFewSeals = size == 5 && level == Level.EXPERT && operations.equals(Set.of(Operation.MULTIPLY));
            return !hidden && !operations.isEmpty() && (size > 3 || adds) && !tooFewSeals;
        }
        if (!hasSumsOrDifferences) {
            // Products and quotients say too much for the top levels, and make too few seals at 5×5.
            boolean tooHard = level.compareTo(game == Game.SEALED ? Level.MEDIUM : Level.EXPERT) > 0;
            return (multiplies || divides) && !tooHard && !(game == Game.SEALED && size == 5);
        }
        // Hidden sums and differences say too little for a large grid.
        boolean tooVague = game == Game.CALCUDOKU && hidden && !multiplies && size >= 8;
        return !tooVague;
    }

    /** Whether we deal this game at this size and level. */
    public static boolean isOffered(Game game, int size, Level level) {
        int smallest = switch (level) {
            case EASY -> 3;
            case MEDIUM -> 4;
            case HARD -> game == Game.MATHRAX ? 5 : 4;
            case EXPERT -> 5;
            case MASTER -> 6;
            case UNRATED -> Integer.MAX_VALUE;
        };
        if (game == Game.SEALED && (size < 5 || level == Level.MASTER)) {
            return false;
        }
        boolean goesLarger = game != Game.SEALED && level != Level.MASTER;
        return size >= smallest && size <= (goesLarger ? Puzzle.LARGEST_SIZE : Puzzle.LARGEST_STANDARD_SIZE);
    }
}
