package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import java.util.List;
import java.util.function.Consumer;

/** An X-wing or a larger one: a digit's places in some lines use up as many crossing lines. */
final class XWing extends Pattern {
    private final Subject subject;
    private final int[] own;

    /** Its lines, as bits. */
    private final int indices;

    private XWing(StartingBoard board, List<Line> lines, int indices, int digit) {
        super(board, Cells.upTo(board.placed.length));
        this.indices = indices;
        subject = Subject.ofLines(lines, digit);
        own = Cells.of(subject.lineCells(board.size));
    }

    static void find(StartingBoard board, int count, int[] candidates, Consumer<Pattern> found) {
        int size = board.size;
        for (Line.Axis axis : Line.Axis.values()) {
            for (int rest = board.all; rest != Digits.NONE; rest &= rest - 1) {
                int digit = rest & -rest;
                int[] places = new int[size];
                for (int cell = 0; cell < candidates.length; cell++) {
                    if ((candidates[cell] & digit) != Digits.NONE) {
                        boolean byRow = axis == Line.Axis.ROW;
                        places[byRow ? cell / size : cell % size] |= 1 << (byRow ? cell % size : cell / size);
                    }
                }
                Subsets.forEachTight(places, count, (chosen, crossing) -> {
                    List<Line> lines = Lists.map(Digits.list(chosen), index -> new Line(axis, index));
                    found.accept(new XWing(board, lines, chosen, digit));
                });
            }
        }
    }

    @Override
    void strike(int[] candidates, int[] struck) {
        int size = board.size;
        int crossing = 0;
        for (int i = 0; i < own.length; i++) {
            crossing |= (candidates[own[i]] & subject.digits()) == Digits.NONE ? 0 : 1 << (i % size);
        }
        for (int index = 0;
                index < size && Integer.bitCount(crossing) <= subject.lines().size();
                index++) {
            boolean byRow = subject.line().axis() == Line.Axis.ROW;
            for (int rest = (indices >> index & 1) != 0 ? 0 : crossing; rest != 0; rest &= rest - 1) {
                int across = Integer.numberOfTrailingZeros(rest);
                struck[byRow ? index * size + across : across * size + index] |= subject.digits();
            }
        }
    }

    @Override
    int weight(int[] premises) {
        return 15 * subject.lines().size();
    }

    @Override
    Step step(int[] premises) {
        return Step.about(Technique.CROSSING_LINES, subject);
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        return new Argument.Crossing(
                board.value(subject.digit()), subject.lines(), subject.crossingLines(board.size, premises));
    }

    @Override
    List<Integer> cells(int[] premises) {
        return Cells.where(own, cell -> (premises[cell] & subject.digits()) != Digits.NONE);
    }

    @Override
    int digitsShown(int[] premises, int cell) {
        return subject.digits();
    }

    @Override
    int[] said(int[] premises, int[] needed) {
        return struckBy(premises);
    }
}
