package brassatlas.charts.publish;

import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.solver.Rating;
import java.util.Comparator;
import java.util.List;

/** A puzzle that might be published, with what the choice rests on. */
record Contender(Puzzle puzzle, Grid answer, Rating rating) {
    static final Comparator<Contender> BY_EFFORT = Comparator.comparingInt(Contender::effort);

    int effort() {
        return rating.effort();
    }

    List<Operation> sealKinds() {
        return puzzle.seals().stream().map(Seal::operation).distinct().toList();
    }
}
