package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

/** The tools that write notes, and those that turn notes into entries. */
public final class NoteWords {
    public static final String NOTE_THESE = "Note these";
    public static final String NO_LONGER_FITS = "Does not fit the digits on the board";
    public static final String NOTHING_TO_NOTE = "That would change no notes.";
    public static final String NOTHING_TO_FILL = "Every empty cell has its notes already.";
    public static final String NO_COMBINATIONS = "This cell has no cage or seal.";

    private NoteWords() {}

    public static String enter(String digit) {
        return translated("Enter {digit}", digit);
    }

    public static String enterLone(int count) {
        return counted(count, "Enter the lone note", "Enter {count} lone notes");
    }

    public static String listed(int count) {
        return counted(count, "{count} combination.", "{count} combinations.");
    }
}
