package brassatlas.solver.workshop;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Seal;
import brassatlas.solver.Answers;
import brassatlas.solver.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a draft that has no answer to a few givens and clues that have none. A part is dropped only where the rest is
 * proved to have no answer, so the result is always a true contradiction, though perhaps not the smallest. Once
 * its budget is spent, nothing more is dropped.
 */
final class Contradiction {
    /** Enough to fill an empty 9×9. A contradiction that needs more would be hard for a setter to see. */
    private static final int LEAST_NODES = 200;

    private static final int MOST_NODES = 2_000;
    private static final int CENTRES = 5;
    private static final int BUDGET = 800_000;

    /** A draft of no more parts is narrowed in a moment, whatever its slip. */
    private static final int FEW_PARTS = 20;

    /** Stands for a number of nodes, where the techniques are to be tried instead of a search. */
    private static final int BY_TECHNIQUES = -1;

    /** A clue, or where that is null the given in the one cell. */
    private record Part(List<Integer> cells, @Nullable Clue clue) {}

    private final Allowance allowance;
    private final Draft draft;
    private final int nodeBudget;
    private final List<Part> parts;

    /** {@code nodes} is what it took to prove that the whole draft has no answer. */
    Contradiction(Solver solver, Draft draft, int nodes) {
        this.allowance = new Allowance(solver, BUDGET);
        this.draft = draft;
        this.nodeBudget = Math.min(MOST_NODES, LEAST_NODES + 2 * nodes);
        parts = Lists.concat(
                Lists.map(draft.clues(), clue -> new Part(clue.cells(), clue)),
                Lists.map(draft.givenCells(), cell -> new Part(List.of(cell), null)));
    }

    /** Blank where the slip shows neither in one part nor in one line, and so takes longer to find. */
    Draft plainCulprits() {
        List<Part> plain = plainParts();
        return draftOf(plain.size() == parts.size() && parts.size() > FEW_PARTS ? List.of() : narrowed(plain));
    }

    Draft culprits() {
        return draftOf(narrowed(plainParts()));
    }

    private List<Part> plainParts() {
        for (Part part : parts) {
            if (contradict(List.of(part), 0)) {
                return List.of(part);
            }
        }
        // Most slips show within one line, and those are the easiest to understand.
        List<Part> fewest = parts;
        for (Line line : Line.all(draft.size())) {
            List<Integer> cells = line.cells(draft.size());
            List<Part> touching = Lists.where(parts, part -> !Collections.disjoint(part.cells(), cells));
            fewest = contradict(touching, 0) ? shorter(fewest, narrow(touching, 0)) : fewest;
        }
        return fewest;
    }

    private List<Part> narrowed(List<Part> plain) {
        List<Part> fewest = plain;
        if (fewest.size() == parts.size()) {
            // A search of a large grid with clues missing is slow, and the techniques see through most slips.
            int nodes = contradict(parts, BY_TECHNIQUES) ? BY_TECHNIQUES : nodeBudget;
            List<Part> first = narrow(parts, nodes);
            fewest = first;
            // The slip is among these, and the clues around a slip make a smaller contradiction than distant ones.
            for (int i = 0; i < first.size(); i += 1 + first.size() / CENTRES) {
                fewest = shorter(fewest, narrow(nearestFirst(first.get(i)), nodes));
            }
        }
        return fewest.size() == 1 ? fewest : narrow(fewest, nodeBudget);
    }

    /** Parts that share the centre's lines come first. */
    private List<Part> nearestFirst(Part centre) {
        return Lists.sorted(parts, (a, b) -> distance(a, centre) - distance(b, centre));
    }

    private int distance(Part one, Part other) {
        int size = draft.size();
        int least = Integer.MAX_VALUE;
        for (int a : one.cells()) {
            for (int b : other.cells()) {
                least = Math.min(least, Math.min(Math.abs(a / size - b / size), Math.abs(a % size - b % size)));
            }
        }
        return least;
    }

    /** Drops what it can, from the last part to the first. */
    private List<Part> narrow(List<Part> contradicting, int nodes) {
        List<Part> kept = new ArrayList<>(contradicting);
        for (int i = kept.size() - 1; i >= 0; i--) {
            Part dropped = kept.remove(i);
            if (!contradict(kept, nodes)) {
                kept.add(i, dropped);
            }
        }
        return kept;
    }

    private boolean contradict(List<Part> some, int nodes) {
        if (allowance.isSpent()) {
            return false;
        }
        Draft chosen = draftOf(some);
        Answers answers = nodes == BY_TECHNIQUES
                ? allowance.searchAfterTechniques(chosen.givens(), chosen.clues(), 0)
                : allowance.search(chosen.givens(), chosen.clues(), nodes);
        return answers.count() == Answers.Count.NONE;
    }

    private Draft draftOf(List<Part> some) {
        int[] digits = new int[draft.givens().cellCount()];
        List<Cage> cages = new ArrayList<>();
        List<Seal> seals = new ArrayList<>();
        for (Part part : some) {
            if (part.clue() instanceof Cage cage) {
                cages.add(cage);
            } else if (part.clue() instanceof Seal seal) {
                seals.add(seal);
            } else {
                int cell = part.cells().get(0);
                digits[cell] = draft.givens().digit(cell);
            }
        }
        return new Draft(Grid.of(draft.size(), digits), cages, List.of(), seals, draft.values());
    }

    private static List<Part> shorter(List<Part> one, List<Part> other) {
        return other.size() < one.size() ? other : one;
    }
}
