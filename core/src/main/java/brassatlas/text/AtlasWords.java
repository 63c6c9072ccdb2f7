package brassatlas.text;

import brassatlas.catalog.Atlas;
import brassatlas.catalog.Chart;
import brassatlas.records.KnownTime;
import brassatlas.save.Progress;
import java.util.Optional;

/** The atlas screen. */
public final class AtlasWords {
    public static final String TITLE = "Mathrax atlas";
    public static final String LOADING = "Unrolling the charts…";
    public static final String LEGEND = "✓ your time   ★ the fastest known";

    private AtlasWords() {}

    public static String finished(int count) {
        return count + " of " + Atlas.CHART_COUNT + " charts finished";
    }

    /** The line under a chart's number. */
    public static String status(Chart chart, Progress progress) {
        return switch (progress.kind()) {
            case UNTOUCHED -> PuzzleWords.level(chart.level());
            case IN_PROGRESS -> progress.filled() + "/" + chart.puzzle().cellCount();
            case FINISHED -> "✓ " + RecordWords.time(progress.millis());
            case FINISHED_ASSISTED -> "✓";
        };
    }

    public static String fastest(KnownTime time) {
        return "★ " + RecordWords.time(time.millis());
    }

    public static String spoken(Chart chart, Progress progress, Optional<KnownTime> fastest) {
        String status = switch (progress.kind()) {
            case UNTOUCHED -> "";
            case IN_PROGRESS ->
                ", in progress, " + progress.filled() + " of " + chart.puzzle().cellCount() + " filled";
            case FINISHED -> ", finished in " + RecordWords.spokenTime(progress.millis());
            case FINISHED_ASSISTED -> ", finished with assistance";
        };
        String record = fastest.map(
                        time -> ", fastest known " + RecordWords.spokenTime(time.millis()) + " by " + time.name())
                .orElse("");
        return "Chart " + chart.number() + ", " + PuzzleWords.level(chart.level()) + status + record;
    }
}
