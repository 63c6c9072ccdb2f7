package brassatlas.solver.hint;

import brassatlas.engine.HintRequest;
import brassatlas.proof.Checker;
import brassatlas.proof.HintReply;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Answers;
import brassatlas.solver.Deduction;
import brassatlas.solver.Solver;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers a request for a hint. Nothing leaves here that the checker has not accepted. */
public final class Hints {
    /** What stays the same from one hint of a puzzle to the next. */
    private record Study(Puzzle puzzle, Answers answers, Level level, CellGroups pieces) {}

    private final Solver solver;
    private @Nullable Study last;

    public Hints(Solver solver) {
        this.solver = solver;
    }

    public HintReply next(HintRequest request) {
        Study study = study(request.puzzle());
        if (study.answers.count() == Answers.Count.ONE && !isRight(request, study.answers.first())) {
            return HintReply.NoHint.WRONG_ENTRY;
        }
        Chain chain = chain(request).orElse(null);
        return chain == null ? HintReply.NoHint.STALLED : chain.hint();
    }

    /** The next hint as data; empty wherever {@link #next} gives none. */
    public Optional<Chain> chain(HintRequest request) {
        Study study = study(request.puzzle());
        if (study.answers.count() != Answers.Count.ONE || !isRight(request, study.answers.first())) {
            return Optional.empty();
        }
        Checker checker = Checker.of(study.puzzle);
        StartingPoint ground = new StartingPoint(request, checker);
        return new ChainFinder(ground, study.pieces, study.answers.first())
                .find(study.level)
                .filter(chain -> chain.isProved(checker));
    }

    private Study study(Puzzle puzzle) {
        if (last == null || !last.puzzle.equals(puzzle)) {
            last = new Study(puzzle, solver.answers(puzzle), repertoire(puzzle), new CellGroups(puzzle));
        }
        return last;
    }

    /** The puzzle's level, or Master for any beyond Expert: rating those takes trials, which are slow. */
    private Level repertoire(Puzzle puzzle) {
        Deduction deduction = solver.deduce(puzzle);
        return deduction.advance(Level.EXPERT) ? deduction.level() : Level.MASTER;
    }

    private static boolean isRight(HintRequest request, Grid answer) {
        Grid digits = request.digits();
        for (int cell = 0; cell < digits.cellCount(); cell++) {
            if ((digits.digit(cell) != 0 || request.puzzle().isGiven(cell))
                    && digits.digit(cell) != answer.digit(cell)) {
                return false;
            }
        }
        return true;
    }
}
