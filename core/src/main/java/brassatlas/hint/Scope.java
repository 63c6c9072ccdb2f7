package brassatlas.hint;

import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.puzzle.Clue;
import java.util.List;

/** The cells whose candidates a step may rest on. */
final class Scope {
    private Scope() {}

    static List<Integer> of(Step step, int size, List<Clue> clues) {
        Subject subject = step.subject();
        List<Integer> cells = subject.lineCells(size);
        for (int clue : subject.clues()) {
            addAll(cells, clues.get(clue).cells());
        }
        if (subject.cell() != Subject.NO_CELL) {
            addAll(cells, List.of(subject.cell()));
        }
        for (Step consequence : step.consequences()) {
            addAll(cells, of(consequence, size, clues));
        }
        return cells;
    }

    /** Adds the cells that are not there yet. */
    static void addAll(List<Integer> cells, List<Integer> more) {
        for (int cell : more) {
            if (!cells.contains(cell)) {
                cells.add(cell);
            }
        }
    }
}
