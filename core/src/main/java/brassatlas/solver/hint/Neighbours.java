package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.List;
import java.util.function.Consumer;

/** A group loses the fillings that leave another none: a neighbouring clue, or its own seal's other diagonal. */
final class Neighbours extends CluePattern {
    /** Nobody weighs longer lists of two clues against each other. */
    static final int MAX_FILLINGS = 48;

    /** Pairs of fillings. */
    private static final int MAX_WEIGHED = 100_000;

    private final Fillings other;
    private final HintWork work;
    private final boolean oneSeal;

    /** For each of the other's places, this group's places in its lines, as bits. */
    private final int[] facing;

    /** The digits that it speaks of, at each place. What the group cannot use anyway is another step's to say. */
    private final int[] targets;

    private Neighbours(
            StartingBoard board, Fillings table, Fillings other, boolean original, HintWork work, int[] targets) {
        super(board, table, table.group.cellsWith(other.group), original);
        this.other = other;
        this.work = work;
        this.targets = targets;
        oneSeal = table.group.number == other.group.number;
        facing = new int[other.cells.length];
        for (int theirs = 0; theirs < facing.length; theirs++) {
            for (int place = 0; place < table.cells.length; place++) {
                facing[theirs] |= Line.shared(board.size, table.cells[place], other.cells[theirs]) ? 1 << place : 0;
            }
        }
    }

    /** Offers the digits that go with whole ways together, and every other one by itself. */
    static void find(
            StartingBoard board,
            Fillings table,
            Fillings other,
            boolean original,
            HintWork work,
            int[] candidates,
            Consumer<Pattern> found) {
        int[] used = table.used(candidates);
        Neighbours all = new Neighbours(board, table, other, original, work, used);
        int[] sparing = all.sparing(candidates);
        int[] lost = used.clone();
        int listed = Digits.NONE;
        for (int filling : sparing) {
            for (int place = 0; place < lost.length; place++) {
                lost[place] &= ~table.digit(filling, place);
                listed |= table.digit(filling, place);
            }
        }
        boolean together = all.oneSeal || !all.few(sparing).isEmpty();
        int[] unlisted = new int[lost.length];
        for (int place = 0; place < lost.length; place++) {
            unlisted[place] = all.oneSeal ? lost[place] : together ? lost[place] & ~listed : Digits.NONE;
            for (int rest = lost[place] & ~unlisted[place]; rest != Digits.NONE; rest &= rest - 1) {
                int[] one = new int[lost.length];
                one[place] = rest & -rest;
                found.accept(new Neighbours(board, table, other, original, work, one));
            }
        }
        if (Cells.any(unlisted)) {
            found.accept(new Neighbours(board, table, other, original, work, unlisted));
        }
    }

    @Override
    void strikeWithin(int[] candidates, int[] struck) {
        if (other.covers(candidates)
                && table.live(candidates).length <= MAX_WEIGHED / (1 + other.live(candidates).length)) {
            int[] left = targets.clone();
            for (int filling : sparing(candidates, doomed(candidates))) {
                for (int place = 0; place < left.length; place++) {
                    left[place] &= ~table.digit(filling, place);
                }
            }
            for (int place = 0; place < left.length; place++) {
                struck[table.cells[place]] |= left[place];
            }
        }
    }

    @Override
    int weight(int[] premises) {
        int[] read = read(premises);
        return (oneSeal ? 10 : 22 + table.cells.length)
                + new WayList(board, other).weight(read)
                + weightOfWays(table.ways(doomed(read), Fillings.MAX_WAYS).length);
    }

    @Override
    Step step(int[] premises) {
        Subject both = Subject.ofClues(List.of(table.group.number, other.group.number));
        return oneSeal ? super.step(premises) : Step.about(Technique.CLUE_PAIR, both);
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        int[] read = read(premises);
        if (oneSeal) {
            return new Argument.Diagonals(
                    clue, new WayList(board, other).upTo(FEW_WAYS + 1, other.live(read), cell -> true));
        }
        Argument.Ways theirs = new WayList(board, other).argument(read, FEW_WAYS + 1, false);
        List<Integer> cells =
                Cells.where(table.cells, cell -> targets[Cells.indexOf(table.cells, cell)] != Digits.NONE);
        int digits = Cells.digitsIn(Cells.upTo(targets.length), targets);
        return new Argument.Neighbours(clue, other.group.clue, theirs, few(doomed(read)), cells, board.values(digits));
    }

    @Override
    int[] said(int[] premises, int[] needed) {
        return oneSeal ? super.said(premises, needed) : struckBy(premises);
    }

    @Override
    List<Integer> cells(int[] premises) {
        return Cells.list(scope);
    }

    @Override
    int digitsShown(int[] premises, int cell) {
        Fillings of = Cells.indexOf(other.cells, cell) < 0 ? table : other;
        return of.used(read(premises))[Cells.indexOf(of.cells, cell)];
    }

    @Override
    Pattern told(int[] premises) {
        return new Neighbours(board, table, other, false, work, targets);
    }

    @Override
    int listed(int[] premises) {
        return other.listed(other.live(premises), FEW_WAYS + 1)
                + (oneSeal ? 0 : table.listed(doomed(premises), FEW_WAYS));
    }

    @Override
    List<Integer> named(int[] needed) {
        return Cells.where(table.cells, cell -> needed[cell] != Digits.NONE);
    }

    @Override
    List<Clue> clues() {
        return oneSeal ? super.clues() : List.of(clue, other.group.clue);
    }

    @Override
    List<List<Integer>> sides() {
        return List.of(Cells.list(other.cells), Cells.list(table.cells));
    }

    /** The live fillings that use a digit that it speaks of. */
    private int[] doomed(int[] candidates) {
        return table.where(table.live(candidates), filling -> {
            int any = Digits.NONE;
            for (int place = 0; place < targets.length; place++) {
                any |= table.digit(filling, place) & targets[place];
            }
            return any != Digits.NONE;
        });
    }

    private int[] sparing(int[] candidates) {
        return sparing(candidates, table.live(candidates));
    }

    /** Those of its fillings that leave the other group one of its own. */
    private int[] sparing(int[] candidates, int[] fillings) {
        int[] theirs = other.live(candidates);
        int[] barred = new int[facing.length];
        return table.where(fillings, filling -> {
            for (int place = 0; place < barred.length; place++) {
                int shared = Cells.indexOf(table.cells, other.cells[place]);
                barred[place] = shared < 0 ? Digits.NONE : ~table.digit(filling, shared);
                for (int rest = facing[place]; rest != 0; rest &= rest - 1) {
                    barred[place] |= table.digit(filling, Integer.numberOfTrailingZeros(rest));
                }
            }
            return anyAvoids(theirs, barred);
        });
    }

    private boolean anyAvoids(int[] theirs, int[] barred) {
        for (int i = 0; i < theirs.length; i++) {
            int clash = Digits.NONE;
            for (int place = 0; place < barred.length; place++) {
                clash |= other.digit(theirs[i], place) & barred[place];
            }
            if (clash == Digits.NONE) {
                work.spend(8 + i * barred.length);
                return true;
            }
        }
        work.spend(8 + theirs.length * barred.length);
        return false;
    }
}
