package brassatlas.text;

/** The Settings dialog, with the choice of a language. */
public final class SettingsWords {
    public static final String TITLE = "Settings";
    public static final String THEME = "Theme";
    public static final String INPUT = "Input";

    public static final String TIMES_SIGN = "Multiply";

    public static final String DIVIDE_SIGN = "Divide";

    public static final String SYSTEM = "System";

    public static final String DAY = "Day";

    public static final String NIGHT = "Night";

    public static final String BY_GAME = "By game";

    public static final String DIGIT_FIRST = "Digit first";

    public static final String CELL_FIRST = "Cell first";

    public static final String MARK_CLASHES = "Mark clashes and broken clues";

    public static final String NOTE_CLEANUP = "Clean up notes as I enter digits";

    public static final String SHOW_CLOCK = "Show the clock";

    public static final String LETTER_SHORTCUTS = "Single-key shortcuts";

    public static final String SOUND = "Quiet sounds";

    public static final String HAPTICS = "Vibrate on moves";

    public static final String LANGUAGE = "Language";

    /** Closes the offer of the browser's own language. */
    public static final String DECLINE = "Stay in English";

    public static final String NOT_LOADED = "That language did not load. If you are offline, reconnect and try again.";

    /** Under the choice, in every language but English. */
    public static final String MODEL_MADE = "Translated by a model, and not yet reviewed by native speakers.";

    private SettingsWords() {}
}
