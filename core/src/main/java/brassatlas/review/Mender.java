package brassatlas.review;

import brassatlas.draft.Draft;
import brassatlas.engine.Suggestion;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Seal;
import brassatlas.solve.Answers;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the one slip in a draft that has no answer. It sets each culprit aside in turn, and reads what should have
 * stood there from an answer of the rest.
 */
final class Mender {
    /** A change that leaves several answers is worse than any that leaves one. */
    private static final int AMBIGUITY_COST = 10;

    private static final int REMOVAL_COST = 3;

    private final Function<Draft, Answers> search;
    private @Nullable Suggestion best;
    private int leastCost = Integer.MAX_VALUE;

    private Mender(Function<Draft, Answers> search) {
        this.search = search;
    }

    static Optional<Suggestion> mend(Draft draft, Draft culprits, Function<Draft, Answers> search) {
        Mender mender = new Mender(search);
        for (Clue clue : culprits.clues()) {
            mender.replace(draft.without(clue), clue);
        }
        for (int cell : culprits.givenCells()) {
            for (Grid answer : search.apply(draft.free(List.of(cell))).found()) {
                mender.consider(draft.withGiven(cell, answer.digit(cell)), 1);
            }
        }
        return Optional.ofNullable(mender.best);
    }

    private void replace(Draft rest, Clue wrong) {
        List<Grid> answers = search.apply(rest).found();
        for (Grid answer : answers) {
            TrueClues truths = new TrueClues(answer);
            for (Clue right : wrong instanceof Cage ? truths.cages(wrong.cells()) : truths.seals(wrong.firstCell())) {
                // A misread sign is the likeliest slip, and then a wrong target.
                int cost = right.target() == wrong.target() ? 0 : right.operation() == wrong.operation() ? 1 : 2;
                consider(rest.with(right), cost);
            }
        }
        if (wrong instanceof Seal && !answers.isEmpty()) {
            consider(rest, REMOVAL_COST);
        }
    }

    /** The changed draft is known to have an answer. */
    private void consider(Draft changed, int cost) {
        if (cost < leastCost) {
            boolean unique = search.apply(changed).count() == Answers.Count.ONE;
            int total = unique ? cost : cost + AMBIGUITY_COST;
            if (total < leastCost) {
                leastCost = total;
                best = new Suggestion(changed, unique);
            }
        }
    }
}
