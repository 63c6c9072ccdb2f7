package brassatlas.solver;

import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import java.util.List;

/**
 * Removes what no combination of a clue uses, with every cell held to its candidates. It also keeps each clue's live
 * combinations up to date for the rules after it.
 */
final class CurrentCombinations implements Rule {
    private final int[] allowed = new int[Support.MAX_WORDS];
    private final Support used = new Support();

    @Override
    public Technique technique() {
        return Technique.CURRENT_COMBINATIONS;
    }

    @Override
    public void scan(Position position, int since, FoundSteps found) {
        for (LiveClue clue : position.clues) {
            if (clue.changedAt > since) {
                scanClue(position, clue, found);
            }
        }
    }

    private void scanClue(Position position, LiveClue clue, FoundSteps found) {
        clue.pack(position.candidates, allowed);
        used.clear(clue);
        if (clue.table.isComplete()) {
            position.spend(clue.count);
            clue.narrow(allowed, used);
        } else {
            Table table = position.tabulate(clue, position.candidates);
            if (table == null) {
                return;
            }
            clue.gather(table, allowed, used);
        }
        if (used.covers(allowed, clue.width)) {
            return;
        }
        used.strikeUnused(clue, found);
        if (found.needsStep()) {
            found.addStep(technique(), Subject.ofClues(List.of(clue.number)));
        }
    }
}
