package brassatlas.text;

import brassatlas.engine.Hint;
import brassatlas.proof.Candidates;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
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
            default -> false;
        };
    }

    /**
     * The sentences for a miss.
     *
     * @param survivor a digit that the move would remove, and the technique does not
     * @param answer the cell's digit in the finished grid
     */
    public List<String> explain(Hint.Conclusion move, int survivor, int answer) {
        if (move.kind() == Hint.Kind.REMOVE_NOTE) {
            return List.of(
                    whyItStays(move.cell(), survivor),
                    survivor == answer
                            ? "So the " + survivor + " has to stay."
                            : "The " + survivor + " will go later, but this technique cannot remove it now.");
        }
        String reason = technique == Technique.ONLY_PLACE
                ? otherPlaces(move.cell(), move.digit())
                : whyItStays(move.cell(), survivor);
        return List.of(
                reason, "So this cell could still be " + survivor + ", and " + move.digit() + " would be a guess.");
    }

    private String whyItStays(int cell, int digit) {
        int size = puzzle.size();
        String row = PuzzleWords.line(Line.row(cell / size));
        String column = PuzzleWords.line(Line.column(cell % size));
        String noun = TechniqueWords.clueNoun(puzzle.game());
        String with = "With " + Phrases.one(digit) + " here, ";
        return switch (technique) {
            case ONLY_CANDIDATE -> "Neither " + row + " nor " + column + " has " + Phrases.one(digit) + " yet.";
            case ONLY_PLACE -> "No other digit has its last place in " + row + " or " + column + " in this cell.";
            case ORIGINAL_COMBINATIONS -> filling(cell, digit, Candidates.of(Candidates.settled(size, candidates)));
            case CURRENT_COMBINATIONS -> filling(cell, digit, candidates.clone());
            case LINE_ARRANGEMENTS ->
                with + "every other digit still finds a place in " + row + " and in " + column + ".";
            case CLUE_CLAIMS_DIGIT ->
                "No other " + noun + " is sure to put " + Phrases.one(digit) + " in " + row + " or " + column + ".";
            case LINE_CLAIMS_DIGIT ->
                puzzle.cluesAt(cell).isEmpty()
                        ? noClue()
                        : with + "its " + noun + " can still give each line the digits that it needs.";
            case LINE_SUM ->
                with + "every row and column can still reach its sum, alone and with one or two neighbours.";
            case LINE_PRODUCT ->
                with + "every row and column can still reach its product, alone and with one or two neighbours.";
            case CROSSING_LINES ->
                "No set of rows takes the " + digit + " of " + column + ", and no set of columns takes the " + digit
                        + " of " + row + ".";
            case CLUE_PAIR ->
                puzzle.cluesAt(cell).isEmpty()
                        ? noClue()
                        : with + "its " + noun + " still leaves each neighbour a way to be filled.";
            case TRIAL -> with + "the other techniques come to a halt, and nothing breaks.";
        };
    }

    private String otherPlaces(int cell, int digit) {
        int size = puzzle.size();
        List<String> clauses = new ArrayList<>();
        for (Line line : List.of(Line.row(cell / size), Line.column(cell % size))) {
            int places = Candidates.places(candidates, line.cells(size), Digits.of(digit))
                    .size();
            clauses.add(PuzzleWords.line(line) + " has " + Phrases.number(places));
        }
        return Phrases.sentence(clauses.get(0) + " places for " + Phrases.one(digit) + ", and " + clauses.get(1));
    }

    /** One way in which each of the cell's clues can be filled with the digit there. */
    private String filling(int cell, int digit, int[] premises) {
        premises[cell] = Digits.of(digit);
        List<String> clauses = new ArrayList<>();
        for (Clue clue : puzzle.cluesAt(cell)) {
            List<Integer> said = clue instanceof Seal seal ? List.of(cell, seal.opposite(cell)) : clue.cells();
            List<List<Integer>> way =
                    Fillings.of(clue, said, puzzle.size(), premises).subList(0, 1);
            clauses.add(Phrases.clue(clue) + " can still have "
                    + (clue.operation().hasTarget() ? Fillings.arithmetic(clue, way) : Fillings.plain(way)));
        }
        return clauses.isEmpty()
                ? noClue()
                : "With " + Phrases.one(digit) + " here, " + PuzzleWords.listed(clauses, "and") + ".";
    }

    private static String noClue() {
        return "No seal touches this cell.";
    }
}
