package brassatlas.text;

import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;

/** @deprecated A step is worded by {@code Narrator}. */
@Deprecated
public final class LineWords {
    private LineWords() {}

    /** The lines along which a step of Only one candidate sees its digit. */
    public static List<Line> linesOf(Step step, int size) {
        int source = step.subject().cell();
        List<Line> lines = new ArrayList<>();
        for (Line line : List.of(Line.row(source / size), Line.column(source % size))) {
            for (Removal removal : step.removals()) {
                if (line.contains(size, removal.cell()) && !lines.contains(line)) {
                    lines.add(line);
                }
            }
        }
        return lines;
    }

    /** Several steps of Only one candidate, about one cell or one digit. The scene makes all their removals. */
    public static List<String> sighting(StepScene scene, List<Step> steps) {
        return scene.sentences(steps);
    }
}
