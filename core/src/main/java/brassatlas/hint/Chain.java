package brassatlas.hint;

import brassatlas.engine.Hint;
import brassatlas.proof.Candidates;
import brassatlas.proof.Checker;
import brassatlas.proof.Step;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import java.util.List;

/** Steps that lead from a board's digits to one change: a cell's digit, or a note fewer. */
record Chain(List<Step> steps, Hint.Conclusion conclusion) {
    /** Whether the checker accepts every step from these digits, and the steps reach the conclusion. */
    boolean isProved(Checker checker, Grid digits) {
        int[] candidates = Candidates.of(digits);
        if (!checker.replay(steps, candidates)) {
            return false;
        }
        int left = candidates[conclusion.cell()];
        return conclusion.kind() == Hint.Kind.ENTER_DIGIT
                ? left == Digits.of(conclusion.digit())
                : !Digits.contains(left, conclusion.digit());
    }
}
