package brassatlas.solver.workshop;

import brassatlas.proof.Review;
import brassatlas.puzzle.Draft;
import brassatlas.solver.Answers;
import brassatlas.solver.Budgets;
import brassatlas.solver.Solver;

/** Counts a draft's answers within the same budget as a puzzle that is opened, so that the two always agree. */
public final class Reviewer {
    private final Solver solver;

    public Reviewer(Solver solver) {
        this.solver = solver;
    }

    /** Unless it is {@code thorough}, it leaves the culprits blank where they would hold up the verdict. */
    public Review review(Draft draft, boolean thorough) {
        Answers answers = solver.answers(draft.givens(), draft.clues(), Budgets.SEARCH_NODES);
        return switch (answers.count()) {
            case NONE -> {
                Contradiction contradiction = new Contradiction(solver, draft, answers.nodes());
                yield new Review.NoAnswer(thorough ? contradiction.culprits() : contradiction.plainCulprits());
            }
            case ONE ->
                new Review.OneAnswer(
                        answers.first(),
                        solver.deduce(draft.givens(), draft.clues()).finishWithoutTrials());
            case SEVERAL ->
                new Review.SeveralAnswers(answers.first(), answers.found().get(1));
            case UNDECIDED -> new Review.Undecided();
        };
    }
}
