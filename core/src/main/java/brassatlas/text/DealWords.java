package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.proof.Deal;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Obstacle;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.store.Finishes;

/** The words for choosing what to deal, and for a deal that fails. */
public final class DealWords {
    public static final String BEGINNER = "Beginner";

    private DealWords() {}

    public static String preset(OperationPreset preset) {
        return translated(
                switch (preset) {
                    case ALL -> "All operations";
                    case ADD -> "Addition only";
                    case ADD_SUBTRACT -> "Addition and subtraction";
                    case MULTIPLY -> "Times tables only";
                    case MULTIPLY_DIVIDE -> "Multiplication and division";
                });
    }

    public static String unmet(Recipe recipe, Deal.Unmet reason) {
        Message message = !Recipe.isOffered(recipe.game(), recipe.size(), recipe.level())
                ? Message.of("We do not make {kind} puzzles. Choose another size or level.")
                : switch (reason) {
                    case NOT_OFFERED ->
                        Obstacle.to(recipe)
                                .map(DealWords::obstacle)
                                .orElse(
                                        Message.of(
                                                "We cannot make {kind} puzzles with these operations. Allow more, or change the size or level."));
                    case NOT_FOUND ->
                        Message.of(
                                "No {kind} puzzle turned up. Try again, allow more operations, or change the size or level.");
                };
        return message.with("kind", kind(recipe)).text();
    }

    private static Message obstacle(Obstacle obstacle) {
        return switch (obstacle) {
            case NOT_CALCUDOKU -> Message.of("Only Calcudoku has other numbers, and longer or larger cages.");
            case SAME_AS_STANDARD -> Message.of("At this size, those are the usual numbers. Choose a larger size.");
            case VALUES_TOO_TELLING -> Message.of("These numbers give too much away for {kind}. Choose a lower level.");
            case NO_SIGN_FOR_LONG_CAGES ->
                Message.of("Longer cages need a − or ÷ that shows, and no prime divides another.");
            case NO_ROOM_FOR_LARGE_CAGES -> Message.of("Large cages need + or ×, and a board of 5×5 or more.");
            case TOO_VAGUE_WITHOUT_PRODUCTS -> Message.of("A board this large needs × among its operations.");
        };
    }

    /** Why a run of different puzzles ended early, given its last deal and how many puzzles it made. */
    public static String exhausted(Recipe recipe, Deal last, int made) {
        if (last instanceof Deal.Unmet reason) {
            return unmet(recipe, reason);
        }
        return counted(
                made,
                "Only {count} different puzzle turned up: {kind} has few with these operations. Ask for fewer, or for a larger size.",
                "Only {count} different puzzles turned up: {kind} has few with these operations. Ask for fewer, or for a larger size.",
                kind(recipe));
    }

    /** A level's name, or the beginner's tier's. */
    public static String level(Level level, CageSizes cageSizes) {
        return cageSizes == CageSizes.PAIRS ? translated(BEGINNER) : PuzzleWords.level(level);
    }

    /** Where one puzzle is named, so that a beginner's is called the same everywhere. */
    public static String level(Puzzle puzzle, Level level) {
        return level(level, CageSizes.of(puzzle, level));
    }

    public static String kind(Puzzle puzzle, Level level) {
        return kind(puzzle.game(), puzzle.size(), level(puzzle, level));
    }

    public static String sizeAndLevel(Puzzle puzzle, Level level) {
        return sizeAndLevel(Finishes.Kind.of(puzzle, level));
    }

    public static String sizeAndLevel(Finishes.Kind kind) {
        return translated(
                "{size} {level}",
                PuzzleWords.size(kind.size()),
                level(kind.level(), kind.beginner() ? CageSizes.PAIRS : CageSizes.USUAL));
    }

    private static String kind(Game game, int size, String level) {
        return translated("{size} {level} {game}", PuzzleWords.size(size), level, PuzzleWords.game(game));
    }

    /** Such as "4×4 Beginner Calcudoku". */
    public static String kind(Recipe recipe) {
        return kind(recipe.game(), recipe.size(), level(recipe.level(), recipe.cageSizes()));
    }
}
