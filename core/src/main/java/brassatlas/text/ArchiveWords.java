package brassatlas.text;

import brassatlas.calendar.Day;
import brassatlas.catalog.Daily;
import brassatlas.puzzle.Game;
import brassatlas.save.Progress;
import java.util.Optional;

/** The calendar of dailies. */
public final class ArchiveWords {
    public static final String TITLE = "Archive";
    public static final String SUBTITLE = "From a gentle Monday to a hard Sunday";
    public static final String NOTHING_YET = "No daily has been published up to today’s date on this device.";
    public static final String EARLIER = "Previous month";
    public static final String LATER = "Next month";
    public static final String YEAR = "Year";

    private ArchiveWords() {}

    public static String finished(int finished, int published) {
        return finished + " of " + published + " finished";
    }

    /** The small line under a date. */
    public static String mark(Progress progress, Optional<Daily> daily) {
        if (progress.isFinished()) {
            return "✓";
        }
        return progress.kind() == Progress.Kind.IN_PROGRESS
                ? "begun"
                : daily.map(found -> PuzzleWords.size(found.puzzle().size())).orElse("");
    }

    public static String day(Game game, Day day, Progress progress, Optional<Daily> daily) {
        String kind = daily.map(
                        found -> ", " + PuzzleWords.sizeAndLevel(found.puzzle().size(), found.level()))
                .orElse("");
        String state = progress.isFinished()
                ? ", finished in " + RecordWords.spokenTime(progress.millis())
                : progress.kind() == Progress.Kind.IN_PROGRESS ? ", begun" : "";
        return PuzzleWords.game(game) + ", " + DateWords.longDate(day) + kind + state;
    }
}
