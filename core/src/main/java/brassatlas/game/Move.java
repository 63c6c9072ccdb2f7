package brassatlas.game;

import java.util.ArrayList;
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
        List<Paint> paints = new ArrayList<>();
        for (int cell : cells) {
            paints.add(new Paint(cell, colour));
        }
        return new Move(List.of(), paints);
    }

    public boolean isEmpty() {
        return changes.isEmpty() && paints.isEmpty();
    }
}
