package brassatlas.solver.hint;

import brassatlas.proof.Candidates;
import brassatlas.proof.Hint;
import brassatlas.proof.Outcome;
import brassatlas.proof.Reasoning;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;

/** A step with the candidates before and after it, from which its outcome and its picture follow. */
final class BeforeAndAfter {
    /** A cell is described by what it keeps while that is no more than this. */
    private static final int FEW = 4;

    /** More candidates than this in a cell are clutter. */
    private static final int LEGIBLE = 6;

    final int[] after;

    /** The checker's steps. */
    final List<Step> proof = new ArrayList<>();

    private final ChosenStep chosen;
    private final Pattern pattern;
    private final StartingBoard board;
    private final int[] before;
    private final int[] said;

    /** What the argument rules out of each cell, candidate or not. */
    private final int[] ruledOut;

    private final List<Integer> targets;
    private final List<Integer> witnesses = new ArrayList<>();

    BeforeAndAfter(ChosenStep draft, int[] before) {
        this.before = before;
        pattern = draft.pattern();
        chosen = new ChosenStep(
                pattern,
                pattern.onceKnown(draft.premises(), draft.needed(), before),
                draft.needed(),
                draft.folded(),
                draft.consequences());
        board = pattern.board;
        said = pattern.said(chosen.premises(), chosen.needed());
        ruledOut = pattern instanceof TrialPattern ? chosen.needed() : pattern.struckBy(chosen.premises());
        after = before.clone();
        for (Step lemma : pattern.lemmas(chosen.premises())) {
            take(lemma.within(after));
        }
        int[] struck = new int[before.length];
        for (int cell : pattern.scope) {
            boolean needed = chosen.needed()[cell] != Digits.NONE;
            ruledOut[cell] &= board.all
                    & (said[cell]
                            | (needed ? pattern.explained(chosen.premises(), chosen.needed(), cell) : Digits.NONE));
            struck[cell] = board.isPlaced(cell)
                    ? Digits.NONE
                    : after[cell] & (chosen.folded() ? chosen.needed()[cell] : ruledOut[cell]);
        }
        take(pattern.step(chosen.premises()).removing(struck));
        targets = Cells.where(pattern.scope, cell -> chosen.needed()[cell] != Digits.NONE);
    }

    /** A cell that the explanation needs, and that the step leaves one candidate or none; or {@link Subject#NO_CELL}. */
    int decided() {
        int decided = Candidates.emptyCell(after);
        for (int i = 0; i < targets.size() && decided == Subject.NO_CELL; i++) {
            decided = Digits.isSingle(after[targets.get(i)]) ? targets.get(i) : decided;
        }
        return decided;
    }

    /** The ghosts are the digits that a trial has drawn so far. */
    Reasoning reasoning(List<Hint.Mark> ghosts) {
        return new Reasoning(
                pattern.argument(chosen.premises(), chosen.needed()),
                pattern.sum(chosen.premises(), chosen.needed()),
                outcome(ghosts));
    }

    /** Call it after {@link #reasoning}, which finds some of the witnesses. */
    HintStep.Picture picture(List<Hint.Mark> ghosts) {
        int[] premises = chosen.premises();
        List<Integer> cells = pattern.cells(premises);
        int[] missing = new int[before.length];
        List<Hint.Mark> marks = new ArrayList<>();
        for (int cell : Cells.where(pattern.scope, cell -> !board.isPlaced(cell))) {
            boolean isSubject = cells.contains(cell);
            int kept = after[cell] & (isSubject ? pattern.digitsShown(premises, cell) : board.all);
            boolean isGhost = Digits.isSingle(before[cell])
                    && !targets.contains(cell)
                    && ghosts.contains(new Hint.Mark(cell, before[cell], Digits.NONE, Digits.NONE));
            missing[cell] = isGhost ? Digits.NONE : board.all & ~premises[cell];
            int removed = before[cell] & ~after[cell];
            boolean showsKept = isSubject
                    ? Digits.count(kept) <= LEGIBLE && kept != board.all
                    : removed != Digits.NONE && Digits.count(kept) <= 2;
            if (showsKept && kept != Digits.NONE && Digits.count(removed) > FEW - 1) {
                removed &= board.notes[cell];
            }
            // A list of ways points to what is ruled out, and any other argument to what is kept.
            boolean listsWays =
                    pattern instanceof FewWays || pattern instanceof ClaimedDigits || pattern instanceof Neighbours;
            int faint = showsKept && !listsWays && Digits.count(missing[cell]) > FEW - 1 ? Digits.NONE : missing[cell];
            if (!isGhost && (showsKept || (removed | faint) != Digits.NONE)) {
                marks.add(new Hint.Mark(cell, showsKept ? kept : Digits.NONE, removed, faint));
            }
        }
        marks.sort((a, b) -> a.cell() - b.cell());
        if (pattern instanceof LastCandidate last) {
            missing[last.scope[0]] =
                    board.all & ruledOut[last.scope[0]] & (last.isRecalled() ? Digits.NONE : board.all);
        }
        List<Integer> seen = new ArrayList<>(
                pattern instanceof TrialPattern ? List.of() : new Sightings(board, shown(ghosts), missing).witnesses);
        seen.removeAll(witnesses);
        seen.addAll(witnesses);
        return new HintStep.Picture(cells, pattern.lines(premises), marks, pattern.sides(), seen, ghosts);
    }

    /** The digits that the player can see. A line "has" no others, even where one of its cells has one candidate left. */
    private int[] shown(List<Hint.Mark> ghosts) {
        int[] shown = board.placed.clone();
        for (Hint.Mark ghost : ghosts) {
            shown[ghost.cell()] = targets.contains(ghost.cell()) ? board.all : ghost.kept();
        }
        return shown;
    }

    private void take(Step step) {
        if (!step.removals().isEmpty()) {
            proof.add(step);
            step.applyTo(after);
        }
    }

    private Outcome outcome(List<Hint.Mark> ghosts) {
        int decided = decided();
        if (decided != Subject.NO_CELL) {
            return after[decided] == Digits.NONE ? deadEnd(decided) : digit(decided, ghosts);
        }
        List<Integer> unsaid = new ArrayList<>(targets);
        unsaid.removeIf(cell -> (chosen.needed()[cell] & ~said[cell]) == Digits.NONE);
        if (unsaid.isEmpty()) {
            return new Outcome.Said();
        }
        int kept = Digits.NONE;
        int lostByAll = board.all;
        int lost = Digits.NONE;
        for (int cell : unsaid) {
            kept |= board.all & ~ruledOut[cell];
            lostByAll &= ruledOut[cell];
            lost |= before[cell] & ruledOut[cell];
        }
        if ((kept & lost) == Digits.NONE
                && (Digits.count(kept) <= Digits.count(lost) || Digits.count(kept) < FEW - 1)) {
            return new Outcome.Keep(unsaid, board.values(kept));
        }
        return (lost & ~lostByAll) == Digits.NONE
                ? new Outcome.Lose(unsaid, board.values(lost))
                : new Outcome.Struck(unsaid, board.values(lost));
    }

    private Outcome deadEnd(int cell) {
        int left = board.all & ~ruledOut[cell];
        return new Outcome.DeadEnd(cell, Digits.count(left) < FEW ? board.values(left) : List.of());
    }

    private Outcome digit(int cell, List<Hint.Mark> ghosts) {
        int value = board.value(Digits.lowest(after[cell]));
        int others = board.all & ~ruledOut[cell] & ~after[cell];
        Sightings sightings = Sightings.ofCell(board, shown(ghosts), cell, others);
        // Where the argument names what goes and not what stays, the many other digits need not be recited.
        boolean namesWhatStays = pattern instanceof FewWays || pattern instanceof LastCandidate;
        if (Digits.count(others) > (namesWhatStays ? LEGIBLE : sightings.accountForAll() ? FEW : FEW - 1)
                && (before[cell] & ruledOut[cell]) != Digits.NONE) {
            return new Outcome.Leaves(cell, board.values(before[cell] & ruledOut[cell]), value);
        }
        witnesses.addAll(sightings.witnesses);
        return sightings.accountForAll()
                ? new Outcome.Digit(cell, value, sightings.list(), List.of())
                : new Outcome.Digit(cell, value, List.of(), board.values(others));
    }
}
