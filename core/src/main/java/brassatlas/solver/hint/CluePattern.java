package brassatlas.solver.hint;

import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Way;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import java.util.List;

/** A pattern about the fillings of one group. */
abstract class CluePattern extends Pattern {
    /** More ways than this are not listed beside another reason. */
    static final int FEW_WAYS = 3;

    final Fillings table;
    final Clue clue;
    final WayList ways;

    private final boolean original;

    CluePattern(StartingBoard board, Fillings table, int[] scope, boolean original) {
        super(board, scope);
        this.table = table;
        this.original = original;
        clue = table.group.clue;
        ways = new WayList(board, table);
    }

    /** As {@link #strike}, for candidates that the table covers. */
    abstract void strikeWithin(int[] candidates, int[] struck);

    @Override
    final void strike(int[] candidates, int[] struck) {
        if (table.covers(read(candidates))) {
            strikeWithin(read(candidates), struck);
        }
    }

    @Override
    Step step(int[] premises) {
        boolean plain = true;
        for (int cell : scope) {
            plain &= premises[cell] == board.all || Digits.isSingle(premises[cell]);
        }
        Technique technique = plain || original ? Technique.ORIGINAL_COMBINATIONS : Technique.CURRENT_COMBINATIONS;
        return Step.about(technique, Subject.ofClues(List.of(table.group.number)));
    }

    @Override
    List<Integer> cells(int[] premises) {
        return Cells.list(table.cells);
    }

    @Override
    List<Clue> clues() {
        return List.of(clue);
    }

    final int[] read(int[] candidates) {
        return original ? board.placed : candidates;
    }

    /** The ways of these fillings where they are few, and otherwise none. */
    final List<Way> few(int[] fillings) {
        return ways.upTo(FEW_WAYS, fillings, cell -> true);
    }

    /** What it costs to check so many ways. */
    static int weightOfWays(int count) {
        return count <= FEW_WAYS ? 3 * count : count <= Fillings.MAX_WAYS ? 5 * count : 60;
    }

    @Override
    boolean isOriginal() {
        return original;
    }
}
