package brassatlas.solver;

import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;

/** A digit that every combination of a clue puts within a line leaves the rest of that line. */
final class ClueClaimsDigit extends ClueInLineRule {
    @Override
    public Technique technique() {
        return Technique.CLUE_CLAIMS_DIGIT;
    }

    @Override
    void scanOverlap(Position position, LiveClue clue, int line, int places, FoundSteps found) {
        int claimed = Digits.upTo(position.size);
        for (int i = 0; i < clue.count && claimed != Digits.NONE; i++) {
            claimed &= clue.digitsAt(i, places);
        }
        for (; claimed != Digits.NONE; claimed &= claimed - 1) {
            int digit = claimed & -claimed;
            for (int cell : position.lines.cells[line]) {
                if (isOutside(clue, cell)) {
                    found.strike(cell, digit);
                }
            }
            if (found.needsStep()) {
                found.addStep(technique(), Subject.ofClueInLine(clue.number, position.lines.named(line), digit));
            }
        }
    }
}
