package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Origin;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/**
 * The techniques where hints and long pauses fell on the player's last boards. Only the engine can name a technique, so
 * each is stored as it is found.
 *
 * <p>A line holds a board's name, the wall clock, and a word {@code game/technique/cell} for each stall. The newest
 * board comes first. A step that cost a pause and then a hint, or two hints, is one word, and so counts once.
 */
public final class Stalls {
    /** How many boards are remembered. */
    public static final int BOARDS = 10;

    static final String DOCUMENT = "stalls";

    /**
     * How often one technique held the player up.
     *
     * @param track the game whose lesson teaches it
     * @param boards on how many of the boards it did
     */
    public record Count(Game track, Technique technique, int stalls, int boards) {}

    private record Row(String board, long written, List<String> words) {}

    private final Library library;
    private final Document document;

    public Stalls(Library library) {
        this.library = library;
        document = library.document(DOCUMENT, 1);
    }

    /** The most frequent first, and among equals the easiest. It reads one short document. */
    public List<Count> worstFirst() {
        List<Row> rows = rows(document.read().orElse(""));
        List<Count> counts = new ArrayList<>();
        for (Technique technique : Technique.easiestFirst()) {
            for (Game track : Game.values()) {
                int stalls = 0;
                int boards = 0;
                for (Row row : rows) {
                    int onBoard = Lists.count(row.words, word -> word.startsWith(start(track, technique)));
                    stalls += onBoard;
                    boards += onBoard > 0 ? 1 : 0;
                }
                if (stalls > 0) {
                    counts.add(new Count(track, technique, stalls, boards));
                }
            }
        }
        counts.sort((a, b) -> b.stalls - a.stalls);
        return counts;
    }

    /** Notes the step that a hint gave, or that was open during a long pause. */
    public void note(Origin origin, Puzzle puzzle, Hint step) {
        Hint.Explanation key = step.key();
        add(
                origin,
                puzzle,
                start(key.track(), key.technique()) + step.conclusion().cell());
    }

    /** A board without a stall is one of the last boards too, so old stalls pass as the player improves. */
    public void noteFinish(Origin origin, Puzzle puzzle) {
        add(origin, puzzle, "");
    }

    private void add(Origin origin, Puzzle puzzle, String word) {
        String board = Save.name(origin, PuzzleCode.write(puzzle));
        String line = board + " " + library.time().wallMillis() + " " + word;
        document.write(merged(line, document.read().orElse("")));
    }

    /** The newest boards of two lists, each with the stalls that either knows of. */
    static String merged(String one, String other) {
        List<Row> rows = rows(one + "\n" + other);
        rows.sort((a, b) -> Long.compare(b.written, a.written));
        List<String> boards = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (Row newest : rows) {
            if (boards.size() < BOARDS && !boards.contains(newest.board)) {
                boards.add(newest.board);
                List<String> words = new ArrayList<>(List.of(newest.board, String.valueOf(newest.written)));
                for (Row row : rows) {
                    for (String word : row.words) {
                        if (row.board.equals(newest.board) && !words.contains(word)) {
                            words.add(word);
                        }
                    }
                }
                text.append(String.join(" ", words)).append('\n');
            }
        }
        return text.toString();
    }

    private static String start(Game track, Technique technique) {
        return track.id() + "/" + technique.id() + "/";
    }

    private static List<Row> rows(String text) {
        List<Row> rows = new ArrayList<>();
        for (String line : Fields.split(text, '\n')) {
            Fields fields = new Fields(line + " ", ' ');
            MalformedException.orEmpty(() -> new Row(fields.text(), fields.millis(), Fields.split(fields.rest(), ' ')))
                    .ifPresent(rows::add);
        }
        return rows;
    }
}
