package brassatlas.format;

/**
 * Why a text holds no puzzle, and where.
 *
 * @param subject the cage's name or the piece of text at fault; empty where there is none
 * @param found what was counted, for the causes that compare two numbers
 * @param expected what should have been
 */
public record Refusal(Cause cause, Place place, String subject, int found, int expected) implements Reading {
    private static final int LONGEST_SUBJECT = 24;

    /** What is wrong. */
    public enum Cause {
        EMPTY,
        TOO_LONG,
        NOT_A_PUZZLE,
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
        GRIDS_UNCLEAR,
        SAVE_OF_ANOTHER_GAME,
        LINK_WITHOUT_CLUES,
        UNKNOWN_VALUES,
        VALUE_COUNT,
        VALUES_WITH_SEALS,
        GIVEN_NOT_A_VALUE,
        NEGATIVE_WITHOUT_SIGN
    }

    /** Where the fault lies. Every number counts from 1. */
    public sealed interface Place {}

    /** The fault has no one place. */
    public record Anywhere() implements Place {}

    /** A line of the text. */
    public record TextLine(int number) implements Place {}

    /** A cell of the puzzle. */
    public record Cell(int row, int column) implements Place {}

    public static Refusal of(Cause cause) {
        return new Refusal(cause, new Anywhere(), "", 0, 0);
    }

    public Refusal counting(int newFound, int newExpected) {
        return new Refusal(cause, place, subject, newFound, newExpected);
    }

    Refusal onLine(int number) {
        return new Refusal(cause, new TextLine(number), subject, found, expected);
    }

    Refusal atCell(int size, int cell) {
        return new Refusal(cause, new Cell(cell / size + 1, cell % size + 1), subject, found, expected);
    }

    Refusal about(String text) {
        String shown = text.length() > LONGEST_SUBJECT ? text.substring(0, LONGEST_SUBJECT) + "…" : text;
        return new Refusal(cause, place, shown, found, expected);
    }

    Refused raised() {
        return new Refused(this);
    }
}
