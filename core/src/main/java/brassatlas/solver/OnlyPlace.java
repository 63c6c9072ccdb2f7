package brassatlas.solver;

import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import java.util.List;

/** A digit with one place left in a line removes that cell's other candidates. */
final class OnlyPlace extends LineRule {
    @Override
    public Technique technique() {
        return Technique.ONLY_PLACE;
    }

    @Override
    void scanLine(Position position, int line, FoundSteps found) {
        int[] cells = position.lines.cells[line];
        int once = Digits.NONE;
        int twice = Digits.NONE;
        int placed = Digits.NONE;
        for (int cell : cells) {
            int candidates = position.candidates[cell];
            twice |= once & candidates;
            once |= candidates;
            placed |= (candidates & (candidates - 1)) == 0 ? candidates : Digits.NONE;
        }
        for (int rest = Digits.upTo(position.size) & ~twice & ~placed; rest != Digits.NONE; rest &= rest - 1) {
            int digit = rest & -rest;
            // A digit with no place at all empties the line's last cell, which is how every contradiction shows.
            int place = 0;
            while (place < cells.length - 1 && (position.candidates[cells[place]] & digit) == Digits.NONE) {
                place++;
            }
            found.strike(cells[place], ~digit);
            if (found.needsStep()) {
                found.addStep(technique(), Subject.ofLines(List.of(position.lines.named(line)), digit));
            }
        }
    }
}
