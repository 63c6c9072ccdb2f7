package brassatlas.solver;

import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;

/** Where a line's places for some digits all lie in one clue, only the combinations that put them there are left. */
final class LineClaimsDigit extends ClueInLineRule {
    private final Support used = new Support();

    @Override
    public Technique technique() {
        return Technique.LINE_CLAIMS_DIGIT;
    }

    @Override
    void scanOverlap(Position position, LiveClue clue, int line, int places, FoundSteps found) {
        int needed = Digits.upTo(position.size);
        for (int cell : position.lines.cells[line]) {
            if (isOutside(clue, cell) || Digits.isSingle(position.candidates[cell])) {
                needed &= ~position.candidates[cell];
            }
        }
        // One digit at a time comes first, since it is the easier step to follow.
        for (int rest = needed; rest != Digits.NONE; rest &= rest - 1) {
            require(position, clue, line, places, rest & -rest, found);
        }
        if (Digits.count(needed) > 1) {
            require(position, clue, line, places, needed, found);
        }
    }

    private void require(Position position, LiveClue clue, int line, int places, int digits, FoundSteps found) {
        used.clear(clue);
        for (int i = 0; i < clue.count; i++) {
            if ((digits & ~clue.digitsAt(i, places)) == Digits.NONE) {
                clue.gather(i, used);
            }
        }
        used.strikeUnused(clue, found);
        if (found.needsStep()) {
            found.addStep(technique(), Subject.ofClueInLine(clue.number, position.lines.named(line), digits));
        }
    }
}
