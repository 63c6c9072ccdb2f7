package brassatlas.save;

import brassatlas.play.History;
import brassatlas.play.Move;
import brassatlas.puzzle.Puzzle;
import brassatlas.records.MalformedException;
import brassatlas.records.Packed;
import brassatlas.records.PackedReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every move, Undo and Redo of an attempt, as text that only grows. So one copy of a board continues another exactly
 * where its journal starts with the other's. It is an immutable chain of chunks, and adding to it costs the same
 * however long it is.
 */
public final class Journal {
    public static final Journal EMPTY = new Journal(null, "", Packed.HASH_START);

    private static final int CHUNK_LENGTH = 200;
    private static final char UNDO = '<';
    private static final char REDO = '>';

    private final @Nullable Journal earlier;
    private final String tail;
    private final int hash;

    private Journal(@Nullable Journal earlier, String tail, int hash) {
        this.earlier = earlier;
        this.tail = tail;
        this.hash = hash;
    }

    public Journal with(Move move) {
        return append(Packed.move(move));
    }

    public Journal withUndo() {
        return append(String.valueOf(UNDO));
    }

    public Journal withRedo() {
        return append(String.valueOf(REDO));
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
        for (PackedReader reader = new PackedReader(text()); reader.hasMore(); ) {
            if (reader.take(UNDO)) {
                MalformedException.unless(history.canUndo());
                history.undo();
            } else if (reader.take(REDO)) {
                MalformedException.unless(history.canRedo());
                history.redo();
            } else {
                Move move = reader.move();
                MalformedException.unless(
                        history.board().allows(move) && !history.play(move).isEmpty());
            }
        }
        return history;
    }

    Journal append(String text) {
        Journal journal = this;
        for (int at = 0; at < text.length(); ) {
            boolean full = journal.tail.length() == CHUNK_LENGTH;
            String start = full ? "" : journal.tail;
            String more = text.substring(at, Math.min(text.length(), at + CHUNK_LENGTH - start.length()));
            journal = new Journal(full ? journal : journal.earlier, start + more, Packed.hash(journal.hash, more));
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
