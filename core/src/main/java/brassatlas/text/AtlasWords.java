package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Constellation;
import brassatlas.game.KnownTime;
import brassatlas.puzzle.Level;
import brassatlas.store.Atlas;
import brassatlas.store.Chart;
import brassatlas.store.Progress;
import java.util.List;
import java.util.Optional;

/** The atlas screen. Each constellation has a name, and a line from the arithmetician's laboratory. */
public final class AtlasWords {
    public static final String TITLE = "Mathrax atlas";
    public static final String LOADING = "Unrolling the charts…";

    public static final String TIMES = "Times";

    public static final List<String> TIMES_COLUMNS = List.of("Chart", "You", "Fastest known");

    public static final String NO_TIMES = "No times at this size yet. Finish a chart without help to set one.";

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
            case FINISHED_ASSISTED -> Message.of("{kind} · finished with help");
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
            case FINISHED_ASSISTED -> Message.of("Chart {number}, {level}, finished with help");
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

    public static Passage of(Constellation constellation) {
        return switch (constellation) {
            case DIVIDERS ->
                new Passage(
                        translated("The Dividers"),
                        translated("Measure twice, it tells its visitors. It has never needed to."));
            case BALANCE ->
                new Passage(
                        translated("The Balance"),
                        translated("Whatever one diagonal weighs, the other weighs the same."));
            case HOURGLASS ->
                new Passage(
                        translated("The Hourglass"),
                        translated("It has counted the grains, and turns the glass only to be sure."));
            case SET_SQUARE ->
                new Passage(translated("The Set Square"), translated("Every chart begins with one true corner."));
            case ABACUS ->
                new Passage(
                        translated("The Abacus"),
                        translated("An older colleague: slow of speech, and never yet wrong."));
            case LENS ->
                new Passage(
                        translated("The Lens"),
                        translated("Most mistakes are very small, and hope not to be looked at."));
            case TUNING_FORK ->
                new Passage(
                        translated("The Tuning Fork"), translated("Struck on a right answer, it hums until morning."));
            case FLASK ->
                new Passage(
                        translated("The Flask"),
                        translated("The alchemists boiled for gold. What stayed in the glass was a remainder."));
            case SUNDIAL ->
                new Passage(translated("The Sundial"), translated("Of no use at night, but kept for its honesty."));
            case LANTERN ->
                new Passage(
                        translated("The Lantern"),
                        translated("It lights one cell at a time, which has always been enough."));
            case TELESCOPE ->
                new Passage(
                        translated("The Telescope"),
                        translated("Seen from far enough away, every sum is a small one."));
            case SEXTANT ->
                new Passage(
                        translated("The Sextant"),
                        translated("Two things known for certain will tell you where you are."));
            case METRONOME ->
                new Passage(
                        translated("The Metronome"),
                        translated("It keeps time, so that the arithmetician need not hurry."));
            case ORRERY ->
                new Passage(translated("The Orrery"), translated("Brass planets, and never two alike in one line."));
            case ARMILLARY ->
                new Passage(
                        translated("The Armillary"),
                        translated("Ring within ring, and each holds only because the others do."));
            case ASTROLABE ->
                new Passage(
                        translated("The Astrolabe"),
                        translated("The whole sky, folded flat. The arithmetician has left it out for you."));
        };
    }

    /** Such as "4 of 10 · Easy to Medium". */
    public static String progress(int finished, Level first, Level last) {
        return (first == last
                        ? Message.of("{finished} of {all} · {first}")
                        : Message.of("{finished} of {all} · {first} to {last}"))
                .with("finished", finished)
                .with("all", Constellation.STARS)
                .with("first", PuzzleWords.level(first))
                .with("last", PuzzleWords.level(last))
                .text();
    }
}
