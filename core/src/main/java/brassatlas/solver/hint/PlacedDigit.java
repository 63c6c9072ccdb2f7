package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Sighting;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;

/** A cell's one digit leaves the rest of its row and column. On a board that is done before any search. */
final class PlacedDigit extends Pattern {
    final int source;

    PlacedDigit(StartingBoard board, int source) {
        super(
                board,
                Cells.union(board.cells(Line.row(source / board.size)), board.cells(Line.column(source % board.size))));
        this.source = source;
    }

    @Override
    void strike(int[] candidates, int[] struck) {
        if (Digits.isSingle(candidates[source])) {
            for (int cell : scope) {
                struck[cell] |= cell == source ? Digits.NONE : candidates[source];
            }
        }
    }

    @Override
    int weight(int[] premises) {
        return 3;
    }

    @Override
    Step step(int[] premises) {
        return Step.about(Technique.ONLY_CANDIDATE, Subject.ofCell(source, premises[source]));
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        List<Sighting> sightings = new ArrayList<>();
        for (Line line : Line.through(board.size, source)) {
            if (Cells.digitsIn(board.cells(line), needed) != Digits.NONE) {
                sightings.add(new Sighting(line, board.values(premises[source])));
            }
        }
        return new Argument.Seen(sightings);
    }

    @Override
    int explained(int[] premises, int[] needed, int target) {
        return needed[target];
    }

    @Override
    List<Integer> cells(int[] premises) {
        return List.of(source);
    }
}
