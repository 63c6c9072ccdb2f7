package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Attempt;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.game.Pace;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result that a player shares. Its picture shows where the time went, and gives no digit away. */
public final class ResultWords {
    private static final List<String> SHADES = List.of("⬜", "🟨", "🟧", "🟥");
    private static final String GIVEN = "🟩";

    private ResultWords() {}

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
        Message time = attempt.hints() > 0
                ? Message.plural(
                        attempt.hints(), "{kind} in {time}, with {count} hint", "{kind} in {time}, with {count} hints")
                : attempt.assisted()
                        ? Message.of("{kind} in {time}, with assistance")
                        : attempt.round() > 0
                                ? Message.of("{kind} in {time}, played again")
                                : Message.of("{kind} in {time}");
        lines.add(time.with("kind", PuzzleWords.sizeAndLevel(puzzle.size(), proved.level()))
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
}
