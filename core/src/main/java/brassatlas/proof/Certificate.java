package brassatlas.proof;

import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import java.util.List;

/** The steps that fill a puzzle's grid from its givens. Once a {@link Checker} accepts it, the answer is the only one. */
public record Certificate(List<Step> steps) {
    public Certificate {
        steps = List.copyOf(steps);
    }

    /** The level of its hardest step. */
    public Level level() {
        List<Technique> used = techniques();
        return used.isEmpty() ? Level.EASY : used.get(used.size() - 1).level();
    }

    /** The techniques of its steps, from the easiest. */
    public List<Technique> techniques() {
        return Lists.where(
                Technique.easiestFirst(), technique -> Lists.any(steps, step -> step.technique() == technique));
    }
}
