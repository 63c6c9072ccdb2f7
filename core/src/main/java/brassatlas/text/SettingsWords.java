package brassatlas.text;

import brassatlas.api.Internal;
import brassatlas.screen.settings.Settings;

/** The settings dialog. */
public final class SettingsWords {
    public static final String TITLE = "Settings";
    public static final String THEME = "Theme";
    public static final String INPUT = "Input";

    @Internal
    public static final String TIMES_SIGN = "Multiply";

    @Internal
    public static final String DIVIDE_SIGN = "Divide";

    @Internal
    public static final String SYSTEM = "System";

    @Internal
    public static final String DAY = "Day";

    @Internal
    public static final String NIGHT = "Night";

    @Internal
    public static final String BY_GAME = "By game";

    @Internal
    public static final String DIGIT_FIRST = "Digit first";

    @Internal
    public static final String CELL_FIRST = "Cell first";

    @Internal
    public static final String MARK_CLASHES = "Mark clashes and broken clues";

    @Internal
    public static final String NOTE_CLEANUP = "Clean up notes as I enter digits";

    @Internal
    public static final String SHOW_CLOCK = "Show the clock";

    @Internal
    public static final String SLASH_FOR_DIVISION = "Write ÷ as a slash";

    @Internal
    public static final String LETTER_SHORTCUTS = "Single-key shortcuts";

    @Internal
    public static final String SOUND = "Quiet sounds";

    @Internal
    public static final String HAPTICS = "Vibrate on moves";

    private SettingsWords() {}

    /** @deprecated Use {@link Settings.Theme#label}. */
    @Deprecated
    public static String theme(Settings.Theme theme) {
        return theme.label();
    }

    /** @deprecated Use {@link Settings.Input#label}. */
    @Deprecated
    public static String input(Settings.Input input) {
        return input.label();
    }

    /** @deprecated Use {@link Settings.Switch#label}. */
    @Deprecated
    public static String label(Settings.Switch setting) {
        return setting.label();
    }
}
