package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** A clue's rule, with its own numbers. */
public final class ClueWords {
    public static final String FALLING = "North-west and south-east";
    public static final String RISING = "North-east and south-west";

    private ClueWords() {}

    public static String rule(Clue clue) {
        return (clue instanceof Cage cage ? cageRule(cage) : sealRule(clue))
                .with("target", Values.numberText(clue.target()))
                .text();
    }

    /** One diagonal as it stands, such as "4 + ? = 9". A digit is 0 while its cell is empty. */
    public static String pair(Seal seal, int a, int b) {
        if (!seal.operation().hasTarget()) {
            return Message.allOf(List.of(shown(a), shown(b)));
        }
        if (seal.operation().needsTwoCells() && (a == 0) != (b == 0)) {
            // It is not yet known which of the two is the larger.
            return translated("{number} and ? make {label}", a + b, PuzzleWords.label(seal));
        }
        boolean swap = seal.operation().needsTwoCells() && b > a;
        String sum = shown(swap ? b : a) + " " + PuzzleWords.sign(seal.operation()) + " " + shown(swap ? a : b);
        return a != 0 && b != 0 && !seal.operation().holds(seal.target(), a, b)
                ? translated("{sum} is not {target}", sum, seal.target())
                : sum + " = " + seal.target();
    }

    /** A combination as its numbers and signs in turn, such as 6, ÷ and 2; a plain list where signs would mislead. */
    public static List<String> terms(Clue clue, List<Integer> rising) {
        Operation operation = clue.operation();
        boolean signed = operation.hasTarget()
                && operation != Operation.HIDDEN
                && clue.values().value(1) > 0;
        List<String> terms = new ArrayList<>();
        for (int i = 0; i < rising.size(); i++) {
            terms.add(signed ? PuzzleWords.sign(operation) : ", ");
            terms.add(clue.values().text(rising.get(signed && operation.needsTwoCells() ? rising.size() - 1 - i : i)));
        }
        return terms.subList(1, terms.size());
    }

    /** All that the inspection of a seal shows, for a screen reader. */
    public static String inspected(Seal seal, Grid digits) {
        int[] held = digits.digitsAt(seal.cells());
        return translated(
                "Seal {seal}, south-east of row {row}, column {column}. {rule} North-west and south-east: {falling}. North-east and south-west: {rising}.",
                BoardWords.spoken(seal),
                seal.firstCell() / digits.size() + 1,
                seal.firstCell() % digits.size() + 1,
                rule(seal),
                pair(seal, held[0], held[3]),
                pair(seal, held[1], held[2]));
    }

    private static String shown(int digit) {
        return digit == 0 ? "?" : String.valueOf(digit);
    }

    private static Message sealRule(Clue seal) {
        return switch (seal.operation()) {
            case ADD -> Message.of("Each diagonal pair adds up to {target}.");
            case SUBTRACT ->
                seal.target() == 0
                        ? Message.of("Each diagonal pair is one number twice.")
                        : Message.of("Each diagonal pair differs by {target}.");
            case MULTIPLY -> Message.of("Each diagonal pair multiplies to {target}.");
            case DIVIDE, HIDDEN -> Message.of("In each diagonal pair, the larger divided by the smaller is {target}.");
            case EVEN -> Message.of("All four numbers are even.");
            case ODD -> Message.of("All four numbers are odd.");
        };
    }

    private static Message cageRule(Cage cage) {
        return switch (cage.operation()) {
            case ADD -> Message.of("Its numbers add up to {target}.");
            case SUBTRACT ->
                cage.isLong()
                        ? Message.of("One number, less all the others, is {target}.")
                        : Message.of("Its numbers differ by {target}.");
            case MULTIPLY -> Message.of("Its numbers multiply to {target}.");
            case DIVIDE ->
                cage.isLong()
                        ? Message.of("One number, divided by all the others, is {target}.")
                        : Message.of("One number divided by the other is {target}.");
            case HIDDEN, EVEN, ODD ->
                cage.cells().size() == 2
                        ? Message.of("Its numbers make {target} by +, −, × or ÷.")
                        : Message.of("Its numbers make {target} by + or ×.");
        };
    }
}
