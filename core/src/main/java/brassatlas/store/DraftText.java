package brassatlas.store;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A draft as one line: the size, the givens, and then a word for each cage ({@code c,*,12,0,1,5}), outline
 * ({@code o,2,3}) and seal ({@code s,+,7,0}), after any other set of values ({@code v,primes}). Drafts are stored this way, so the form may only grow.
 */
public final class DraftText {
    private DraftText() {}

    public static String write(Draft draft) {
        StringBuilder line =
                new StringBuilder(draft.size() + " " + draft.givens().toString());
        if (draft.values() != Values.ONE) {
            line.append(" v,").append(draft.values().id());
        }
        for (Cage cage : draft.cages()) {
            appendCells(line.append(" c").append(label(cage)), cage.cells());
        }
        for (List<Integer> outline : draft.outlines()) {
            appendCells(line.append(" o"), outline);
        }
        for (Seal seal : draft.seals()) {
            appendCells(line.append(" s").append(label(seal)), List.of(seal.firstCell()));
        }
        return line.toString();
    }

    /** Empty for anything that is not a draft's text. */
    public static Optional<Draft> read(String line) {
        try {
            return Optional.of(read(new Fields(line, ' ')));
        } catch (MalformedException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    private static Draft read(Fields words) {
        int size = words.below(Puzzle.LARGEST_SIZE + 1);
        Grid givens = Grid.parse(size, words.text());
        List<Cage> cages = new ArrayList<>();
        List<List<Integer>> outlines = new ArrayList<>();
        List<Seal> seals = new ArrayList<>();
        Values values = Values.ONE;
        while (words.hasMore()) {
            Fields word = new Fields(words.text(), ',');
            switch (word.text()) {
                case "v" -> values = word.parsed(Values::withId);
                case "c" -> cages.add(new Cage(operation(word), target(word.text()), cells(word), values));
                case "o" -> outlines.add(cells(word));
                case "s" -> seals.add(seal(size, word));
                default -> throw new MalformedException();
            }
        }
        return new Draft(givens, cages, outlines, seals, values);
    }

    private static Seal seal(int size, Fields word) {
        Operation operation = operation(word);
        int target = word.number();
        return Seal.at(size, word.number(), operation, target);
    }

    private static int target(String text) {
        boolean negative = text.startsWith("-");
        return new Fields(text.substring(negative ? 1 : 0), ',').number() * (negative ? -1 : 1);
    }

    private static Operation operation(Fields word) {
        String sign = word.text();
        Operation operation = sign.length() == 1 ? Operation.typedAs(sign.charAt(0)) : null;
        if (operation == null || operation.sign() != sign.charAt(0)) {
            throw new MalformedException();
        }
        return operation;
    }

    private static List<Integer> cells(Fields word) {
        List<Integer> cells = new ArrayList<>();
        do {
            cells.add(word.number());
        } while (word.hasMore());
        return List.copyOf(cells);
    }

    private static String label(Clue clue) {
        return "," + clue.operation().sign() + "," + clue.target();
    }

    private static void appendCells(StringBuilder line, List<Integer> cells) {
        for (int cell : cells) {
            line.append(',').append(cell);
        }
    }
}
