package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** The rules in brief, for the board's own dialog. */
public final class RuleWords {
    public static final String HOW_TO_PLAY = "How to play";

    public static final String KEYS =
            "Arrows move, digits enter, Delete erases, Shift with a digit highlights it. N notes, Z undo, Y redo, H hint, C check, I inspect, P pause, R restart. How to play lists the rest.";

    public static final String BACK_TO_BOARD = "Back to the board";

    private static final String GIVENS = "Green digits are given.";

    private RuleWords() {}

    public static String inOneBreath(Puzzle puzzle) {
        String clues = switch (puzzle.game()) {
            case CALCUDOKU -> translated("In a cage like 5+, the digits add up to 5.");
            case MATHRAX -> translated("Around a seal like 5+, each diagonal pair adds up to 5.");
            case SEALED -> translated("5+ is a cage’s sum, or that of each diagonal pair at a seal.");
        };
        return Message.sentences(List.of(lines(puzzle), clues));
    }

    public static List<String> of(Puzzle puzzle) {
        return rules(puzzle, Message.sentences(List.of(lines(puzzle), translated(GIVENS))));
    }

    public static List<String> onPaper(Puzzle puzzle) {
        return rules(puzzle, lines(puzzle));
    }

    private static List<String> rules(Puzzle puzzle, String first) {
        List<String> rules = new ArrayList<>(List.of(first));
        if (puzzle.game() != Game.MATHRAX) {
            rules.add(
                    translated(
                            "The digits in a cage make its target with its sign, in any order: 12× may be 3 and 4. A ? hides the sign."));
            rules.add(translated("A cage may repeat a digit, but never within one row or column."));
        }
        if (puzzle.game() != Game.CALCUDOKU) {
            rules.add(
                    translated(
                            "Four cells touch a seal, and each diagonal pair of them makes its number: 5+ may be 1 and 4 one way, 2 and 3 the other."));
            rules.add(translated("E means that all four digits are even, and O that all four are odd."));
        }
        if (puzzle.hasLongCages()) {
            rules.add(translated(
                    "In a longer − or ÷ cage, one number, less or divided by all the others, makes the target."));
        }
        rules.add(
                puzzle.values().value(1) > 0
                        ? translated("For − and ÷, take the larger digit first. Every board has one answer.")
                        : translated(
                                "For −, take the larger number first. For ÷ either may come first, but nothing is divided by 0. Every board has one answer."));
        return rules;
    }

    private static String lines(Puzzle puzzle) {
        Values values = puzzle.values();
        int size = puzzle.size();
        if (values.value(size) - values.value(1) == size - 1) {
            return translated("Put {first} to {last} once in every row and column.", values.text(1), values.text(size));
        }
        return eachOnce(values, size);
    }

    static String eachOnce(Values values, int size) {
        return translated(
                "Put {numbers} once in every row and column.", Message.allOf(values.texts(Digits.upTo(size))));
    }
}
