package brassatlas.solver;

import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/** Drops each combination of a clue that leaves a neighbouring clue none. Neighbours have cells in a common line. */
final class CluePair implements Rule {
    /** Nobody weighs longer lists against each other. */
    private static final int MAX_COMBINATIONS = 48;

    private final int[] left = new int[Puzzle.LARGEST_SIZE * Puzzle.LARGEST_SIZE];
    private final int[] allowed = new int[Support.MAX_WORDS];
    private final Support used = new Support();

    @Override
    public Technique technique() {
        return Technique.CLUE_PAIR;
    }

    @Override
    public void scan(Position position, int since, FoundSteps found) {
        for (LiveClue clue : position.clues) {
            if (!isOpen(clue)) {
                continue;
            }
            for (LiveClue neighbour : position.clues) {
                if (neighbour.number != clue.number
                        && (clue.lines & neighbour.lines) != 0
                        && Math.max(clue.changedAt, neighbour.changedAt) > since
                        && isOpen(neighbour)) {
                    scanPair(position, clue, neighbour, found);
                }
            }
        }
    }

    private static boolean isOpen(LiveClue clue) {
        return clue.count > 1 && clue.hasAtMost(MAX_COMBINATIONS);
    }

    private void scanPair(Position position, LiveClue clue, LiveClue neighbour, FoundSteps found) {
        position.spend(clue.count * neighbour.count);
        if (!mayClash(position, clue, neighbour)) {
            return;
        }
        used.clear(clue);
        for (int i = 0; i < clue.count; i++) {
            if (clue.isGathered(i, used)) {
                continue;
            }
            for (int cell : neighbour.cells) {
                left[cell] = leftBy(position.lines, clue, i, cell);
            }
            neighbour.pack(left, allowed);
            if (neighbour.anyWithin(allowed)) {
                clue.gather(i, used);
            }
        }
        used.strikeUnused(clue, found);
        if (found.needsStep()) {
            found.addStep(technique(), Subject.ofClues(List.of(clue.number, neighbour.number)));
        }
    }

    private static boolean mayClash(Position position, LiveClue clue, LiveClue neighbour) {
        for (int cell : clue.cells) {
            for (int other : neighbour.cells) {
                if ((position.candidates[cell] & position.candidates[other]) != Digits.NONE
                        && (position.lines.through(cell) & position.lines.through(other)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The digits that one combination leaves to a cell. */
    private static int leftBy(Lines lines, LiveClue clue, int combination, int cell) {
        int digits = clue.packing.cellMask;
        int through = lines.through(cell);
        if ((through & clue.lines) == 0) {
            return digits;
        }
        for (int place = 0; place < clue.cells.length; place++) {
            if (clue.cells[place] == cell) {
                return clue.digitAt(combination, place);
            }
            if ((lines.through(clue.cells[place]) & through) != 0) {
                digits &= ~clue.digitAt(combination, place);
            }
        }
        return digits;
    }
}
