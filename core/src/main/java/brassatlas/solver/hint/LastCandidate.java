package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cell that its lines, and perhaps earlier hints, have left one candidate. */
final class LastCandidate extends Pattern {
    private final int cell;
    private final int digit;

    LastCandidate(StartingBoard board, int cell) {
        super(board, new int[] {cell});
        this.cell = cell;
        digit = board.known[cell];
    }

    @Override
    void strike(int[] candidates, int[] struck) {
        struck[cell] |= ~board.sighted[cell];
    }

    /** What is only remembered weighs enough for a clue in plain sight to be the better reason. */
    @Override
    int weight(int[] premises) {
        return fullLine() != null ? 5 : (board.sighted[cell] == digit ? 7 : 14) + board.size / 2;
    }

    @Override
    Step step(int[] premises) {
        return Step.about(Technique.ONLY_CANDIDATE, Subject.ofCell(cell, digit));
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        Line full = fullLine();
        if (full != null) {
            return new Argument.LastInLine(full, board.value(Digits.lowest(digit)));
        }
        return new Argument.Seen(sightings().list());
    }

    @Override
    List<Integer> cells(int[] premises) {
        return List.of(cell);
    }

    @Override
    List<Line> lines(int[] premises) {
        Line full = fullLine();
        return full != null ? List.of(full) : sightings().lines();
    }

    Sightings sightings() {
        return Sightings.ofCell(board, board.placed, cell, board.all & ~board.sighted[cell]);
    }

    private @Nullable Line fullLine() {
        return Lists.first(
                        Line.through(board.size, cell),
                        line -> Cells.count(board.cells(line), board::isPlaced) == board.size - 1)
                .orElse(null);
    }
}
