package brassatlas.text;

/** The tools that write notes, and those that turn notes into entries. */
public final class NoteWords {
    public static final String NOTE_THESE = "Note these";
    public static final String NO_LONGER_FITS = "Does not fit the digits on the board";
    public static final String NOTHING_TO_NOTE = "That would change no notes.";
    public static final String NOTHING_TO_FILL = "Every empty cell has its notes already.";
    public static final String NO_COMBINATIONS = "This cell has no cage or seal.";

    private NoteWords() {}

    public static String enter(String digit) {
        return Message.of("Enter {digit}").with("digit", digit).text();
    }

    public static String enterLone(int count) {
        return Message.plural(count, "Enter the lone note", "Enter {count} lone notes")
                .text();
    }

    public static String listed(int count) {
        return Message.plural(count, "{count} combination.", "{count} combinations.")
                .text();
    }
}
