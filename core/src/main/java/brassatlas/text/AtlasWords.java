package brassatlas.text;

import brassatlas.catalog.Atlas;
import brassatlas.catalog.Chart;
import brassatlas.records.KnownTime;
import brassatlas.save.Progress;
import brassatlas.screen.atlas.AtlasPresenter;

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
    public static String status(AtlasPresenter.Entry entry) {
        Progress progress = entry.progress();
        return switch (progress.kind()) {
            case UNTOUCHED -> PuzzleWords.level(entry.chart().level());
            case IN_PROGRESS -> entry.entered() + "/" + entry.toEnter();
            case FINISHED -> "✓ " + RecordWords.time(progress.millis());
            case FINISHED_ASSISTED -> "✓";
        };
    }

    public static String fastest(KnownTime time) {
        return "★ " + RecordWords.time(time.millis());
    }

    public static String spoken(AtlasPresenter.Entry entry) {
        Chart chart = entry.chart();
        Progress progress = entry.progress();
        String status = switch (progress.kind()) {
            case UNTOUCHED -> "";
            case IN_PROGRESS -> ", in progress, " + entry.entered() + " of " + entry.toEnter() + " filled";
            case FINISHED -> ", finished in " + RecordWords.spokenTime(progress.millis());
            case FINISHED_ASSISTED -> ", finished with assistance";
        };
        String record = entry.fastest()
                .map(time -> ", fastest known " + RecordWords.spokenTime(time.millis()) + " by " + time.name())
                .orElse("");
        return "Chart " + chart.number() + ", " + PuzzleWords.level(chart.level()) + status + record;
    }
}
