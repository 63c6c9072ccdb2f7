package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules at the top of a worksheet: those that its puzzles need, and no others. */
final class SheetRuleWords {
    private static final String CAGES = "The digits in each outlined cage make its target, using its sign.";
    private static final String REPEATS = "A cage may repeat a digit, but not in one row or column.";
    private static final String HIDDEN = "A ? hides the sign: it may be +, −, × or ÷.";
    private static final String SEALS =
            "Around each circle, both diagonal pairs of digits make its target, using its sign.";
    private static final String EVEN_ODD = "E: all four are even. O: all four are odd.";
    private static final String SUBTRACT = "To subtract (−), start with the larger digit.";
    private static final String DIVIDE = "To divide (÷), start with the larger digit.";
    private static final String SUBTRACT_OR_DIVIDE = "To subtract (−) or divide (÷), start with the larger digit.";
    private static final String ANY_ORDER =
            "For − and ÷, start with any one number of the cage, and take away or divide by all the others.";
    private static final String ANY_SIZE = "Put 1 to the grid’s size once in every row and column.";
    private static final String ANY_NUMBERS =
            "Put each number once in every row and column: those beside the grid, or else 1 to its size.";

    private SheetRuleWords() {}

    static String of(List<Puzzle> puzzles, Signs signs) {
        boolean cages = false;
        boolean repeats = false;
        boolean seals = false;
        boolean anyOrder = false;
        Set<Operation> used = new HashSet<>();
        for (Puzzle puzzle : puzzles) {
            cages |= !puzzle.cages().isEmpty();
            seals |= !puzzle.seals().isEmpty();
            anyOrder |= puzzle.hasLongCages() || puzzle.values().value(1) < 1;
            for (Clue clue : puzzle.clues()) {
                used.add(clue.operation());
                repeats |= clue instanceof Cage && clue.cells().size() > 2;
            }
        }
        boolean subtracts = used.contains(Operation.SUBTRACT);
        boolean divides = used.contains(Operation.DIVIDE);
        List<String> rules = new ArrayList<>(List.of(
                cages ? translated(CAGES) : "",
                repeats ? translated(REPEATS) : "",
                used.contains(Operation.HIDDEN) ? translated(HIDDEN) : "",
                seals ? translated(SEALS) : "",
                used.contains(Operation.EVEN) || used.contains(Operation.ODD) ? translated(EVEN_ODD) : "",
                !subtracts && !divides
                        ? ""
                        : anyOrder
                                ? translated(ANY_ORDER)
                                : !divides
                                        ? translated(SUBTRACT)
                                        : subtracts ? translated(SUBTRACT_OR_DIVIDE) : translated(DIVIDE)));
        rules.removeIf(String::isEmpty);
        rules = new ArrayList<>(Message.translated(rules));
        rules.add(0, lines(puzzles));
        return signs.applyTo(Message.sentences(rules));
    }

    /** Other numbers than 1 to N stand beside their grid. */
    private static String lines(List<Puzzle> puzzles) {
        int size = puzzles.get(0).size();
        boolean oneSize = true;
        for (Puzzle puzzle : puzzles) {
            if (puzzle.values() != Values.ONE) {
                return Message.translated(ANY_NUMBERS);
            }
            oneSize &= puzzle.size() == size;
        }
        return oneSize
                ? Message.of("Put 1 to {size} once in every row and column.")
                        .with("size", size)
                        .text()
                : Message.translated(ANY_SIZE);
    }
}
