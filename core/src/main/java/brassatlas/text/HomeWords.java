package brassatlas.text;

import brassatlas.puzzle.Game;
import brassatlas.save.Progress;
import brassatlas.save.Summary;
import brassatlas.screen.home.HomePresenter;

/** The Home screen. */
public final class HomeWords {
    public static final String TAGLINE = "Puzzles of pure arithmetic";
    public static final String TODAY = "Today";
    public static final String LEARN = "Learn";
    public static final String WORKSHOP = "Workshop";
    public static final String WORKSHEETS = "Worksheets";
    public static final String OPEN = "Open";
    public static final String OPEN_NAME = "Open a code, link or puzzle";
    public static final String OPEN_PLACEHOLDER = "Paste a link or puzzle";
    public static final String OPEN_FILE = "Import a file";
    public static final String SAVES = "Saved boards";
    public static final String ARCHIVE = "Archive";
    public static final String ACTIVITY = "Activity";
    public static final String ABOUT = "About";

    private HomeWords() {}

    public static String pitch(Game game) {
        return switch (game) {
            case CALCUDOKU -> "Cages and arithmetic. A new board at any size.";
            case MATHRAX -> "Two diagonals, one answer.";
            case SEALED -> "Cages and seals together: a game of our own.";
        };
    }

    public static String unfinished(Summary board) {
        return "Continue · " + PuzzleWords.sizeAndLevel(board.puzzle().size(), board.level());
    }

    public static String daily(HomePresenter.Today today) {
        String kind = today.daily()
                .map(daily -> PuzzleWords.sizeAndLevel(daily.puzzle().size(), daily.level()))
                .orElse("\u00a0");
        if (today.progress().isFinished()) {
            return kind + " · ✓ " + RecordWords.time(today.progress().millis());
        }
        return today.progress().kind() == Progress.Kind.IN_PROGRESS ? kind + " · begun" : kind;
    }
}
