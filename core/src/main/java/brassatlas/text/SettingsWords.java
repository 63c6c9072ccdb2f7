package brassatlas.text;

import static brassatlas.text.Message.translated;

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

    private SettingsWords() {}

    public static String theme(Settings.Theme theme) {
        return translated(
                switch (theme) {
                    case SYSTEM -> "System";
                    case DAY -> "Day";
                    case NIGHT -> "Night";
                });
    }

    public static String input(Settings.Input input) {
        return translated(
                switch (input) {
                    case BY_GAME -> "By game";
                    case DIGIT_FIRST -> "Digit first";
                    case CELL_FIRST -> "Cell first";
                });
    }

    public static String label(Settings.Switch setting) {
        return translated(
                switch (setting) {
                    case MARK_CLASHES -> "Mark clashes and broken clues";
                    case NOTE_CLEANUP -> "Clean up notes as I enter digits";
                    case SHOW_CLOCK -> "Show the clock";
                    case SLASH_FOR_DIVISION -> "Write ÷ as a slash";
                    case LETTER_SHORTCUTS -> "Single-key shortcuts";
                    case SOUND -> "Quiet sounds";
                    case HAPTICS -> "Vibrate on moves";
                });
    }
}
