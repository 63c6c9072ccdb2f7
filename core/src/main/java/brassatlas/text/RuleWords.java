package brassatlas.text;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** The rules in brief, for the board's own dialog. */
public final class RuleWords {
    public static final String HOW_TO_PLAY = "How to play";

    public static final String KEYS =
            "Arrows move, digits enter, Delete erases, Shift with a digit highlights it. N notes, Z undo, Y redo, H hint, C check, I inspect, P pause, R restart.";

    private RuleWords() {}

    public static String inOneBreath(Puzzle puzzle) {
        String clues = switch (puzzle.game()) {
            case CALCUDOKU -> "The digits in each cage make its target.";
            case MATHRAX -> "Each seal holds for both its diagonals.";
            case SEALED -> "Cages make their targets; seals hold for both diagonals.";
        };
        return lines(puzzle) + " " + clues;
    }

    public static List<String> of(Puzzle puzzle) {
        return rules(puzzle, " Green digits are given.");
    }

    public static List<String> onPaper(Puzzle puzzle) {
        return rules(puzzle, "");
    }

    private static List<String> rules(Puzzle puzzle, String aboutGivens) {
        List<String> rules = new ArrayList<>(List.of(lines(puzzle) + aboutGivens));
        if (puzzle.game() != Game.MATHRAX) {
            rules.add(
                    "The digits in a cage make its target with its sign, in any order: 12× may be 3 and 4. A ? hides the sign.");
            rules.add("A cage may repeat a digit, but never within one row or column.");
        }
        if (puzzle.game() != Game.CALCUDOKU) {
            rules.add(
                    "A seal holds for each of the two diagonal pairs around it: 5+ may be 1 and 4 one way, 2 and 3 the other.");
            rules.add("E means that all four digits are even, and O that all four are odd.");
        }
        rules.add("For − and ÷, take the larger digit first. Every board has one answer.");
        return rules;
    }

    private static String lines(Puzzle puzzle) {
        return "Put 1 to " + puzzle.size() + " once in every row and column.";
    }
}
