package brassatlas.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes the many writes of an import one act. Before each batch, a numbered page notes what its keys held. Removing the
 * marker commits them all; a start that finds the marker puts back what the pages say.
 */
final class UndoLog {
    /** A change to one key, where null is no text. */
    record Write(
            String key, @Nullable String before, @Nullable String after) {}

    private static final String MARKER = "import";
    private static final String PAGE = "import:";

    private final Library library;
    private final Storage storage;
    private final String token;
    private final List<String> pages = new ArrayList<>();

    UndoLog(Library library) {
        this.library = library;
        storage = library.store.storage;
        token = "" + library.time().wallMillis();
    }

    static boolean isLeftIn(Storage storage) {
        return storage.get(MARKER) != null || storage.get(PAGE + 0) != null;
    }

    /** Empty where no import is writing. Otherwise it changes with each batch that is written. */
    static String signOfLife(Storage storage) {
        String token = Objects.requireNonNullElse(storage.get(MARKER), "");
        return token.isEmpty() ? "" : token + " " + storage.keys(PAGE).size();
    }

    static void recover(Library library) {
        UndoLog log = new UndoLog(library);
        for (String page = log.storage.get(PAGE + 0); page != null; page = log.storage.get(PAGE + log.pages.size())) {
            log.pages.add(page);
        }
        if (log.storage.get(MARKER) == null) {
            log.dropPages();
        } else {
            log.rollBack();
        }
    }

    SaveStatus begin() {
        recover(library);
        return storage.get(MARKER) == null ? storage.set(MARKER, token) : SaveStatus.FULL;
    }

    /** False once another tab has started, and has taken this import for one that was cut short. */
    boolean isOpen() {
        return token.equals(storage.get(MARKER));
    }

    /** Notes groups of writes that are about to be made. Each group is put back whole or not at all. */
    SaveStatus note(List<List<Write>> groups) {
        StringBuilder page = new StringBuilder();
        for (List<Write> group : groups) {
            for (Write write : group) {
                page.append(Fields.asField(write.key))
                        .append('|')
                        .append(check(write.after))
                        .append('|')
                        .append(write.before == null ? "" : Fields.asField(write.before))
                        .append('|');
            }
            page.append('\n');
        }
        SaveStatus status = storage.set(PAGE + pages.size(), page.toString());
        if (status == SaveStatus.SAVED) {
            pages.add(page.toString());
        }
        return status;
    }

    void commit() {
        storage.remove(MARKER);
        dropPages();
    }

    /** What another tab has already put back is left alone, since that tab may have stored the same texts anew. */
    void undo() {
        int last = pages.size() - 1;
        boolean overlooked = last >= 0 && pages.get(last).equals(storage.get(PAGE + last));
        if (isOpen() || (overlooked && signOfLife(storage).isEmpty())) {
            rollBack();
        }
    }

    /** Latest first, so that there is room for each text as there was before. */
    private void rollBack() {
        // This tells a tab that is still importing to stop.
        storage.set(MARKER, "");
        library.recents.discard();
        while (!pages.isEmpty()) {
            List<String> groups = Fields.split(pages.get(pages.size() - 1), '\n');
            for (int i = groups.size() - 1; i >= 0; i--) {
                if (!putBack(groups.get(i))) {
                    return;
                }
            }
            dropPage();
        }
        storage.remove(MARKER);
    }

    /** For a page none of whose writes was made, or whose writes have been put back. */
    void dropPage() {
        pages.remove(pages.size() - 1);
        storage.remove(PAGE + pages.size());
    }

    private void dropPages() {
        while (!pages.isEmpty()) {
            dropPage();
        }
    }

    /** A board that has been played on since is left as it is. Returns false where storage refuses. */
    private boolean putBack(String group) {
        List<Write> back = new ArrayList<>();
        try {
            for (Fields fields = new Fields(group.substring(0, group.length() - 1), '|'); fields.hasMore(); ) {
                String key = Fields.unescaped(fields.text());
                String written = fields.text();
                String before = Fields.unescaped(fields.text());
                String now = storage.get(key);
                if (check(now).equals(written)) {
                    back.add(0, new Write(key, now, before.isEmpty() ? null : before));
                } else if (!Objects.requireNonNullElse(now, "").equals(before)) {
                    return true;
                }
            }
        } catch (MalformedException e) {
            return true;
        }
        for (Write write : back) {
            if (put(write.key, write.after) != SaveStatus.SAVED) {
                return false;
            }
        }
        return true;
    }

    SaveStatus put(String key, @Nullable String text) {
        if (text != null) {
            return storage.set(key, text);
        }
        storage.remove(key);
        return SaveStatus.SAVED;
    }

    private static String check(@Nullable String text) {
        return text == null ? "" : Packed.checkOf(text);
    }
}
