package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.DailySeries;
import brassatlas.puzzle.Game;
import brassatlas.store.Daily;
import brassatlas.store.Progress;
import java.util.Optional;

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
    public static final String ON_PAPER = "A puzzle on paper";
    public static final String ON_PAPER_LINE = "Scan it, and get a nudge";
    public static final String OPEN_PUZZLE = "Open a puzzle";
    public static final String OPEN_LINE = "From a link, a code or a file";
    public static final String SAVES = "Saved boards";

    public static final String ABOUT = "About";

    public static final String PLAY = "Play";

    public static final String CONTINUE = "Continue";

    public static final String WELCOME = "Welcome";

    public static final String FIRST_GAME = "Your first puzzle";

    public static final String FIRST_GAME_LINE = "Learn it in a minute.";

    public static final String UP_NEXT = "Up next";

    public static final String GAMES = "Games";

    public static final String MORE = "More";

    private HomeWords() {}

    public static String pitch(Game game) {
        return translated(
                switch (game) {
                    case CALCUDOKU -> "Arithmetic in outlined groups";
                    case MATHRAX -> "Arithmetic where four cells meet";
                    case SEALED -> "Cages and seals";
                });
    }

    /** The word under a daily's board. */
    public static String dailyStatus(Optional<Daily> daily, Progress progress) {
        return switch (progress.kind()) {
            case UNTOUCHED ->
                daily.map(loaded -> PuzzleWords.level(loaded.level())).orElse("\u00a0");
            case IN_PROGRESS -> translated("begun");
            case FINISHED, FINISHED_ASSISTED -> RecordWords.time(progress.millis());
        };
    }

    public static String dailySpoken(DailySeries series, Optional<Daily> daily, Progress progress) {
        Message name = switch (progress.kind()) {
            case UNTOUCHED -> Message.of("{title}, {kind}");
            case IN_PROGRESS -> Message.of("{title}, {kind}, begun");
            case FINISHED, FINISHED_ASSISTED -> Message.of("{title}, {kind}, finished in {time}");
        };
        return name.with("title", DailyWords.title(series))
                .with("kind", kind(daily))
                .with("time", RecordWords.spokenTime(progress.millis()))
                .text();
    }

    private static String kind(Optional<Daily> daily) {
        return daily.map(loaded -> PuzzleWords.sizeAndLevel(loaded.puzzle().size(), loaded.level()))
                .orElse("\u00a0");
    }
}
