package brassatlas.puzzle;

import java.util.Set;

/**
 * What kind of puzzle to deal.
 *
 * @param operations those that clues may use; cages ignore {@code EVEN} and {@code ODD}
 * @param hidden whether cages hide their operations
 */
public record Recipe(Game game, int size, Level level, Set<Operation> operations, boolean hidden) {
    public static final Set<Operation> ALL_OPERATIONS = Set.of(
            Operation.ADD, Operation.SUBTRACT, Operation.MULTIPLY, Operation.DIVIDE, Operation.EVEN, Operation.ODD);

    public Recipe {
        operations = Set.copyOf(operations);
    }

    public static Recipe of(Game game, int size, Level level) {
        return new Recipe(game, size, level, ALL_OPERATIONS, false);
    }

    /**
     * False where we know that this recipe cannot be met. It costs nothing, so a screen can ask before it offers a
     * choice.
     */
    public boolean isDealable() {
        boolean arithmetic = false;
        for (Operation operation : Operation.ARITHMETIC) {
            arithmetic |= operations.contains(operation);
        }
        return isOffered(game, size, level) && (game == Game.MATHRAX ? !hidden && !operations.isEmpty() : arithmetic);
    }

    /** Whether we deal this game at this size and level. */
    public static boolean isOffered(Game game, int size, Level level) {
        int smallest = switch (level) {
            case EASY -> 3;
            case MEDIUM -> 4;
            case HARD -> game == Game.MATHRAX ? 5 : 4;
            case EXPERT -> 5;
            case MASTER -> game == Game.MATHRAX ? 6 : 9;
            case UNRATED -> Integer.MAX_VALUE;
        };
        if (game == Game.SEALED && (size < 5 || level == Level.MASTER)) {
            return false;
        }
        return size >= smallest && size <= Puzzle.MAX_SIZE;
    }
}
