package brassatlas.solver;

import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import java.util.List;

/**
 * Removes what no one-of-each arrangement of a line uses. By Hall's theorem that is exactly what the line's naked and
 * hidden pairs, triples and quads remove, and each of those is one step.
 */
final class LineArrangements extends LineRule {
    private final TightSets sets = new TightSets();

    @Override
    public Technique technique() {
        return Technique.LINE_ARRANGEMENTS;
    }

    @Override
    void scanLine(Position position, int line, FoundSteps found) {
        sets.clear();
        for (int cell : position.lines.cells[line]) {
            sets.add(cell, position.candidates[cell]);
        }
        int count = sets.find();
        for (int set = 0; set < count; set++) {
            for (int i = 0; i < sets.itemCount(); i++) {
                if (!sets.holds(set, i)) {
                    found.strike(sets.item(i), sets.taken(set));
                }
            }
            if (found.needsStep()) {
                int digits = sets.isSmallerSide(set) ? sets.taken(set) : sets.left(set);
                found.addStep(technique(), Subject.ofLines(List.of(position.lines.named(line)), digits));
            }
        }
    }
}
