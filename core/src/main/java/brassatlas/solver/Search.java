package brassatlas.solver;

import brassatlas.proof.Candidates;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.List;

/** The exact search: it assumes a digit, follows the cheap rules, and stops at the second answer. */
final class Search {
    private final Position position;
    private final Deduction deduction;
    private final int nodeBudget;
    private final List<Grid> found = new ArrayList<>();
    private final List<int[]> snapshots = new ArrayList<>();

    /** For each line, how often a cell in it ran out of candidates. Trouble spots are branched on first. */
    private final int[] failures;

    private boolean gaveUp;

    Search(Position position, Rule[] rules, int nodeBudget) {
        this.position = position;
        this.nodeBudget = nodeBudget;
        deduction = new Deduction(position, rules);
        failures = new int[position.lines.count];
    }

    Answers run() {
        explore(0);
        Answers.Count count;
        if (found.size() > 1) {
            count = Answers.Count.SEVERAL;
        } else if (gaveUp) {
            count = Answers.Count.UNDECIDED;
        } else {
            count = found.isEmpty() ? Answers.Count.NONE : Answers.Count.ONE;
        }
        return new Answers(count, List.copyOf(found), position.assumptions);
    }

    private void explore(int depth) {
        while (found.size() < 2 && !gaveUp) {
            if (deduction.advance(Level.MEDIUM)) {
                found.add(Candidates.settled(position.size, position.candidates));
                return;
            }
            if (position.isBroken()) {
                int cell = Candidates.emptyCell(position.candidates);
                failures[position.lines.rowOf[cell]]++;
                failures[position.lines.columnOf[cell]]++;
                return;
            }
            if (position.assumptions >= nodeBudget || position.isExhausted()) {
                gaveUp = true;
                return;
            }
            branch(depth);
        }
    }

    /** Explores one candidate, and leaves the position without it. */
    private void branch(int depth) {
        if (depth == snapshots.size()) {
            snapshots.add(position.newSnapshot());
        }
        int cell = tightestCell();
        int digit = Integer.lowestOneBit(position.candidates[cell]);
        position.save(snapshots.get(depth));
        position.assume(cell, digit);
        explore(depth + 1);
        position.restore(snapshots.get(depth));
        deduction.markStalled();
        position.remove(cell, digit);
    }

    /** The open cell with the fewest candidates for the failures in its lines. */
    private int tightestCell() {
        int best = 0;
        int bestCount = 1;
        int bestWeight = 0;
        for (int cell = 0; cell < position.candidates.length; cell++) {
            int count = Digits.count(position.candidates[cell]);
            int weight = 1 + failures[position.lines.rowOf[cell]] + failures[position.lines.columnOf[cell]];
            if (count > 1 && weight * bestCount > bestWeight * count) {
                best = cell;
                bestCount = count;
                bestWeight = weight;
            }
        }
        return best;
    }
}
