package brassatlas.solver;

import brassatlas.proof.Certificate;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.List;

/**
 * How hard a puzzle is, with the steps that show it.
 *
 * @param effort orders the puzzles of one level
 * @param certificate fills the grid, unless the level is Unrated
 */
public record Rating(Level level, int effort, Certificate certificate) {
    /** A step that is the only one open costs this many times its weight more than one among many. */
    private static final int SCARCITY = 3;

    static Rating of(Deduction deduction) {
        int[] candidates = deduction.candidates();
        List<Step> steps = new ArrayList<>();
        int effort = 0;
        for (List<Step> open = deduction.nextSteps(Level.MASTER);
                !open.isEmpty();
                open = deduction.nextSteps(Level.MASTER)) {
            effort += open.get(0).technique().weight() * (open.size() + SCARCITY) / open.size();
            Trail.extend(steps, open, candidates);
        }
        Certificate certificate = new Certificate(steps);
        return new Rating(deduction.isSolved() ? certificate.level() : Level.UNRATED, effort, certificate);
    }

    /** The techniques that the solve needed, from the easiest. */
    public List<Technique> techniques() {
        return certificate.techniques();
    }
}
