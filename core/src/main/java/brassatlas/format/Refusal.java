package brassatlas.format;

import brassatlas.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a text holds no puzzle, and where.
 *
 * @param line of the text; like the row and column of the puzzle, it counts from 1 and is 0 where it does not apply
 * @param subject the cage's name or the piece of text at fault; empty where there is none
 * @param found what was counted, for the causes that compare two numbers
 * @param expected what should have been
 * @param readings the puzzles that the text may equally mean, for its owner to choose from; mostly empty
 */
public record Refusal(
        Cause cause, int line, int row, int column, String subject, int found, int expected, List<Puzzle> readings)
        implements Reading {
    private static final int LONGEST_SUBJECT = 24;

    /** More boards than this are no help to someone who must pick one. */
    private static final int MOST_READINGS = 12;

    /** What is wrong. */
    public enum Cause {
        EMPTY,
        TOO_LONG,
        NOT_A_PUZZLE,
        PICTURE,
        PDF,
        DOCUMENT,
        MARKUP,
        NOT_UTF_8,
        SEVERAL_PUZZLES,
        CODE_CUT_SHORT,
        CODE_DAMAGED,
        CODE_FROM_NEWER_VERSION,
        RANDOM_SEED,
        ID_CUT_SHORT,
        ID_BAD_SYMBOL,
        ID_LONG_RUN,
        ID_STRAY_NUMBER,
        WALL_COUNT,
        CELL_COUNT,
        CORNER_COUNT,
        CLUE_COUNT,
        SIZE_OUT_OF_RANGE,
        SIZE_LINE_DIFFERS,
        ROW_WIDTH,
        ROW_COUNT,
        TWO_GRIDS_ROW_COUNT,
        SEAL_ROW_COUNT,
        BAD_CELL,
        BAD_GIVEN,
        BAD_CLUE,
        BAD_SEAL,
        BAD_CAGE_NUMBER,
        TARGET_TOO_LARGE,
        UNKNOWN_CAGE,
        CAGE_WITHOUT_CLUE,
        CAGE_WITH_TWO_CLUES,
        CAGE_IN_PIECES,
        CAGE_NEEDS_TWO_CELLS,
        CELL_OUTSIDE,
        CELL_LISTED_TWICE,
        CELL_NOT_LISTED,
        GRIDS_UNCLEAR,
        TARGETS_UNCLEAR,
        SAVE_OF_ANOTHER_GAME,
        LINK_WITHOUT_CLUES,
        UNKNOWN_VALUES,
        VALUE_COUNT,
        VALUES_WITH_SEALS,
        GIVEN_NOT_A_VALUE,
        NEGATIVE_WITHOUT_SIGN
    }

    public static Refusal of(Cause cause) {
        return new Refusal(cause, 0, 0, 0, "", 0, 0, List.of());
    }

    public Refusal counting(int newFound, int newExpected) {
        return new Refusal(cause, line, row, column, subject, newFound, newExpected, readings);
    }

    public Refusal onLine(int number) {
        return new Refusal(cause, number, row, column, subject, found, expected, readings);
    }

    Refusal atCell(int size, int cell) {
        return new Refusal(cause, line, cell / size + 1, cell % size + 1, subject, found, expected, readings);
    }

    Refusal about(String text) {
        String shown = text.length() > LONGEST_SUBJECT ? text.substring(0, LONGEST_SUBJECT) + "…" : text;
        return new Refusal(cause, line, row, column, shown, found, expected, readings);
    }

    /** Whether the text's form is known for sure: it was read, or has more readings than one. */
    static boolean isSettled(@Nullable Reading reading) {
        return reading instanceof Refusal refusal ? !refusal.readings.isEmpty() : reading != null;
    }

    /** The puzzle, where the text has only this one reading; otherwise this refusal, which offers them. */
    Reading unlessOne(List<Puzzle> puzzles) {
        List<Puzzle> offered = puzzles.size() > MOST_READINGS ? List.of() : List.copyOf(puzzles);
        return puzzles.size() == 1
                ? new Reading.Read(puzzles.get(0))
                : new Refusal(cause, line, row, column, subject, found, expected, offered);
    }

    Refused raised() {
        return new Refused(this);
    }
}
