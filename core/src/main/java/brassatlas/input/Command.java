package brassatlas.input;

/** What a player asks of the board, by whatever means. */
public sealed interface Command {
    /** A digit key or a tap on the pad; 0 is Erase. */
    record Digit(int digit, Source source) implements Command {}

    /** Where a digit came from. In digit-first input a key also enters it, while the pad only chooses it. */
    enum Source {
        KEY,
        PAD
    }

    /** Locks the digit's highlight, or releases it. */
    record Lock(int digit) implements Command {}

    /** A pad digit is being held; 0 once it is let go. */
    record Hold(int digit) implements Command {}

    /** Moves the cursor one cell. */
    record Step(Direction direction) implements Command {}

    /** Moves the cursor one cell, and adds that cell to the selection. */
    record Extend(Direction direction) implements Command {}

    /** Toggles a note, in notes mode or out of it. */
    record Note(int digit) implements Command {}

    /** Colours the selected cells; 0 takes their colour away. */
    record Colour(int colour) implements Command {}

    /** Commands that need no detail. */
    enum Tool implements Command {
        UNDO,
        REDO,
        /** Empties the cursor's cell, and leaves the brush as it is. */
        ERASE,
        /** Applies the brush at the cursor. */
        APPLY_BRUSH,
        /** Applies the brush, or in cell-first input the locked digit. */
        APPLY_HIGHLIGHT,
        NEXT_BRUSH,
        /** Makes the next pad digit lock its highlight, or releases the lock. */
        HIGHLIGHT,
        NOTES,
        FILL_NOTES,
        ENTER_SINGLE_NOTES,
        CHECK,

        HINT,
        INSPECT,
        COMBINATIONS,
        PAUSE,
        RESTART,
        SETTINGS,
        RULES,
        /** Selects the whole of the cursor's next cage or seal. */
        SELECT_CLUE,
        /** Enlarges the board about the cursor, or shows it whole again. */
        ENLARGE,
        /** Makes taps and steps add to the selection, for those who can neither drag nor hold Shift. */
        SELECT_SEVERAL,
        /** Notes the digits of the combinations that are not crossed out. */
        NOTE_THESE,
        /** Enters the lone note of each selected cell. */
        ENTER_LONE_NOTE,
        /** Opens the colours in the panel. */
        COLOURS,
        /** Gives the selected cells the colour after the cursor's. */
        NEXT_COLOUR,
        SUPPOSE,
        KEEP,
        DROP
    }
}
