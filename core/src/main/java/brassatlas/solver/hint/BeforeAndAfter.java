package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Candidates;
import brassatlas.proof.Hint;
import brassatlas.proof.Limit;
import brassatlas.proof.Outcome;
import brassatlas.proof.Reasoning;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * One step seen by itself: the candidates that it starts from, and those that it leaves. It starts from the digits on
 * show and its own premises alone, so that nothing is said or drawn that the player cannot check.
 */
final class BeforeAndAfter {
    /** A cell is described by what it keeps while that is no more than this. */
    private static final int FEW = 4;

    /** More candidates than this in a cell are clutter. */
    private static final int LEGIBLE = 6;

    /** The checker's steps. */
    final List<Step> proof = new ArrayList<>();

    /** What later steps may take from it. A folded step gives no more than was wanted of it, or is known. */
    final List<Step> gives = new ArrayList<>();

    private final Pattern pattern;
    private final int[] premises;

    /** A cell that the explanation needs, and that the step leaves one candidate or none; or {@link Subject#NO_CELL}. */
    final int decided;

    /** What that cell is left. */
    final int digit;

    private final Pattern prover;
    private final StartingBoard board;
    private final int[] needed;
    private final int[] said;

    /** What the digits on show leave each cell. */
    private final int[] sight;

    /** The digits on show. A line "has" no others, even where one of its cells has one candidate left. */
    private final int[] shown;

    private final int[] before;
    private final int[] after;

    /** What the argument rules out of each cell, candidate or not. */
    private final int[] ruledOut;

    /** What the step takes as gone. */
    private final int[] missing;

    private final List<Integer> targets;

    /** Only a step that {@code concludes} looks beyond its premises for what leaves a cell its digit. */
    BeforeAndAfter(ChosenStep chosen, ProofSoFar soFar, boolean concludes) {
        board = chosen.pattern().board;
        sight = soFar.sight();
        needed = chosen.needed().clone();
        for (Hint.Mark ghost : soFar.ghosts) {
            needed[ghost.cell()] &= ghost.kept();
        }
        for (int cell = 0; cell < sight.length; cell++) {
            // Within a trial, what a drawn digit removes is not taken for granted by the step that tells it, nor by any
            // step where it would empty a cell.
            boolean waits =
                    chosen.pattern() instanceof PlacedDigit || (sight[cell] & soFar.candidates[cell]) == Digits.NONE;
            sight[cell] |= waits ? soFar.candidates[cell] : Digits.NONE;
        }
        pattern = chosen.pattern().told(chosen.premises());
        prover = chosen.pattern().isOriginal() ? chosen.pattern() : pattern;
        int[] plainest = pattern instanceof TrialPattern ? chosen.premises() : inSight(chosen.premises());
        premises = pattern.onceKnown(plainest, needed, soFar.asCited(plainest, sight));
        targets = Cells.where(pattern.scope, cell -> needed[cell] != Digits.NONE);
        shown = soFar.shown(targets);
        said = pattern.said(premises, needed);
        ruledOut = ruledOut(pattern);

        before = sight.clone();
        missing = new int[before.length];
        for (int cell : pattern.scope) {
            missing[cell] = board.placed[cell] & ~premises[cell];
            before[cell] &= premises[cell];
        }
        after = before.clone();
        for (Step lemma : pattern.lemmas(premises)) {
            take(lemma, chosen.folded() && !concludes);
            // A place that is passed over is drawn, even where a supposed digit has taken it meanwhile.
            for (Removal passed : pattern instanceof OnlyPlacePattern ? lemma.removals() : List.<Removal>of()) {
                missing[passed.cell()] |= passed.digits() & ~sight[passed.cell()];
            }
        }
        int[] provable = prover == pattern ? ruledOut : ruledOut(prover);
        take(prover.step(premises).removing(provable), chosen.folded() && !concludes);
        for (int cell : pattern.scope) {
            after[cell] &= ~ruledOut[cell];
        }

        int[] left = after.clone();
        for (int cell = 0; cell < left.length && concludes; cell++) {
            left[cell] &= soFar.candidates[cell];
        }
        decided = decided(left);
        digit = decided == Subject.NO_CELL ? Digits.NONE : left[decided];
        if (decided != Subject.NO_CELL) {
            // An Easy board's proof is by the Easy rules, and may need more than the words do.
            missing[decided] |= board.all & ~digit & (~ruledOut[decided] | (sight[decided] & ~provable[decided]));
        }
    }

    Technique technique() {
        return prover.step(premises).technique();
    }

    Reasoning reasoning() {
        return new Reasoning(pattern.argument(premises, needed), pattern.sum(premises, needed), outcome());
    }

    HintStep.Picture picture(Reasoning reasoning, List<Hint.Mark> ghosts) {
        List<Integer> cells = pattern.cells(premises);
        List<Hint.Mark> marks = new ArrayList<>();
        int[] relies = new int[before.length];
        int[] seen = new int[before.length];
        for (int cell : Cells.where(pattern.scope, cell -> shown[cell] == board.all)) {
            relies[cell] = missing[cell] & sight[cell];
            seen[cell] = missing[cell] & ~sight[cell];
            Hint.Mark mark = mark(cell, cells.contains(cell), relies[cell], reasoning.outcome());
            if ((mark.kept() | mark.removed() | mark.faint()) != Digits.NONE) {
                marks.add(mark);
            }
        }
        marks.sort((a, b) -> a.cell() - b.cell());
        List<Integer> named = new ArrayList<>(
                reasoning.outcome() instanceof Outcome.Said
                        ? pattern.named(needed)
                        : decided == Subject.NO_CELL ? unsaid() : List.of(decided));
        Argument.Ways ways = reasoning.argument() instanceof Argument.Ways own ? own : reasoning.lead();
        if (ways != null && ways.limit() instanceof Limit.OneCell one) {
            named.add(one.cell());
        }
        Sightings sightings =
                pattern instanceof LastCandidate last ? last.sightings() : new Sightings(board, shown, seen);
        return new HintStep.Picture(
                cells,
                named,
                pattern.lines(premises),
                marks,
                pattern.sides(),
                sightings.witnesses,
                ghosts,
                Removal.listed(relies));
    }

    private Hint.Mark mark(int cell, boolean isSubject, int cited, Outcome outcome) {
        int kept =
                cell == decided ? digit : after[cell] & (isSubject ? pattern.digitsShown(premises, cell) : board.all);
        int removed = before[cell] & ~after[cell];
        // An argument that only rules digits out does not vouch for a long list of the others.
        boolean weighsAll = listsWays()
                || pattern instanceof LineTotal
                || pattern instanceof TightSet
                || Digits.count(cited) >= FEW;
        boolean showsKept = isSubject
                ? Digits.count(kept) <= (weighsAll ? LEGIBLE : FEW - 1) && kept != board.all
                : removed != Digits.NONE && Digits.count(kept) <= 2;
        showsKept &= kept != Digits.NONE;
        // A list of ways points to what is ruled out, and any other argument to what is kept.
        int faint = missing[cell] & ~removed;
        if (showsKept && !listsWays() && Digits.count(faint) >= FEW) {
            faint = cited;
        }
        if (cell == decided && digit != Digits.NONE) { // The sentence names these, or rings stand for them.
            faint &= ~premises[cell]
                    | ruledOut[cell]
                    | (outcome instanceof Outcome.Digit && !(pattern instanceof ClaimedDigits) ? Digits.NONE : cited);
            faint |= (faint & cited) == Digits.NONE ? Digits.NONE : cited;
        }
        if (showsKept && Digits.count(removed) >= FEW) {
            removed = Digits.NONE;
        }
        // No note of the player's is left standing against what the step shows.
        boolean keptIsAll = showsKept && !(pattern instanceof XWing);
        int noted = board.notes[cell] & (keptIsAll ? ~kept : ruledOut[cell] | missing[cell]);
        removed |= noted & before[cell] & ~missing[cell];
        return new Hint.Mark(cell, showsKept ? kept : Digits.NONE, removed, (faint | noted) & ~removed);
    }

    private boolean listsWays() {
        return pattern instanceof FewWays || pattern instanceof ClaimedDigits || pattern instanceof Neighbours;
    }

    /**
     * The premises, with each digit in sight that spares a citation or shortens a list: a step may not cite what the
     * board shows anyway, nor offer what it excludes.
     */
    private int[] inSight(int[] fewest) {
        int[] seen = fewest.clone();
        for (int cell : pattern.scope) {
            seen[cell] &= sight[cell];
        }
        int listed = pattern.listed(seen);
        int[] all = seen.clone();
        Predicate<int[]> tellsTheSame =
                candidates -> pattern.listed(candidates) == listed && pattern.strikes(candidates, needed);
        if (Candidates.emptyCell(seen) != Subject.NO_CELL
                || (listed == 0 && pattern.listed(fewest) > 0)
                || !tellsTheSame.test(seen)) {
            return fewest;
        }
        ChainPruner.putBack(pattern, seen, tellsTheSame, cell -> sight[cell], !(pattern instanceof Partner));
        if (Arrays.equals(seen, all) && listed == pattern.listed(fewest)) {
            return fewest;
        }
        ChainPruner.putBack(pattern, seen, tellsTheSame, cell -> board.placed[cell] & ~sight[cell], false);
        return seen;
    }

    private int[] ruledOut(Pattern by) {
        int[] struck = by instanceof TrialPattern ? needed.clone() : by.struckBy(premises);
        for (int cell : by.scope) {
            int explained =
                    said[cell] | (needed[cell] == Digits.NONE ? Digits.NONE : by.explained(premises, needed, cell));
            struck[cell] &= board.isPlaced(cell) ? Digits.NONE : board.all & explained;
        }
        return struck;
    }

    private void take(Step step, boolean folded) {
        Step own = step.within(after);
        int[] open = after.clone();
        for (int cell = 0; cell < open.length && folded; cell++) {
            open[cell] &= needed[cell] | ~board.known[cell];
        }
        if (!own.removals().isEmpty()) {
            proof.add(own);
            gives.add(own.within(open));
            own.applyTo(after);
        }
    }

    private int decided(int[] left) {
        int cell = Candidates.emptyCell(left);
        for (int i = 0; i < targets.size() && cell == Subject.NO_CELL; i++) {
            cell = Digits.isSingle(left[targets.get(i)]) ? targets.get(i) : cell;
        }
        return cell;
    }

    private List<Integer> unsaid() {
        return Cells.where(pattern.scope, cell -> (needed[cell] & ~said[cell]) != Digits.NONE);
    }

    private Outcome outcome() {
        if (decided != Subject.NO_CELL) {
            return digit == Digits.NONE ? deadEnd() : digit();
        }
        List<Integer> unsaid = unsaid();
        if (unsaid.isEmpty()) {
            return new Outcome.Said();
        }
        int kept = Digits.NONE;
        int lostByAll = board.all;
        int lost = Digits.NONE;
        for (int cell : unsaid) {
            kept |= board.all & ~ruledOut[cell];
            lostByAll &= ruledOut[cell];
            lost |= (before[cell] | needed[cell]) & ruledOut[cell];
        }
        if ((kept & lost) == Digits.NONE
                && (Digits.count(kept) <= Digits.count(lost) || Digits.count(kept) < FEW - 1)) {
            return new Outcome.Keep(unsaid, board.values(kept));
        }
        return (lost & ~lostByAll) == Digits.NONE
                ? new Outcome.Lose(unsaid, board.values(lost))
                : new Outcome.Struck(unsaid, board.values(lost));
    }

    private Outcome deadEnd() {
        int left = board.all & ~ruledOut[decided];
        return new Outcome.DeadEnd(decided, Digits.count(left) < FEW ? board.values(left) : List.of());
    }

    private Outcome digit() {
        int value = board.value(Digits.lowest(digit));
        int others = board.all & ~ruledOut[decided] & ~digit;
        int gone = others & sight[decided];
        Sightings sightings = Sightings.ofCell(board, shown, decided, others & ~gone);
        int lost = sight[decided] & ruledOut[decided];
        // Where the argument names what goes and not what stays, the many other digits need not be recited.
        if (Digits.count(others) > (pattern instanceof FewWays ? LEGIBLE : FEW) && lost != Digits.NONE) {
            return new Outcome.Leaves(decided, board.values(lost), others != gone, value);
        }
        return new Outcome.Digit(decided, value, sightings.list(), board.values(gone));
    }
}
