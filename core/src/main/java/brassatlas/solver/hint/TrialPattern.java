package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import java.util.List;

/** A digit is supposed, and other patterns follow it to a cell without candidates. */
final class TrialPattern extends Pattern {
    final int cell;
    final int digit;
    final List<Link> consequences;

    TrialPattern(StartingBoard board, int cell, int digit, List<Link> consequences) {
        super(board, new int[] {cell});
        this.cell = cell;
        this.digit = digit;
        this.consequences = consequences;
    }

    int[] supposed(int[] candidates) {
        int[] supposed = candidates.clone();
        supposed[cell] = digit;
        return supposed;
    }

    @Override
    void strike(int[] candidates, int[] struck) {
        if (ChainPruner.endOf(consequences, supposed(candidates), 0) != null) {
            struck[cell] |= digit;
        }
    }

    @Override
    int weight(int[] premises) {
        return 30;
    }

    @Override
    Step step(int[] premises) {
        return Step.about(Technique.TRIAL, Subject.ofCell(cell, digit));
    }

    @Override
    List<Integer> named(int[] needed) {
        return List.of(cell);
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        return new Argument.Refuted(cell, board.value(Digits.lowest(digit)));
    }

    @Override
    List<Integer> cells(int[] premises) {
        return List.of(cell);
    }

    @Override
    int[] said(int[] premises, int[] needed) {
        return needed;
    }
}
