package brassatlas.text;

import brassatlas.api.Internal;
import brassatlas.engine.Deal;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Recipe;

/** The words for choosing what to deal, and for a deal that fails. */
public final class DealWords {
    @Internal
    public static final String BEGINNER = "Beginner";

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
        Message message = !Recipe.isOffered(recipe.game(), recipe.size(), recipe.level())
                ? Message.of("We do not make {kind} puzzles. Choose another size or level.")
                : switch (reason) {
                    case NOT_OFFERED ->
                        Message.of(
                                "We cannot make {kind} puzzles with these operations. Allow more, or change the size or level.");
                    case NOT_FOUND ->
                        Message.of(
                                "No {kind} puzzle turned up. Try again, allow more operations, or change the size or level.");
                };
        return message.with("kind", kind(recipe)).text();
    }

    /** Why a run of different puzzles ended early, given its last deal and how many puzzles it made. */
    public static String exhausted(Recipe recipe, Deal last, int made) {
        if (last instanceof Deal.Unmet reason) {
            return unmet(recipe, reason);
        }
        return Message.plural(
                        made,
                        "Only {count} different puzzle turned up: {kind} has few with these operations. Ask for fewer, or for a larger size.",
                        "Only {count} different puzzles turned up: {kind} has few with these operations. Ask for fewer, or for a larger size.")
                .with("kind", kind(recipe))
                .text();
    }

    /** A level's name, or the beginner's tier's. */
    @Internal
    public static String level(Level level, CageSizes cageSizes) {
        return cageSizes == CageSizes.PAIRS ? BEGINNER : PuzzleWords.level(level);
    }

    static String kind(Game game, int size, Level level) {
        return kind(game, size, PuzzleWords.level(level));
    }

    static String kind(Game game, int size, String level) {
        return Message.of("{size} {level} {game}")
                .with("size", PuzzleWords.size(size))
                .with("level", level)
                .with("game", PuzzleWords.game(game))
                .text();
    }

    private static String kind(Recipe recipe) {
        return kind(recipe.game(), recipe.size(), level(recipe.level(), recipe.cageSizes()));
    }
}
