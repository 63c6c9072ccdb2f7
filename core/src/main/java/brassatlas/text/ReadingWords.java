package brassatlas.text;

import brassatlas.engine.Verdict;
import brassatlas.notation.Refusal;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Puzzle;

/** Why a text could not be read as a puzzle, or its puzzle cannot be played. */
public final class ReadingWords {
    private static final String COPY_AGAIN = " Copy the whole of it again.";

    private ReadingWords() {}

    /** One or two sentences that name the place and the cause. */
    public static String refusal(Refusal refusal) {
        String cause = cause(refusal);
        if (refusal.place() instanceof Refusal.TextLine line) {
            return "Line " + line.number() + ": " + cause;
        } else if (refusal.place() instanceof Refusal.Cell cell) {
            return "Row " + cell.row() + ", column " + cell.column() + ": " + cause;
        }
        return PuzzleWords.capitalized(cause);
    }

    public static String unplayable(Verdict.Unplayable verdict) {
        return switch (verdict) {
            case NO_ANSWER -> "This puzzle has no answer: its clues contradict each other.";
            case SEVERAL_ANSWERS -> "This puzzle has more than one answer.";
            case UNDECIDED -> "We could not decide whether this puzzle has exactly one answer: it takes too much work.";
        };
    }

    private static String cause(Refusal refusal) {
        String quoted = "“" + refusal.subject() + "”";
        String cage = refusal.subject().isEmpty() ? "this cage" : "cage " + refusal.subject();
        int found = refusal.found();
        int expected = refusal.expected();
        return switch (refusal.cause()) {
            case EMPTY -> "there is nothing here to read.";
            case TOO_LONG -> "this is too long to be a puzzle: the limit is " + expected + " characters.";
            case NOT_A_PUZZLE ->
                "no puzzle was found here. A puzzle is a code, a link, a Keen or Mathrax game ID, or a typed grid"
                        + " with its clues.";
            case SEVERAL_PUZZLES -> "this holds more than one puzzle. Open them one at a time.";
            case CODE_CUT_SHORT -> "this puzzle code is cut short." + COPY_AGAIN;
            case CODE_DAMAGED -> "this puzzle code is damaged: a character is wrong, missing or extra." + COPY_AGAIN;
            case CODE_FROM_NEWER_VERSION -> "this puzzle code comes from a newer Brass Atlas. Update, and try again.";
            case RANDOM_SEED ->
                quoted + " is a random seed, not a puzzle. Copy the game ID instead: it has a colon after the size.";
            case ID_CUT_SHORT -> "this game ID is cut short." + COPY_AGAIN;
            case ID_BAD_SYMBOL -> "this game ID has " + quoted + " where it does not belong.";
            case ID_LONG_RUN ->
                "this Keen ID has " + quoted + " among its walls. Keen itself writes and reads y and z differently,"
                        + " so the cages cannot be known.";
            case ID_STRAY_NUMBER ->
                "a number follows this game ID, and may or may not be the end of its last clue. Remove the space or"
                        + " the number.";
            case WALL_COUNT -> "this Keen ID describes " + found + " edges, but its grid has " + expected + ".";
            case CELL_COUNT -> "the givens of this Mathrax ID cover " + tally(found, expected, "cells");
            case CORNER_COUNT -> "the seals of this Mathrax ID cover " + tally(found, expected, "corners");
            case CLUE_COUNT ->
                "this puzzle has " + PuzzleWords.counted(expected, "cage") + " but "
                        + (found == 0 ? "no clues" : PuzzleWords.counted(found, "clue")) + ".";
            case SIZE_OUT_OF_RANGE ->
                "this grid is " + PuzzleWords.size(found) + ". Sizes run from " + PuzzleWords.size(Puzzle.MIN_SIZE)
                        + " to " + PuzzleWords.size(Puzzle.MAX_SIZE) + ".";
            case SIZE_LINE_DIFFERS ->
                "the size is given as " + expected + ", but the grid is " + PuzzleWords.size(found) + ".";
            case ROW_WIDTH -> "this row has " + PuzzleWords.counted(found, "cell") + " and needs " + expected + ".";
            case ROW_COUNT ->
                "the grid that starts here has " + found + " rows of " + expected + " cells, and must be square.";
            case TWO_GRIDS_ROW_COUNT ->
                "there are " + found + " rows. A " + PuzzleWords.size(expected) + " needs " + 2 * expected
                        + " as a Calcudoku (labels, then cage numbers), or " + (2 * expected - 1)
                        + " as a Mathrax (givens, then seals).";
            case BAD_CELL -> quoted + " is neither a cage’s letter nor a given.";
            case BAD_GIVEN -> "a given must be a digit from 1 to " + expected + ", not " + quoted + ".";
            case BAD_CLUE -> quoted + " cannot be read as a cage’s clue, such as 12× or A: 3+.";
            case BAD_SEAL -> quoted + " is not a seal. A seal is a number with +, −, × or ÷, or else E or O.";
            case BAD_CAGE_NUMBER -> quoted + " is not a cage number.";
            case TARGET_TOO_LARGE -> "this target is too large: the limit is " + Clue.MAX_TARGET + ".";
            case UNKNOWN_CAGE -> "there is a clue for " + cage + ", which is not in the grid.";
            case CAGE_WITHOUT_CLUE -> cage + " has no clue.";
            case CAGE_WITH_TWO_CLUES -> cage + " has two clues.";
            case CAGE_IN_PIECES -> cage + " is in " + (found == 2 ? "two" : "" + found) + " pieces.";
            case CAGE_NEEDS_TWO_CELLS ->
                cage + " has " + PuzzleWords.counted(found, "cell") + ", but − and ÷ need exactly two.";
        };
    }

    private static String tally(int found, int expected, String things) {
        return found < expected
                ? "only " + found + " of its " + expected + " " + things + "."
                : "more than its " + expected + " " + things + ".";
    }
}
