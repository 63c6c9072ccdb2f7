package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.api.Internal;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** A clue's rule, with its own numbers. */
public final class ClueWords {
    public static final String FALLING = "North-west and south-east";
    public static final String RISING = "North-east and south-west";

    private ClueWords() {}

    public static String rule(Clue clue) {
        return clue instanceof Seal ? sealRule(clue) : cageRule(clue);
    }

    /** One diagonal as it stands, such as "4 + ? = 9". A digit is 0 while its cell is empty. */
    public static String pair(Seal seal, int a, int b) {
        if (!seal.operation().hasTarget()) {
            return shown(a) + " and " + shown(b);
        }
        if (seal.operation().needsTwoCells() && (a == 0) != (b == 0)) {
            // It is not yet known which of the two is the larger.
            return shown(a + b) + " and ? make " + PuzzleWords.label(seal);
        }
        boolean swap = seal.operation().needsTwoCells() && b > a;
        boolean fails = a != 0 && b != 0 && !seal.operation().holds(seal.target(), a, b);
        String sum = shown(swap ? b : a) + " " + PuzzleWords.sign(seal.operation()) + " " + shown(swap ? a : b);
        return sum + (fails ? " is not " : " = ") + seal.target();
    }

    /** A combination as its numbers and signs in turn, such as 6, ÷ and 2. */
    @Internal
    public static List<String> terms(Clue clue, List<Integer> rising) {
        Operation operation = clue.operation();
        String sign = operation.hasTarget() && operation != Operation.HIDDEN ? PuzzleWords.sign(operation) : ", ";
        List<String> terms = new ArrayList<>();
        for (int i = 0; i < rising.size(); i++) {
            terms.add(sign);
            terms.add(clue.values().text(rising.get(operation.needsTwoCells() ? rising.size() - 1 - i : i)));
        }
        return terms.subList(1, terms.size());
    }

    /** All that the inspection of a seal shows, for a screen reader. */
    public static String inspected(Seal seal, Grid digits) {
        int[] held = digits.digitsAt(seal.cells());
        return "Seal " + BoardWords.spoken(seal) + ", south-east of "
                + PuzzleWords.cell(digits.size(), seal.firstCell()) + ". " + rule(seal) + " " + translated(FALLING)
                + ": "
                + pair(seal, held[0], held[3]) + ". " + translated(RISING) + ": " + pair(seal, held[1], held[2]) + ".";
    }

    private static String shown(int digit) {
        return digit == 0 ? "?" : String.valueOf(digit);
    }

    private static String sealRule(Clue seal) {
        int target = seal.target();
        return switch (seal.operation()) {
            case ADD -> "Each diagonal pair adds up to " + target + ".";
            case SUBTRACT ->
                target == 0
                        ? "Each diagonal pair is one digit twice."
                        : "Each diagonal pair differs by " + target + ".";
            case MULTIPLY -> "Each diagonal pair multiplies to " + target + ".";
            case DIVIDE, HIDDEN -> "In each diagonal pair, the larger digit divided by the smaller is " + target + ".";
            case EVEN -> "All four digits are even.";
            case ODD -> "All four digits are odd.";
        };
    }

    private static String cageRule(Clue cage) {
        int target = cage.target();
        String digits = "Its digits ";
        return switch (cage.operation()) {
            case ADD -> digits + "add up to " + target + ".";
            case SUBTRACT -> digits + "differ by " + target + ".";
            case MULTIPLY -> digits + "multiply to " + target + ".";
            case DIVIDE -> "The larger digit divided by the smaller is " + target + ".";
            case HIDDEN, EVEN, ODD ->
                digits + "make " + target + (cage.cells().size() == 2 ? " by +, −, × or ÷." : " by + or ×.");
        };
    }
}
