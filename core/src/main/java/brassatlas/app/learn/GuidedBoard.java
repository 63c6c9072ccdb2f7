package brassatlas.app.learn;

import brassatlas.app.Stop;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A board that is played under guidance, a step at a time. It shows only the clues that matter, so it need not be a whole
 * puzzle.
 *
 * @param notes each cell's candidates at the start, as a digit set; only the cells that matter have any
 */
public record GuidedBoard(Grid givens, List<Clue> clues, List<Integer> notes, List<Step> steps) {
    /** What a step asks the player to do. */
    public enum Act {
        /** Find any one of its moves' cells. */
        FIND,
        /** Answer a question with a digit, wherever the cursor is. */
        ANSWER,
        /** Put in a digit for the sake of argument. The first crossing out takes it away again. */
        SUPPOSE,
        CROSS_OUT,
        ENTER
    }

    /** A move to find has no digit, and an answer no cell: those are 0. */
    public record Move(Act act, int cell, int digit) {}

    /** One or more moves of one kind, why they are right, and the cells and the seal that the reason speaks of. */
    public record Step(
            List<Move> moves,
            Supplier<String> reason,
            List<Integer> shaded,
            @Nullable Seal seal) {
        public Act act() {
            return moves.get(0).act();
        }
    }

    public static GuidedBoard lesson(Stop stop) {
        return stop.technique()
                .map(technique -> TechniqueBoards.lesson(technique, stop.game()))
                .orElseGet(() -> RuleBoards.lesson(stop));
    }

    static GuidedBoard withoutNotes(Grid givens, List<Clue> clues, List<Step> steps) {
        List<Integer> notes = new ArrayList<>();
        while (notes.size() < givens.cellCount()) {
            notes.add(Digits.NONE);
        }
        return new GuidedBoard(givens, clues, notes, steps);
    }

    List<Clue> cluesAt(int cell) {
        List<Clue> found = new ArrayList<>(clues);
        found.removeIf(clue -> !clue.cells().contains(cell));
        return found;
    }

    /** In the order of the steps. */
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        steps.forEach(step -> moves.addAll(step.moves));
        return moves;
    }
}
