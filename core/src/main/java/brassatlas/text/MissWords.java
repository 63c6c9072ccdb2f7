package brassatlas.text;

import brassatlas.proof.Candidates;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.proof.Way;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** Why a drill's technique does not justify a move: it shows the candidate that the technique leaves standing. */
public final class MissWords {
    private final Puzzle puzzle;
    private final int[] candidates;
    private final Technique technique;

    public MissWords(Puzzle puzzle, int[] candidates, Technique technique) {
        this.puzzle = puzzle;
        this.candidates = candidates.clone();
        this.technique = technique;
    }

    /** Whether the reason is found in the cell's clues, and not along its lines. */
    public static boolean isAboutClues(Technique technique) {
        return switch (technique) {
            case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS, LINE_CLAIMS_DIGIT, CLUE_PAIR -> true;
            case ONLY_CANDIDATE,
                    ONLY_PLACE,
                    LINE_ARRANGEMENTS,
                    CLUE_CLAIMS_DIGIT,
                    LINE_SUM,
                    LINE_PRODUCT,
                    CROSSING_LINES,
                    TRIAL -> false;
        };
    }

    /**
     * The sentences for a miss.
     *
     * @param survivor a digit that the move would remove, and the technique does not
     * @param answer the cell's digit in the finished grid
     */
    public List<String> explain(Hint.Conclusion move, int survivor, int answer) {
        boolean removes = move.kind() == Hint.Kind.REMOVE_NOTE;
        int cell = move.cell();
        Message reason = !removes && technique == Technique.ONLY_PLACE
                ? otherPlaces(cell, move.digit())
                : whyItStays(cell, survivor);
        Message result = !removes
                ? Message.of("So this cell could still be {value}, and {guess} would be a guess.")
                : survivor == answer
                        ? Message.of("So the {value} has to stay.")
                        : Message.of("The {value} will go later, but this technique cannot remove it now.");
        return Lists.map(
                List.of(reason, result),
                message -> message.with("value", puzzle.values().text(survivor))
                        .with("guess", puzzle.values().text(move.digit()))
                        .with("row", cell / puzzle.size() + 1)
                        .with("column", cell % puzzle.size() + 1)
                        .text());
    }

    private Message whyItStays(int cell, int digit) {
        if (isAboutClues(technique) && puzzle.cluesAt(cell).isEmpty()) {
            return Message.of("No seal touches this cell.");
        }
        return switch (technique) {
            case ONLY_CANDIDATE -> Message.of("Neither row {row} nor column {column} has its {value} yet.");
            case ONLY_PLACE ->
                Message.of("No other digit has its last place in row {row} or column {column} in this cell.");
            case ORIGINAL_COMBINATIONS ->
                filling(cell, digit, Candidates.of(Candidates.settled(puzzle.size(), candidates)));
            case CURRENT_COMBINATIONS -> filling(cell, digit, candidates.clone());
            case LINE_ARRANGEMENTS ->
                Message.of(
                        "With {value} here, every other digit still finds a place in row {row} and in column {column}.");
            case CLUE_CLAIMS_DIGIT ->
                Message.of("No other clue is sure to put {value} in row {row} or column {column}.");
            case LINE_CLAIMS_DIGIT ->
                Message.of("With {value} here, its clue can still give each line the digits that it needs.");
            case LINE_SUM ->
                Message.of(
                        "With {value} here, every row and column can still reach its sum, alone and with one or two neighbours.");
            case LINE_PRODUCT ->
                Message.of(
                        "With {value} here, every row and column can still reach its product, alone and with one or two neighbours.");
            case CROSSING_LINES ->
                Message.of(
                        "No set of rows takes the {value} of column {column}, and no set of columns takes the {value} of row {row}.");
            case CLUE_PAIR -> Message.of("With {value} here, its clue still leaves each neighbour a way to be filled.");
            case TRIAL -> Message.of("With {value} here, the other techniques come to a halt, and nothing breaks.");
        };
    }

    private Message otherPlaces(int cell, int digit) {
        int size = puzzle.size();
        return Message.of("The {guess} has {inRow} places in row {row}, and {inColumn} in column {column}.")
                .with(
                        "inRow",
                        Candidates.places(candidates, Line.row(cell / size).cells(size), Digits.of(digit))
                                .size())
                .with(
                        "inColumn",
                        Candidates.places(candidates, Line.column(cell % size).cells(size), Digits.of(digit))
                                .size());
    }

    /** One way in which each of the cell's clues can be filled with the digit there. */
    private Message filling(int cell, int digit, int[] premises) {
        premises[cell] = Digits.of(digit);
        List<String> ways = new ArrayList<>();
        for (Clue clue : puzzle.cluesAt(cell)) {
            List<Integer> said = clue instanceof Seal seal ? List.of(cell, seal.opposite(cell)) : clue.cells();
            List<Integer> values = new ArrayList<>();
            Combinations.forEach(clue, puzzle.size(), premises, Combinations.BUDGET, digits -> {
                for (int i = values.size(); i < said.size(); i++) {
                    values.add(puzzle.values().value(digits[clue.cells().indexOf(said.get(i))]));
                }
            });
            values.sort((a, b) -> clue.operation().needsTwoCells() ? b - a : a - b);
            ways.add(SumWords.way(new Way(clue.operation(), values)));
        }
        return Message.plural(
                        ways.size(),
                        "With {value} here, its clue can still be met by {ways}.",
                        "With {value} here, its clues can still be met by {ways}.")
                .with("ways", Message.allOf(ways));
    }
}
