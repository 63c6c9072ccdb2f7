package brassatlas.hint;

import brassatlas.engine.HintReply;
import brassatlas.engine.HintRequest;
import brassatlas.proof.Checker;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.solve.Answers;
import brassatlas.solve.Solver;

/** Answers a request for a hint. Nothing leaves here that the checker has not accepted. */
public final class Hints {
    private final Solver solver;

    public Hints(Solver solver) {
        this.solver = solver;
    }

    public HintReply next(HintRequest request) {
        Puzzle puzzle = request.puzzle();
        Answers answers = solver.answers(puzzle);
        if (answers.count() != Answers.Count.ONE) {
            return HintReply.NoHint.STALLED;
        }
        Grid digits = request.digits();
        for (int cell = 0; cell < digits.cellCount(); cell++) {
            if ((digits.digit(cell) != 0 || puzzle.isGiven(cell))
                    && digits.digit(cell) != answers.first().digit(cell)) {
                return HintReply.NoHint.WRONG_ENTRY;
            }
        }
        Checker checker = Checker.of(puzzle);
        Notes notes = new Notes(request.notes());
        Chain chain =
                new ChainFinder(puzzle, digits, solver, checker).find(notes).orElse(null);
        if (chain == null || !chain.isProved(checker, digits)) {
            return HintReply.NoHint.STALLED;
        }
        return new Narrator(puzzle, digits).hint(chain, notes);
    }
}
