package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules at the top of a worksheet: those that its puzzles need, and no others. */
public final class SheetRuleWords {
    private static final String CAGES = "The digits in each outlined cage make its target, using its sign.";
    private static final String REPEATS = "A cage may repeat a digit, but not in one row or column.";
    private static final String NUMBER_CAGES = "The numbers in each outlined cage make its target, using its sign.";
    private static final String NUMBER_REPEATS = "A cage may repeat a number, but not in one row or column.";
    private static final String HIDDEN = "A ? hides the sign: it may be +, −, × or ÷.";
    private static final String SEALS =
            "Around each circle, both diagonal pairs of digits make its target, using its sign.";
    private static final String EVEN_ODD = "E: all four are even. O: all four are odd.";
    private static final String SUBTRACT = "To subtract (−), start with the larger digit.";
    private static final String DIVIDE = "To divide (÷), start with the larger digit.";
    private static final String SUBTRACT_OR_DIVIDE = "To subtract (−) or divide (÷), start with the larger digit.";
    private static final String EITHER_ORDER = "You may subtract (−) or divide (÷) in either order.";
    private static final String ANY_ORDER =
            "For − and ÷, start with any one number of the cage, and take away or divide by all the others.";
    private static final String ANY_SIZE = "Put 1 to the grid’s size once in every row and column.";
    private static final String ANY_NUMBERS =
            "Put each of a grid’s numbers once in every row and column. They count up from 1, unless they are listed.";

    private SheetRuleWords() {}

    public static String of(List<Puzzle> puzzles, Signs signs) {
        boolean cages = false;
        boolean repeats = false;
        boolean seals = false;
        boolean longCages = false;
        boolean otherValues = false;
        Set<Operation> used = new HashSet<>();
        for (Puzzle puzzle : puzzles) {
            cages |= !puzzle.cages().isEmpty();
            seals |= !puzzle.seals().isEmpty();
            longCages |= puzzle.hasLongCages();
            otherValues |= puzzle.values() != Values.ONE;
            for (Clue clue : puzzle.clues()) {
                used.add(clue.operation());
                repeats |= clue instanceof Cage && clue.cells().size() > 2;
            }
        }
        List<String> rules = new ArrayList<>(List.of(
                lines(puzzles, otherValues),
                !cages ? "" : otherValues ? translated(NUMBER_CAGES) : translated(CAGES),
                !repeats ? "" : otherValues ? translated(NUMBER_REPEATS) : translated(REPEATS),
                used.contains(Operation.HIDDEN) ? translated(HIDDEN) : "",
                seals ? translated(SEALS) : "",
                ownRules(used),
                order(used, longCages, otherValues)));
        rules.removeIf(String::isEmpty);
        return signs.applyTo(Message.sentences(rules));
    }

    /** What is left of a text without any of these rules, whether in the current language or in English. */
    public static String removedFrom(String text) {
        if (text.isEmpty()) {
            return text;
        }
        Translation current = Message.translation();
        List<String> rules = every();
        Message.use(Message.ENGLISH);
        rules.addAll(every());
        Message.use(current);
        String rest = text;
        for (String rule : rules) {
            for (char times : Signs.TIMES) {
                for (char divide : Signs.DIVIDE) {
                    String written = new Signs(times, divide).applyTo(rule);
                    rest = rest.replace(written + " ", "").replace(written, "");
                }
            }
        }
        return rest.trim();
    }

    private static List<String> every() {
        List<String> rules = translated(List.of(
                CAGES,
                REPEATS,
                NUMBER_CAGES,
                NUMBER_REPEATS,
                HIDDEN,
                SEALS,
                EVEN_ODD,
                SUBTRACT,
                DIVIDE,
                SUBTRACT_OR_DIVIDE,
                EITHER_ORDER,
                ANY_ORDER,
                ANY_SIZE,
                ANY_NUMBERS));
        for (Values values : Values.values()) {
            for (int size = Puzzle.MIN_SIZE; size <= Puzzle.LARGEST_SIZE; size++) {
                rules.add(lines(values, size));
            }
        }
        return rules;
    }

    /** For the signs that a pupil does not know from arithmetic. The question mark is explained with the cages. */
    private static String ownRules(Set<Operation> used) {
        List<String> rules = new ArrayList<>();
        for (Operation operation : Operation.values()) {
            String rule = switch (operation) {
                case EVEN, ODD -> translated(EVEN_ODD);
                case ADD, SUBTRACT, MULTIPLY, DIVIDE, HIDDEN -> "";
            };
            if (used.contains(operation) && !rule.isEmpty() && !rules.contains(rule)) {
                rules.add(rule);
            }
        }
        return Message.sentences(rules);
    }

    /** With zero or negatives, a division need not start with the larger number. */
    private static String order(Set<Operation> used, boolean longCages, boolean otherValues) {
        boolean subtracts = used.contains(Operation.SUBTRACT);
        boolean divides = used.contains(Operation.DIVIDE);
        if (!subtracts && !divides) {
            return "";
        } else if (longCages) {
            return translated(ANY_ORDER);
        } else if (otherValues) {
            return translated(EITHER_ORDER);
        }
        return !divides ? translated(SUBTRACT) : subtracts ? translated(SUBTRACT_OR_DIVIDE) : translated(DIVIDE);
    }

    private static String lines(List<Puzzle> puzzles, boolean otherValues) {
        Puzzle first = puzzles.get(0);
        if (Lists.any(puzzles, puzzle -> puzzle.size() != first.size() || puzzle.values() != first.values())) {
            return otherValues ? translated(ANY_NUMBERS) : translated(ANY_SIZE);
        }
        return lines(first.values(), first.size());
    }

    private static String lines(Values values, int size) {
        return values == Values.ONE
                ? translated("Put 1 to {size} once in every row and column.", size)
                : RuleWords.eachOnce(values, size);
    }
}
