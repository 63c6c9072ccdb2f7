package brassatlas.play;

import java.util.List;

/** One step of Undo: the new contents of each cell that it changes. It replays the same under any settings. */
public record Move(List<Change> changes) {
    /** A cell's new entry (0 for none) and notes. */
    public record Change(int cell, int digit, int notes) {}

    public Move {
        changes = List.copyOf(changes);
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }
}
