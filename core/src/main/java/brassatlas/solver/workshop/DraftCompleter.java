package brassatlas.solver.workshop;

import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Shapes;
import brassatlas.solver.generate.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** Completes a half-made draft to suit one of its answers: it encloses the free cells, and labels every outline. */
final class DraftCompleter {
    /** A new cage aims for one of these numbers of cells. */
    private static final List<Integer> CAGE_SIZES = List.of(2, 2, 2, 3, 3, 4);

    private DraftCompleter() {}

    static Draft complete(Draft draft, Grid answer, SeededRandom random) {
        Draft filled = draft;
        List<Integer> free = draft.hasCages() ? draft.freeCells() : new ArrayList<>();
        while (!free.isEmpty()) {
            List<Integer> shape = takeShape(draft.size(), free, random);
            int first = shape.get(0);
            filled = shape.size() == 1 ? filled.withGiven(first, answer.digit(first)) : filled.paint(shape);
        }
        TrueClues truths = new TrueClues(answer, draft);
        for (List<Integer> outline : filled.outlines()) {
            filled = filled.with(random.pick(truths.cages(outline)));
        }
        return filled;
    }

    /** Takes the first free cell and a few that connect to it out of the list. */
    private static List<Integer> takeShape(int size, List<Integer> free, SeededRandom random) {
        List<Integer> shape = new ArrayList<>(List.of(free.remove(0)));
        for (int wanted = random.pick(CAGE_SIZES); shape.size() < wanted; ) {
            List<Integer> beside = new ArrayList<>();
            for (int inside : shape) {
                beside.addAll(Lists.where(free, cell -> Shapes.shareAnEdge(size, inside, cell)));
            }
            if (beside.isEmpty()) {
                break;
            }
            Integer next = random.pick(beside);
            free.remove(next);
            shape.add(next);
        }
        return shape;
    }
}
