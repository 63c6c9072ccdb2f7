package brassatlas.text;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** The names of games, levels, cells, lines and clues, shared by every screen. */
public final class PuzzleWords {
    private PuzzleWords() {}

    public static String game(Game game) {
        return switch (game) {
            case CALCUDOKU -> "Calcudoku";
            case MATHRAX -> "Mathrax";
            case SEALED -> "Sealed cages";
        };
    }

    public static String level(Level level) {
        return switch (level) {
            case EASY -> "Easy";
            case MEDIUM -> "Medium";
            case HARD -> "Hard";
            case EXPERT -> "Expert";
            case MASTER -> "Master";
            case UNRATED -> "Unrated";
        };
    }

    public static String size(int size) {
        return size + "×" + size;
    }

    public static String sizeAndLevel(int size, Level level) {
        return size(size) + " " + level(level);
    }

    public static String cell(int size, int cell) {
        return "row " + (cell / size + 1) + ", column " + (cell % size + 1);
    }

    public static String line(Line line) {
        return (line.axis() == Line.Axis.ROW ? "row " : "column ") + (line.index() + 1);
    }

    public static String sign(Operation operation) {
        return switch (operation) {
            case ADD -> "+";
            case SUBTRACT -> "−";
            case MULTIPLY -> "×";
            case DIVIDE -> "÷";
            case HIDDEN -> "?";
            case EVEN -> "E";
            case ODD -> "O";
        };
    }

    /** A clue as the board shows it, such as {@code 12×}, {@code (−3)+} or {@code E}. */
    public static String label(Clue clue) {
        return (clue.operation().hasTarget() ? Values.termText(clue.target()) : "") + sign(clue.operation());
    }

    public static String capitalized(String text) {
        char first = text.charAt(0);
        // Character.toUpperCase would add the Unicode tables to the download.
        return first >= 'a' && first <= 'z' ? (char) (first - 'a' + 'A') + text.substring(1) : text;
    }

    /** Such as "1 move" or "3 moves". */
    public static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Such as "2, 3 and 5", where {@code conjunction} is "and". */
    public static String numbers(List<Integer> numbers, String conjunction) {
        List<String> items = new ArrayList<>();
        for (int number : numbers) {
            items.add(String.valueOf(number));
        }
        return listed(items, conjunction);
    }

    /** Takes strings only: writing out an item of unknown type would keep every class's {@code toString}, at 12 kB. */
    public static String listed(List<String> items, String conjunction) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                text.append(i == items.size() - 1 ? " " + conjunction + " " : ", ");
            }
            text.append(items.get(i));
        }
        return text.toString();
    }
}
