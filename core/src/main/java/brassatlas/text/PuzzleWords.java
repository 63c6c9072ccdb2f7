package brassatlas.text;

import static brassatlas.text.Message.translated;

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
        return Message.of("{size} {level}")
                .with("size", size(size))
                .with("level", level(level))
                .text();
    }

    /** A cell's name, which other messages take in without bending it. A first letter is raised where it starts a sentence. */
    public static String cell(int size, int cell) {
        return Message.of("row {row}, column {column}")
                .with("row", cell / size + 1)
                .with("column", cell % size + 1)
                .text();
    }

    /** @deprecated A row and a column each have a whole sentence. */
    @Deprecated
    public static String line(Line line) {
        return Message.of(line.axis() == Line.Axis.ROW ? "row {number}" : "column {number}")
                .with("number", line.index() + 1)
                .text();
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
        boolean isSmall = (first >= 'a' && first <= 'z') || (first >= 'à' && first <= 'þ' && first != '÷');
        return isSmall ? (char) (first - 'a' + 'A') + text.substring(1) : text;
    }

    /** Such as "1 move" or "3 moves". */
    public static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /**
     * Such as "2, 3 and 5", where {@code conjunction} is "and".
     *
     * @deprecated A conjunction cannot be translated alone: use a list of {@link Message}.
     */
    @Deprecated
    public static String numbers(List<Integer> numbers, String conjunction) {
        List<String> items = new ArrayList<>();
        for (int number : numbers) {
            items.add(String.valueOf(number));
        }
        return listed(items, conjunction);
    }

    /**
     * Takes strings only: writing out an item of unknown type would keep every class's {@code toString}, at 12 kB.
     *
     * @deprecated A conjunction cannot be translated alone: use a list of {@link Message}.
     */
    @Deprecated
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
