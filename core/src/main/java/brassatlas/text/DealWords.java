package brassatlas.text;

import brassatlas.engine.Deal;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Recipe;

/** The words for choosing what to deal, and for a deal that fails. */
public final class DealWords {
    private DealWords() {}

    public static String preset(OperationPreset preset) {
        return switch (preset) {
            case ALL -> "All operations";
            case ADD -> "Addition only";
            case ADD_SUBTRACT -> "Addition and subtraction";
            case MULTIPLY -> "Times tables only";
            case MULTIPLY_DIVIDE -> "Multiplication and division";
        };
    }

    public static String unmet(Recipe recipe, Deal.Unmet reason) {
        String kind = kind(recipe);
        if (!Recipe.isOffered(recipe.game(), recipe.size(), recipe.level())) {
            return "We do not make " + kind + " puzzles. Choose another size or level.";
        }
        return switch (reason) {
            case NOT_OFFERED ->
                "We cannot make " + kind + " puzzles with these operations. Allow more, or change the size or level.";
            case NOT_FOUND ->
                "No " + kind + " puzzle turned up. Try again, allow more operations, or change the size or level.";
        };
    }

    /** Why a run of different puzzles ended early, given its last deal and how many puzzles it made. */
    public static String exhausted(Recipe recipe, Deal last, int made) {
        if (last instanceof Deal.Unmet reason) {
            return unmet(recipe, reason);
        }
        return "Only " + PuzzleWords.counted(made, "different puzzle") + " turned up: " + kind(recipe)
                + " has few with these operations. Ask for fewer, or for a larger size.";
    }

    static String kind(Game game, int size, Level level) {
        return PuzzleWords.sizeAndLevel(size, level) + " " + PuzzleWords.game(game);
    }

    private static String kind(Recipe recipe) {
        return kind(recipe.game(), recipe.size(), recipe.level());
    }
}
