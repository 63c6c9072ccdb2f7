package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.game.Attempt;
import brassatlas.game.Comparison;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.game.Pace;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Finishes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The finish, and the result to share. */
public final class FinishWords {
    public static final String SOLVED = "Solved";

    public static final String NEXT_CHART = "Next chart";
    public static final String ANOTHER = "New puzzle";
    public static final String SHARE_RESULT = "Share result";

    private static final List<String> SHADES = List.of("⬜", "🟨", "🟧", "🟥");
    private static final String GIVEN = "🟩";

    private FinishWords() {}

    /** The line under the time, where no time is compared. */
    public static String assisted(Attempt attempt) {
        if (!attempt.hasTrueTime()) {
            return translated("Begun on paper, so it has no time");
        }
        int hints = attempt.hints();
        return hints == 0 ? translated("With help") : counted(hints, "With {count} hint", "With {count} hints");
    }

    public static String compared(Comparison comparison, Finishes.Kind kind) {
        int seconds = (int) Math.min(Integer.MAX_VALUE, comparison.millis() / 1000);
        boolean close = seconds > 0 && seconds < 100;
        Message line = switch (comparison.kind()) {
            case FIRST -> Message.of("Your first {kind} without help");
            case BEST ->
                seconds == 0
                        ? Message.of("Your best {kind}, by a whisker")
                        : close
                                ? Message.plural(
                                        seconds,
                                        "Your best {kind}, by {count} second",
                                        "Your best {kind}, by {count} seconds")
                                : Message.of("Your best {kind}, by {time}");
            case FASTER_THAN_USUAL ->
                seconds == 0
                        ? Message.of("Just your usual time for {kind}")
                        : close
                                ? Message.plural(
                                        seconds,
                                        "{count} second faster than your usual {kind}",
                                        "{count} seconds faster than your usual {kind}")
                                : Message.of("{time} faster than your usual {kind}");
            case SLOWER_THAN_BEST -> Message.of("Your best {kind} is {time}");
            case PLAYED_BEFORE -> Message.of("The first time round took {time}");
            case HELPED_BEFORE -> Message.of("The first time round, you had help");
        };
        // A first Mathrax may follow many a Calcudoku of that size and level.
        boolean namesGame = comparison.kind() == Comparison.Kind.FIRST;
        return line.with("kind", namesGame ? LogbookWords.kind(kind) : DealWords.sizeAndLevel(kind))
                .with("time", RecordWords.time(comparison.millis()))
                .text();
    }

    /** Empty for relaxed play, which counts no mistakes. */
    public static String challenge(Attempt attempt) {
        return switch (attempt.mode()) {
            case RELAXED -> "";
            case CHALLENGE ->
                attempt.mistakes() == 0
                        ? translated("Challenge won without a mistake")
                        : counted(
                                attempt.mistakes(),
                                "Challenge won, with {count} mistake",
                                "Challenge won, with {count} mistakes");
            case CARRIED_ON ->
                counted(attempt.mistakes(), "Carried on after {count} mistake", "Carried on after {count} mistakes");
        };
    }

    public static String next(DailySeries series) {
        // Home's short name for this one would make "today’s Daily".
        boolean namedAfterGame = series.equals(DailySeries.of(series.game()));
        return translated(
                "Next: today’s {series}", namedAfterGame ? PuzzleWords.game(series.game()) : DailyWords.name(series));
    }

    /** The name follows. */
    public static String fastest(KnownTime time) {
        return translated("Fastest known: {time} by ", RecordWords.exactTime(time.millis()));
    }

    /** A finish whose log is gone has no day of its own, and no picture. */
    public static String text(
            Origin origin, Verdict.Proved proved, Attempt attempt, @Nullable Day finished, @Nullable Pace pace) {
        Puzzle puzzle = proved.puzzle();
        List<String> lines = new ArrayList<>();
        Message title = origin instanceof Origin.Daily || finished == null
                ? Message.of("Brass Atlas · {board}")
                : Message.of("Brass Atlas · {board}, {date}").with("date", DateWords.date(finished));
        lines.add(title.with("board", RecordWords.boardName(origin, puzzle.game()))
                .text());
        lines.add(result(attempt)
                .with("kind", DealWords.sizeAndLevel(puzzle, proved.level()))
                .with("time", RecordWords.time(attempt.millis()))
                .text());
        for (int row = 0; pace != null && row < puzzle.size(); row++) {
            StringBuilder line = new StringBuilder();
            for (int cell = row * puzzle.size(); cell < (row + 1) * puzzle.size(); cell++) {
                line.append(
                        puzzle.isGiven(cell)
                                ? translated(GIVEN)
                                : translated(SHADES).get(pace.heat(cell)));
            }
            lines.add(line.toString());
        }
        return String.join("\n", lines);
    }

    private static Message result(Attempt attempt) {
        if (!attempt.hasTrueTime()) {
            return Message.of("{kind}, begun on paper");
        } else if (attempt.hints() > 0) {
            return Message.plural(
                    attempt.hints(), "{kind} in {time}, with {count} hint", "{kind} in {time}, with {count} hints");
        } else if (attempt.assisted()) {
            return Message.of("{kind} in {time}, with help");
        }
        return attempt.round() > 0 ? Message.of("{kind} in {time}, played again") : Message.of("{kind} in {time}");
    }
}
