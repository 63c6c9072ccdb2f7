package brassatlas.app.workshop;

import brassatlas.puzzle.Draft;
import brassatlas.store.Document;
import brassatlas.store.DraftText;
import brassatlas.store.Fields;
import brassatlas.store.Library;
import brassatlas.store.SaveStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The draft with the states that Undo and Redo lead to, stored after every change. The document's first line is the
 * place of the current state among the lines that follow.
 */
final class DraftHistory {
    static final int MAX_STATES = 200;
    private static final int VERSION = 1;
    static final int FIRST_SIZE = 6;

    private final Document document;
    private final List<String> states = new ArrayList<>();
    private int position;
    private Draft draft = Draft.blank(FIRST_SIZE);
    private String lastSeen = "";
    private SaveStatus status = SaveStatus.SAVED;

    DraftHistory(Library library) {
        document = library.document("workshop", VERSION);
        states.add(DraftText.write(draft));
        reload();
    }

    Draft draft() {
        return draft;
    }

    SaveStatus status() {
        return status;
    }

    /** Takes over what another tab or a restored backup has stored, and tells whether there was any such thing. */
    boolean reload() {
        String stored = document.read().orElse("");
        List<String> lines = Fields.split(stored, '\n');
        if (stored.equals(lastSeen) || lines.size() < 2) {
            return false;
        }
        lastSeen = stored;
        String place = lines.remove(0);
        position = lines.size() - 1;
        for (int i = 0; i < lines.size(); i++) {
            position = place.equals(String.valueOf(i)) ? i : position;
        }
        states.clear();
        states.addAll(lines);
        show(position, -1);
        return true;
    }

    /** A change to nothing new is not recorded. */
    void change(Draft next) {
        if (next.equals(draft)) {
            return;
        }
        while (canRedo()) {
            states.remove(states.size() - 1);
        }
        states.add(DraftText.write(next));
        while (states.size() > MAX_STATES) {
            states.remove(0);
        }
        position = states.size() - 1;
        draft = next;
        store();
    }

    boolean canUndo() {
        return position > 0;
    }

    boolean canRedo() {
        return position < states.size() - 1;
    }

    void undo() {
        show(position - 1, -1);
        store();
    }

    void redo() {
        show(position + 1, 1);
        store();
    }

    /** States are read only when they are reached. A damaged one is passed over, or at either end shown blank. */
    private void show(int wanted, int onwards) {
        Optional<Draft> found = Optional.empty();
        for (int i = wanted; found.isEmpty() && i >= 0 && i < states.size(); i += onwards) {
            position = i;
            found = DraftText.read(states.get(i));
        }
        draft = found.orElse(Draft.blank(draft.size()));
    }

    private void store() {
        lastSeen = position + "\n" + String.join("\n", states);
        status = document.write(lastSeen);
    }
}
