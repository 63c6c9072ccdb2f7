package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.KnownTime;
import brassatlas.store.Atlas;
import brassatlas.store.Chart;
import brassatlas.store.Progress;
import java.util.List;
import java.util.Optional;

/** The atlas screen. */
public final class AtlasWords {
    public static final String TITLE = "Mathrax atlas";
    public static final String LOADING = "Unrolling the charts…";

    public static final String TIMES = "Times";

    public static final List<String> TIMES_COLUMNS = List.of("Chart", "You", "Fastest known");

    public static final String NO_TIMES = "No times at this size yet. Finish a chart without assistance to set one.";

    private AtlasWords() {}

    public static String finished(int count) {
        return translated("{count} of {all} charts finished", count, Atlas.CHART_COUNT);
    }

    public static String chart(int number) {
        return translated("Chart {number}", number);
    }

    /** A chart's progress, at its shortest. */
    public static String status(Chart chart, Progress progress, int entered, int toEnter) {
        return switch (progress.kind()) {
            case UNTOUCHED -> PuzzleWords.level(chart.level());
            case IN_PROGRESS -> entered + "/" + toEnter;
            case FINISHED -> "✓ " + RecordWords.time(progress.millis());
            case FINISHED_ASSISTED -> "✓";
        };
    }

    /** The line under the chosen chart's name. */
    public static String summary(Chart chart, Progress progress, int entered, int toEnter) {
        Message line = switch (progress.kind()) {
            case UNTOUCHED -> Message.of("{kind} · not begun");
            case IN_PROGRESS -> Message.of("{kind} · {entered} of {all} filled");
            case FINISHED -> Message.of("{kind} · your time {time}");
            case FINISHED_ASSISTED -> Message.of("{kind} · finished with assistance");
        };
        return line.with("kind", PuzzleWords.sizeAndLevel(chart.size(), chart.level()))
                .with("entered", entered)
                .with("all", toEnter)
                .with("time", RecordWords.time(progress.millis()))
                .text();
    }

    public static String action(Progress progress) {
        return switch (progress.kind()) {
            case UNTOUCHED, FINISHED_ASSISTED -> translated(HomeWords.PLAY);
            case IN_PROGRESS -> translated(HomeWords.CONTINUE);
            case FINISHED -> translated("Practise");
        };
    }

    public static String fastest(KnownTime time) {
        return "★ " + RecordWords.time(time.millis());
    }

    public static String spoken(Chart chart, Progress progress, int entered, int toEnter, Optional<KnownTime> known) {
        Message own = switch (progress.kind()) {
            case UNTOUCHED -> Message.of("Chart {number}, {level}");
            case IN_PROGRESS -> Message.of("Chart {number}, {level}, in progress, {entered} of {all} filled");
            case FINISHED -> Message.of("Chart {number}, {level}, finished in {time}");
            case FINISHED_ASSISTED -> Message.of("Chart {number}, {level}, finished with assistance");
        };
        String name = own.with("number", chart.number())
                .with("level", PuzzleWords.level(chart.level()))
                .with("entered", entered)
                .with("all", toEnter)
                .with("time", RecordWords.spokenTime(progress.millis()))
                .text();
        return known.map(fastest -> translated(
                        "{chart}, fastest known {time} by {name}",
                        name,
                        RecordWords.spokenTime(fastest.millis()),
                        fastest.name()))
                .orElse(name);
    }
}
