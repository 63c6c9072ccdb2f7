package brassatlas.solver;

import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/** Removes what no combination of a clue uses, knowing only which of its cells have one candidate. */
final class OriginalCombinations implements Rule {
    private final int[] known = new int[Puzzle.LARGEST_SIZE * Puzzle.LARGEST_SIZE];
    private final int[] allowed = new int[Support.MAX_WORDS];
    private final Support used = new Support();

    @Override
    public Technique technique() {
        return Technique.ORIGINAL_COMBINATIONS;
    }

    @Override
    public void scan(Position position, int since, FoundSteps found) {
        for (LiveClue clue : position.clues) {
            if (clue.changedAt > since && (since < Position.START || hasNewlySettledCell(position, clue, since))) {
                scanClue(position, clue, found);
            }
        }
    }

    private void scanClue(Position position, LiveClue clue, FoundSteps found) {
        for (int cell : clue.cells) {
            int candidates = position.candidates[cell];
            known[cell] = Digits.isSingle(candidates) ? candidates : Digits.upTo(position.size);
        }
        Table table = clue.table.isComplete() ? clue.table : position.tabulate(clue, known);
        if (table == null) {
            return;
        }
        position.spend(table.count());
        clue.pack(known, allowed);
        used.clear(clue);
        clue.gather(table, allowed, used);
        used.strikeUnused(clue, found);
        if (found.needsStep()) {
            found.addStep(technique(), Subject.ofClues(List.of(clue.number)));
        }
    }

    private static boolean hasNewlySettledCell(Position position, LiveClue clue, int since) {
        for (int cell : clue.cells) {
            if (position.settledAt[cell] > since) {
                return true;
            }
        }
        return false;
    }
}
