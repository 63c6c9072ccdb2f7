package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Term;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** However a clue is filled, it puts some digits in a line, and the rest of the line loses them. */
final class ClaimedDigits extends CluePattern {
    private final Line line;
    private final int[] outside;

    /** Only where the clue's open cells in the line make a naked set, so that the rules of a Hard board prove it. */
    private final boolean asNakedSet;

    /** What it claimed when it was found. A clue with no filling left would claim every digit. */
    private int found;

    ClaimedDigits(StartingBoard board, Fillings table, Line line, boolean asNakedSet, int[] candidates) {
        super(board, table, Cells.union(table.cells, board.cells(line)), false);
        this.line = line;
        this.asNakedSet = asNakedSet;
        outside = Arrays.copyOfRange(scope, table.cells.length, scope.length);
        found = board.all;
        found = table.live(candidates).length == 0 ? Digits.NONE : claimed(candidates);
    }

    @Override
    void strikeWithin(int[] candidates, int[] struck) {
        int claimed = claimed(candidates);
        for (int cell : outside) {
            struck[cell] |= claimed;
        }
    }

    @Override
    int weight(int[] premises) {
        return (asNakedSet ? 7 : 11) + ways.weight(premises);
    }

    @Override
    Step step(int[] premises) {
        int claimed = claimed(premises);
        return asNakedSet
                ? Step.about(Technique.LINE_ARRANGEMENTS, Subject.ofLines(List.of(line), claimed))
                : Step.about(Technique.CLUE_CLAIMS_DIGIT, Subject.ofClueInLine(table.group.number, line, claimed));
    }

    /** Ways that are listed narrow the clue's own cells too. */
    @Override
    List<Step> lemmas(int[] premises) {
        int[] live = table.live(premises);
        if (!asNakedSet && few(live).isEmpty()) {
            return List.of();
        }
        int listed = Digits.NONE;
        for (int used : table.used(premises)) {
            listed |= used;
        }
        int[] struck = new int[premises.length];
        for (int cell : table.cells) {
            struck[cell] = board.all & ~(asNakedSet && isOpenInLine(cell) ? claimed(premises) : listed);
        }
        return List.of(super.step(premises).removing(struck));
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        return new Argument.Claim(
                clue, line, board.values(claimed(premises)), ways.argument(premises, FEW_WAYS + 1, false));
    }

    @Override
    List<Term> sum(int[] premises, int[] needed) {
        return ways.remainderSum(premises, cell -> Digits.isSingle(premises[cell]));
    }

    @Override
    int @Nullable [] simplerPremises(int[] candidates, Predicate<int[]> suffice) {
        return ways.withoutWholeDigits(candidates, suffice);
    }

    @Override
    int[] said(int[] premises, int[] needed) {
        return struckBy(premises);
    }

    private boolean isOpenInLine(int cell) {
        return line.contains(board.size, cell) && !board.isPlaced(cell);
    }

    private int claimed(int[] candidates) {
        int[] live = table.live(candidates);
        int claimed = found;
        for (int i = 0; i < live.length && claimed != Digits.NONE; i++) {
            claimed &= table.digitsIn(live[i], line, board.size);
        }
        int open = 0;
        for (int cell : table.cells) {
            open += isOpenInLine(cell) ? 1 : 0;
            claimed &= line.contains(board.size, cell) && board.isPlaced(cell) ? ~board.placed[cell] : claimed;
        }
        return asNakedSet && Digits.count(claimed) < open ? Digits.NONE : claimed;
    }

    @Override
    int digitsShown(int[] premises, int cell) {
        return table.used(premises)[Cells.indexOf(table.cells, cell)];
    }

    @Override
    int listed(int[] premises) {
        return table.listed(table.live(premises), FEW_WAYS + 1);
    }
}
