package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Values;

/** The names of games, levels, cells, lines and clues, shared by every screen. */
public final class PuzzleWords {
    private PuzzleWords() {}

    public static String game(Game game) {
        return translated(
                switch (game) {
                    case CALCUDOKU -> "Calcudoku";
                    case MATHRAX -> "Mathrax";
                    case SEALED -> "Sealed cages";
                });
    }

    public static String level(Level level) {
        return translated(
                switch (level) {
                    case EASY -> "Easy";
                    case MEDIUM -> "Medium";
                    case HARD -> "Hard";
                    case EXPERT -> "Expert";
                    case MASTER -> "Master";
                    case UNRATED -> "Unrated";
                });
    }

    public static String size(int size) {
        return size + "×" + size;
    }

    public static String sizeAndLevel(int size, Level level) {
        return translated("{size} {level}", size(size), level(level));
    }

    /** A cell's name, which other messages take in without bending it. A first letter is raised where it starts a sentence. */
    public static String cell(int size, int cell) {
        return translated("row {row}, column {column}", cell / size + 1, cell % size + 1);
    }

    public static String sign(Operation operation) {
        return String.valueOf(operation.printed());
    }

    /** A clue as the board shows it, such as {@code 12×}, {@code (−3)+} or {@code E}. */
    public static String label(Clue clue) {
        return (clue.operation().hasTarget() ? Values.termText(clue.target()) : "") + sign(clue.operation());
    }

    public static String capitalized(String text) {
        char first = text.charAt(0);
        // Character.toUpperCase would add the Unicode tables to the download.
        boolean isSmall = (first >= 'a' && first <= 'z') || (first >= 'à' && first <= 'þ' && first != '÷');
        return isSmall ? (char) (first - 'a' + 'A') + text.substring(1) : text;
    }
}
