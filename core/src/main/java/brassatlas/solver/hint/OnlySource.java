package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.function.Consumer;

/** A line can get some digits only from one clue, which loses the fillings that do not give them. */
final class OnlySource extends CluePattern {
    private final Line line;
    private final int digits;

    /** What the clue could use when this was found. The rest is another step's to rule out, unless ways are listed. */
    private final int[] used;

    private OnlySource(StartingBoard board, Fillings table, Line line, int digits, int[] used) {
        super(board, table, Cells.union(table.cells, board.cells(line)), false);
        this.line = line;
        this.digits = digits;
        this.used = used;
    }

    static void find(StartingBoard board, Fillings table, Line line, int[] candidates, Consumer<Pattern> found) {
        int needed = board.all;
        for (int cell : board.cells(line)) {
            needed &= Cells.indexOf(table.cells, cell) < 0 || Digits.isSingle(candidates[cell])
                    ? ~candidates[cell]
                    : needed;
        }
        for (int rest = needed; rest != Digits.NONE; rest &= rest - 1) {
            found.accept(new OnlySource(board, table, line, rest & -rest, table.used(candidates)));
        }
        if (Digits.count(needed) > 1) {
            found.accept(new OnlySource(board, table, line, needed, table.used(candidates)));
        }
    }

    @Override
    void strikeWithin(int[] candidates, int[] struck) {
        for (int i = table.cells.length; i < scope.length; i++) {
            if ((candidates[scope[i]] & digits) != Digits.NONE) {
                return;
            }
        }
        int[] giving = giving(candidates);
        table.strikeUnused(
                giving,
                table.group.isOneSum() && table.ways(giving, FEW_WAYS).length <= FEW_WAYS ? null : used,
                struck);
    }

    @Override
    int weight(int[] premises) {
        int[] held = board.held(premises);
        int count = table.ways(giving(table.covers(held) ? held : premises), Fillings.MAX_WAYS).length;
        return 14 + table.cells.length + 3 * Digits.count(digits) + weightOfWays(count);
    }

    @Override
    Step step(int[] premises) {
        return Step.about(Technique.LINE_CLAIMS_DIGIT, Subject.ofClueInLine(table.group.number, line, digits));
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        return new Argument.OnlySource(clue, line, board.values(digits), few(giving(premises)));
    }

    private int[] giving(int[] candidates) {
        return table.where(
                table.live(candidates),
                filling -> (digits & ~table.digitsIn(filling, line, board.size)) == Digits.NONE);
    }

    @Override
    int digitsShown(int[] premises, int cell) {
        return table.used(premises)[Cells.indexOf(table.cells, cell)];
    }

    @Override
    int listed(int[] premises) {
        return table.listed(giving(premises), FEW_WAYS);
    }
}
