package brassatlas.text;

import java.util.List;

/** The Open screen. */
public final class OpenWords {
    public static final String TITLE = "Open";
    public static final String SUBTITLE = "A puzzle, progress, a backup or a race";
    public static final String PASTE = "Paste";
    public static final String CHOOSE_FILE = "Choose a file";
    public static final String DROP = "You can also drop a file anywhere on the page.";
    public static final String CHECKING = "Checking…";
    public static final String NOTHING = "There is nothing to open. Paste or type something, or choose a file.";
    public static final String FILE_UNREAD = "The browser could not read that file.";
    public static final String PASTE_REFUSED =
            "This browser does not let the page read the clipboard. Paste into the box instead.";
    public static final String FORMS_TITLE = "What you can open";
    public static final List<String> FORMS = List.of(
            "A Brass Atlas code or link, or a friend’s race.",
            "A progress file or a backup. It replaces nothing without asking.",
            "A Keen or Mathrax game ID, or a puzzle written as two grids or with one cage a line.",
            "A Calcudoku typed with a letter for each cage and a digit for each given:");
    public static final String EXAMPLE = "A A B\nC 3 B\nC D D\nA: 3+, B: 3÷, C: 6×, D: 1−";

    private OpenWords() {}
}
