package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.store.Daily;
import brassatlas.store.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The calendar of dailies. */
public final class ArchiveWords {
    public static final String TITLE = "Archive";

    public static final String NOTHING_YET = "No daily has been published up to today’s date on this device.";
    public static final String EARLIER = "Previous month";
    public static final String LATER = "Next month";
    public static final String YEAR = "Year";

    public static final String SERIES = "Series";

    public static final String NOT_BEGUN = "This series had not begun yet.";

    private static final String BEGUN = "begun";

    private ArchiveWords() {}

    public static String finished(int finished, int published) {
        return translated("{finished} of {published} finished", finished, published);
    }

    /** The small line under a date. */
    public static String mark(Progress progress, Optional<Daily> daily) {
        if (progress.isFinished()) {
            return "✓";
        }
        return progress.kind() == Progress.Kind.IN_PROGRESS
                ? translated(BEGUN)
                : daily.map(found -> PuzzleWords.size(found.puzzle().size())).orElse("");
    }

    public static String day(DailySeries series, Day day, Progress progress, Optional<Daily> daily) {
        List<String> facts = new ArrayList<>(List.of(name(series), DateWords.longDate(day)));
        daily.ifPresent(
                found -> facts.add(PuzzleWords.sizeAndLevel(found.puzzle().size(), found.level())));
        if (progress.isFinished()) {
            facts.add(translated("finished in {time}", RecordWords.spokenTime(progress.millis())));
        } else if (progress.kind() == Progress.Kind.IN_PROGRESS) {
            facts.add(translated(BEGUN));
        }
        return Message.inTurn(facts);
    }

    public static String name(DailySeries series) {
        return series.equals(DailySeries.CALCUDOKU) ? PuzzleWords.game(series.game()) : DailyWords.name(series);
    }
}
