package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.List;
import java.util.function.Consumer;

/** A naked or hidden pair, triple or larger set in one line. */
final class TightSet extends Pattern {
    private final Line line;
    private final int digits;
    private final boolean naked;

    private TightSet(StartingBoard board, Line line, int digits, boolean naked) {
        super(board, board.cells(line));
        this.line = line;
        this.digits = digits;
        this.naked = naked;
    }

    /** Finds the sets of this many digits in a line. */
    static void find(StartingBoard board, Line line, int count, int[] candidates, Consumer<Pattern> found) {
        int size = board.size;
        int[] digitsAt = new int[size];
        int[] placesOf = new int[size + 1];
        int open = 0;
        for (int i = 0; i < size; i++) {
            int digits = candidates[line.cell(size, i)];
            digitsAt[i] = digits;
            open += Digits.isSingle(digits) ? 0 : 1;
            for (int rest = digits; rest != Digits.NONE; rest &= rest - 1) {
                placesOf[Digits.lowest(rest)] |= 1 << i;
            }
        }
        if (count < open) {
            Subsets.forEachTight(
                    digitsAt, count, (cells, digits) -> found.accept(new TightSet(board, line, digits, true)));
            Subsets.forEachTight(
                    placesOf, count, (digits, cells) -> found.accept(new TightSet(board, line, digits, false)));
        }
    }

    @Override
    void strike(int[] candidates, int[] struck) {
        int members = 0;
        for (int cell : scope) {
            members += isMember(candidates[cell]) ? 1 : 0;
        }
        int spare = naked ? Digits.count(digits) - members : members - Digits.count(digits);
        for (int i = 0; i < scope.length && spare <= 0; i++) {
            int cell = scope[i];
            if (!board.isPlaced(cell) && (spare < 0 || isMember(candidates[cell]) != naked)) {
                struck[cell] |= naked ? digits : ~digits;
            }
        }
    }

    @Override
    int weight(int[] premises) {
        return (naked ? 2 : 8) + 7 * Digits.count(digits);
    }

    @Override
    Step step(int[] premises) {
        return Step.about(Technique.LINE_ARRANGEMENTS, Subject.ofLines(List.of(line), digits));
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        return new Argument.TightSet(
                line, board.values(digits), naked, cells(premises).size());
    }

    @Override
    List<Integer> cells(int[] premises) {
        return Cells.where(scope, cell -> isMember(premises[cell]));
    }

    @Override
    int[] said(int[] premises, int[] needed) {
        return struckBy(premises);
    }

    private boolean isMember(int candidates) {
        return naked ? (candidates & ~digits) == Digits.NONE : (candidates & digits) != Digits.NONE;
    }
}
