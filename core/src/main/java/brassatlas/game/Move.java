package brassatlas.game;

import brassatlas.puzzle.Lists;
import java.util.List;

/** One step of Undo: the new contents of each cell that it changes. It replays the same under any settings. */
public record Move(List<Change> changes, List<Paint> paints) implements Event {
    /** A cell's new entry (0 for none) and notes. */
    public record Change(int cell, int digit, int notes) {}

    /** A cell's new colour, or 0 for none. */
    public record Paint(int cell, int colour) {}

    public Move {
        changes = List.copyOf(changes);
        paints = List.copyOf(paints);
    }

    public static Move of(List<Change> changes) {
        return new Move(changes, List.of());
    }

    public static Move colouring(List<Integer> cells, int colour) {
        return new Move(List.of(), Lists.map(cells, cell -> new Paint(cell, colour)));
    }

    public boolean isEmpty() {
        return changes.isEmpty() && paints.isEmpty();
    }
}
