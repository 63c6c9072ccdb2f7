package brassatlas.solver;

import brassatlas.proof.Subject;
import brassatlas.proof.Technique;

/** A cell with one candidate removes that digit from the rest of its row and column. */
final class OnlyCandidate implements Rule {
    @Override
    public Technique technique() {
        return Technique.ONLY_CANDIDATE;
    }

    @Override
    public void scan(Position position, int since, FoundSteps found) {
        int first = position.settledCount;
        while (first > 0 && position.settledAt[position.settled[first - 1]] > since) {
            first--;
        }
        for (int i = first; i < position.settledCount; i++) {
            int cell = position.settled[i];
            int digit = position.candidates[cell];
            strikeOthers(position.candidates, position.lines.cells[position.lines.rowOf[cell]], cell, digit, found);
            strikeOthers(position.candidates, position.lines.cells[position.lines.columnOf[cell]], cell, digit, found);
            if (found.needsStep()) {
                found.addStep(technique(), Subject.ofCell(cell, digit));
            }
        }
    }

    private static void strikeOthers(int[] candidates, int[] line, int cell, int digit, FoundSteps found) {
        for (int other : line) {
            if ((candidates[other] & digit) != 0 && other != cell) {
                found.strike(other, digit);
            }
        }
    }
}
