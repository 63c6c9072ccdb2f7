package brassatlas.solver;

import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;

/**
 * Where a digit's places in some rows lie in as many columns, it leaves the rest of those columns; and the same with
 * rows and columns exchanged. Two lines make an X-wing.
 */
final class CrossingLines implements Rule {
    private final TightSets sets = new TightSets();

    @Override
    public Technique technique() {
        return Technique.CROSSING_LINES;
    }

    @Override
    public void scan(Position position, int since, FoundSteps found) {
        for (int digit = 1; digit <= position.size; digit++) {
            sets.clear();
            for (int row = 0; row < position.size; row++) {
                int columns = 0;
                for (int column = 0; column < position.size; column++) {
                    columns |= (position.candidates[row * position.size + column] >> digit & 1) << column;
                }
                sets.add(row, columns);
            }
            int count = sets.find();
            for (int set = 0; set < count; set++) {
                strikeOtherRows(position, set, Digits.of(digit), found);
            }
        }
    }

    private void strikeOtherRows(Position position, int set, int digit, FoundSteps found) {
        int rows = 0;
        for (int i = 0; i < sets.itemCount(); i++) {
            if (sets.holds(set, i)) {
                rows |= 1 << sets.item(i);
                continue;
            }
            for (int columns = sets.taken(set); columns != 0; columns &= columns - 1) {
                found.strike(sets.item(i) * position.size + Integer.numberOfTrailingZeros(columns), digit);
            }
        }
        if (found.needsStep()) {
            int lines = sets.isSmallerSide(set) ? rows : sets.left(set) << position.size;
            found.addStep(technique(), Subject.ofLines(position.lines.allNamed(lines), digit));
        }
    }
}
