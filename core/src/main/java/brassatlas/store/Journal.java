package brassatlas.store;

import brassatlas.game.Event;
import brassatlas.game.History;
import brassatlas.game.Move;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one timed log: every event of an attempt with its time, as text that only grows. The board, its history, a claim,
 * a replay and a review all derive from it. It is an immutable chain of chunks, and adding to it costs the same however
 * long it is.
 */
public final class Journal {
    public static final Journal EMPTY = new Journal(null, "", Packed.HASH_START, false);

    private static final int CHUNK_LENGTH = 200;

    private final @Nullable Journal earlier;
    private final String tail;
    private final int hash;
    private final boolean hasRestart;

    private Journal(@Nullable Journal earlier, String tail, int hash, boolean hasRestart) {
        this.earlier = earlier;
        this.tail = tail;
        this.hash = hash;
        this.hasRestart = hasRestart;
    }

    /** Adds an event that came so many milliseconds after the last. */
    public Journal with(int wait, Event event) {
        return append(EventText.of(wait, event));
    }

    public boolean isEmpty() {
        return tail.isEmpty();
    }

    /** Names this journal and no other, bar one chance in a thousand million. */
    public String fingerprint() {
        return Packed.letters(hash);
    }

    /** Throws {@link MalformedException} where the journal could not have been played on the puzzle. */
    public History replay(Puzzle puzzle) {
        History history = new History(puzzle);
        for (Event.Timed timed : events()) {
            boolean legal =
                    !(timed.event() instanceof Move move) || history.board().allows(move);
            MalformedException.unless(legal && history.apply(timed.event()) != null);
        }
        return history;
    }

    /** Throws {@link MalformedException} where they cannot be read. */
    public List<Event.Timed> events() {
        return EventText.read(text());
    }

    /** What the player did, without its times and hints. Two copies of a board are compared by this. */
    public Journal withoutTimes() {

        List<Event> played = Lists.where(Lists.map(events(), Event.Timed::event), event -> event != Event.Mark.HINT);
        return EMPTY.append(String.join("", Lists.map(played, EventText::of)));
    }

    Journal append(String text) {
        Journal journal = this;
        for (int at = 0; at < text.length(); ) {
            boolean full = journal.tail.length() == CHUNK_LENGTH;
            String start = full ? "" : journal.tail;
            String more = text.substring(at, Math.min(text.length(), at + CHUNK_LENGTH - start.length()));
            journal = new Journal(
                    full ? journal : journal.earlier,
                    start + more,
                    Packed.hash(journal.hash, more),
                    journal.hasRestart || more.contains(EventText.of(Event.Mark.RESTART)));
            at += more.length();
        }
        return journal;
    }

    /** The journal up to the end of its last full chunk. */
    @Nullable
    Journal earlier() {
        return earlier;
    }

    /** The fingerprint of {@link #earlier}, or nothing. */
    String link() {
        return earlier == null ? "" : earlier.fingerprint();
    }

    boolean hasRestart() {
        return hasRestart;
    }

    String tail() {
        return tail;
    }

    String text() {
        List<String> chunks = new ArrayList<>();
        for (Journal chunk = this; chunk != null; chunk = chunk.earlier) {
            chunks.add(chunk.tail);
        }
        Collections.reverse(chunks);
        return String.join("", chunks);
    }
}
