package brassatlas.app.classroom;

import brassatlas.app.Route;
import brassatlas.store.Document;
import brassatlas.store.Fields;
import brassatlas.store.Library;
import brassatlas.store.MalformedException;
import brassatlas.text.DealWords;
import brassatlas.text.PuzzleWords;
import java.util.ArrayList;
import java.util.List;

/** The sets that were made or opened here. Each is a document of its own, so that backups from two devices add up. */
public final class PastSets {
    private static final String PREFIX = "set-";
    private static final int VERSION = 1;

    /** {@code opened} is the wall clock. */
    public record Entry(String name, long opened, SetLink link) {
        public Route route() {
            return link.route();
        }

        public int puzzles() {
            return link.contents().puzzleCount();
        }

        /** Its own, or else the kind of its first puzzle. */
        public String title() {
            if (!link.style().title().trim().isEmpty()) {
                return link.style().title().trim();
            }
            return link.contents() instanceof SetContents.Planned planned
                    ? DealWords.kind(planned.plan()
                            .groups()
                            .get(0)
                            .kinds()
                            .get(0)
                            .first()
                            .recipe())
                    : PuzzleWords.game(((SetContents.Listed) link.contents())
                            .puzzles()
                            .get(0)
                            .game());
        }
    }

    private final Library library;

    PastSets(Library library) {
        this.library = library;
    }

    /** From the newest. Those that cannot be read are left out, and left alone. */
    public List<Entry> all() {
        List<Entry> entries = new ArrayList<>();
        for (String name : library.documentNames(PREFIX)) {
            try {
                Fields fields =
                        new Fields(library.document(name, VERSION).read().orElse(""), ' ');
                entries.add(new Entry(name, fields.millis(), SetLink.read(fields.rest())));
            } catch (MalformedException | UnreadableLink e) {
                // It may be a newer version's.
            }
        }
        entries.sort((a, b) -> Long.compare(b.opened(), a.opened()));
        return entries;
    }

    public void delete(Entry entry) {
        library.document(entry.name(), VERSION).delete();
    }

    /** A set that is here already keeps its date, and takes the new style. */
    void keep(SetLink link) {
        Document document = library.document(PREFIX + letters(link.identity().hashCode()), VERSION);
        String opened = document.read()
                .map(text -> new Fields(text, ' ').text())
                .orElse(String.valueOf(library.time().wallMillis()));
        document.write(opened + " " + link.route().detail());
    }

    private static String letters(int hash) {
        StringBuilder letters = new StringBuilder();
        for (int shift = 0; shift < Integer.SIZE; shift += 4) {
            letters.append((char) ('a' + ((hash >> shift) & 15)));
        }
        return letters.toString();
    }
}
