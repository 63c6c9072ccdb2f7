package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.text.WorksheetWords;
import java.util.function.Supplier;

/** Why a teacher's or a pupil's link cannot be opened. */
final class UnreadableLink extends Exception {
    private static final long serialVersionUID = 1;

    final transient Supplier<String> reason;

    UnreadableLink(Supplier<String> reason) {
        this.reason = reason;
    }

    static UnreadableLink damaged() {
        return new UnreadableLink(() -> translated(WorksheetWords.DAMAGED_LINK));
    }

    static UnreadableLink newer() {
        return new UnreadableLink(() -> translated(WorksheetWords.NEWER_LINK));
    }
}
