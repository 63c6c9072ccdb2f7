package brassatlas.app.workshop;

import brassatlas.puzzle.Draft;
import brassatlas.store.Document;
import brassatlas.store.DraftText;
import brassatlas.store.Fields;
import brassatlas.store.Library;
import brassatlas.store.MalformedException;
import java.util.List;

/** Stores a target that still lacks its sign, which a draft cannot hold, so that a reload brings it back. */
final class TypedTarget {
    private static final int VERSION = 1;

    private final Document document;
    private final DraftCursor cursor;
    private final Labeller labeller;
    private String stored = "";

    TypedTarget(Library library, DraftCursor cursor, Labeller labeller) {
        this.document = library.document("workshop-target", VERSION);
        this.cursor = cursor;
        this.labeller = labeller;
    }

    /** A target belongs to one state of the draft, and is passed over where the draft has changed since. */
    void restore(Draft draft) {
        stored = document.read().orElse("");
        try {
            Fields fields = new Fields(stored, ' ');
            Layer layer = fields.oneOf(Layer.values());
            int cell = fields.below(draft.givens().cellCount());
            String keys = fields.text();
            if (fields.rest().equals(DraftText.write(draft))) {
                cursor.choose(layer);
                cursor.moveTo(cell);
                labeller.retype(keys);
            }
        } catch (MalformedException none) {
            // Nothing was being typed.
        }
    }

    void store(Draft draft) {
        String layer = String.valueOf(List.of(Layer.values()).indexOf(cursor.layer()));
        String text = labeller.typed().isEmpty()
                ? ""
                : String.join(" ", layer, String.valueOf(cursor.cell()), labeller.typed(), DraftText.write(draft));
        if (text.equals(stored)) {
            return;
        }
        stored = text;
        if (text.isEmpty()) {
            document.delete();
        } else {
            document.write(text);
        }
    }
}
