package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import java.util.List;

/** The save files of Simon Tatham's Puzzles, whose lines read {@code KEY     :length:value}. Only the clues are taken. */
final class KeenSave {
    private static final String FIRST_KEY = "SAVEFILE:";
    private static final int KEY_WIDTH = 8;
    private static final List<String> GAMES = List.of("Keen", "Mathrax");

    private KeenSave() {}

    static boolean isOne(String text) {
        return text.contains(FIRST_KEY) && !value(text, "GAME").isEmpty();
    }

    static Reading read(String text) {
        String game = value(text, "GAME");
        if (!GAMES.contains(game)) {
            return Refusal.of(Cause.SAVE_OF_ANOTHER_GAME).about(game);
        }
        // PARAMS is the player's choice for the next game, and may differ.
        String current = value(text, "CPARAMS");
        int size = new Cursor(current.isEmpty() ? value(text, "PARAMS") : current).takeNumber();
        Reading reading = OneLiners.read(size + ":" + value(text, "DESC"));
        return reading != null ? reading : Refusal.of(Cause.ID_CUT_SHORT);
    }

    /** Empty where the key is missing or its value is cut short. */
    private static String value(String text, String key) {
        String head = key + " ".repeat(KEY_WIDTH - key.length()) + ":";
        int at = text.indexOf(head);
        if (at < 0) {
            return "";
        }
        Cursor cursor = new Cursor(text.substring(at + head.length()));
        int length = cursor.takeNumber();
        cursor.skip(":");
        String value = cursor.takeWhile(c -> c >= ' ').trim();
        return value.length() == length ? value : "";
    }
}
