package brassatlas.input;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cells that the next digit goes to. The cursor is always one of them, and most of the time the only one. */
public final class Selection {
    private final List<List<Clue>> cluesAt;
    private List<Integer> cells;
    private int cursor;
    private @Nullable Clue preferred;
    private boolean gathering;
    private boolean touched;

    Selection(Puzzle puzzle, int cursor) {
        this.cluesAt = Lists.generate(puzzle.cellCount(), puzzle::cluesAt);
        this.cells = List.of(cursor);
        this.cursor = cursor;
    }

    public List<Integer> cells() {
        return cells;
    }

    public int cursor() {
        return cursor;
    }

    /** Whether the player has yet selected anything. */
    public boolean isTouched() {
        return touched;
    }

    public boolean isSeveral() {
        return cells.size() > 1;
    }

    /** Whether every tap and step adds to the selection. */
    public boolean isGathering() {
        return gathering;
    }

    public List<Clue> cluesAt(int cell) {
        return cluesAt.get(cell);
    }

    /** The one of the cursor's clues that the player last chose, or else its first. */
    public Optional<Clue> clue() {
        List<Clue> clues = cluesAt(cursor);
        return clues.isEmpty() ? Optional.empty() : Optional.of(clues.get(Math.max(0, indexOfPreferred())));
    }

    public boolean isExactly(Clue clue) {
        return cells.size() == clue.cells().size() && cells.containsAll(clue.cells());
    }

    /** Selects these cells and {@code cursor}. */
    public void set(List<Integer> others, int cursor) {
        List<Integer> all = new ArrayList<>(List.of(cursor));
        for (int cell : others) {
            if (!all.contains(cell)) {
                all.add(cell);
            }
        }
        this.touched = true;
        this.cells = List.copyOf(all);
        this.cursor = cursor;
    }

    /** Moves the cursor, and keeps the other cells only when {@code adding} or gathering. */
    public void moveTo(int cell, boolean adding) {
        set(adding || gathering ? cells : List.of(), cell);
    }

    /** Takes a selected cell out, unless it is the last; or else adds it. */
    public void toggle(int cell) {
        List<Integer> rest = new ArrayList<>(cells);
        boolean leaves = rest.remove(Integer.valueOf(cell)) && !rest.isEmpty();
        set(rest, leaves ? rest.get(0) : cell);
    }

    public void prefer(Clue clue) {
        preferred = clue;
    }

    /** Selects the whole clue; where it is already, the cursor alone. */
    public void toggle(Clue clue) {
        List<Integer> wanted = new ArrayList<>(gathering ? cells : List.of());
        wanted.addAll(isExactly(clue) ? List.of() : clue.cells());
        preferred = clue;
        set(wanted, cursor);
    }

    /** Selects each of the cursor's clues in turn, and after the last the cursor alone. */
    public void nextClue() {
        List<Clue> clues = cluesAt(cursor);
        clue().ifPresent(clue -> {
            int next = clues.indexOf(clue) + (isExactly(clue) ? 1 : 0);
            toggle(next < clues.size() ? clues.get(next) : clue);
            preferred = next < clues.size() ? preferred : null;
        });
    }

    public void gather() {
        gathering = true;
    }

    /** Goes back to the cursor alone, and returns whether there was more. */
    public boolean release() {
        boolean more = isSeveral() || gathering;
        gathering = false;
        cells = List.of(cursor);
        return more;
    }

    private int indexOfPreferred() {
        return preferred == null ? -1 : cluesAt(cursor).indexOf(preferred);
    }
}
