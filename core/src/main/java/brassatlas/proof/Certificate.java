package brassatlas.proof;

import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.List;

/** The steps that fill a puzzle's grid from its givens. Once a {@link Checker} accepts it, the answer is the only one. */
public record Certificate(List<Step> steps) {
    public Certificate {
        steps = List.copyOf(steps);
    }

    /** The level of its hardest step. */
    public Level level() {
        Level level = Level.EASY;
        for (Technique technique : techniques()) {
            level = technique.level();
        }
        return level;
    }

    /** The techniques of its steps, from the easiest. */
    public List<Technique> techniques() {
        List<Technique> used = new ArrayList<>();
        for (Technique technique : Technique.easiestFirst()) {
            for (Step step : steps) {
                if (step.technique() == technique) {
                    used.add(technique);
                    break;
                }
            }
        }
        return used;
    }
}
