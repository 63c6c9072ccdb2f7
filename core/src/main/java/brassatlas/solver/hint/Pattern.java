package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Step;
import brassatlas.proof.Term;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a person can notice, at one place on the board. Fewer candidates never make it strike less, so its
 * premises can be found by putting candidates back for as long as it still strikes.
 *
 * <p>Wherever a method takes {@code premises}, those are the candidates with every one put back that can be.
 */
abstract class Pattern {
    final StartingBoard board;

    /** The cells that it reads or narrows. */
    final int[] scope;

    Pattern(StartingBoard board, int[] scope) {
        this.board = board;
        this.scope = scope;
    }

    /** Adds to {@code struck} the digits that it rules out, whether or not they are still candidates. */
    abstract void strike(int[] candidates, int[] struck);

    /** What it costs a player to read and hold in mind, roughly in words. */
    abstract int weight(int[] premises);

    /** Its technique and subject for the checker, with no removals. */
    abstract Step step(int[] premises);

    /** Says why the {@code needed} candidates go. */
    abstract Argument argument(int[] premises, int[] needed);

    /** The cells that its argument is about. */
    abstract List<Integer> cells(int[] premises);

    /** Steps that its own sentence covers, and that the checker needs first. */
    List<Step> lemmas(int[] premises) {
        return List.of();
    }

    List<Term> sum(int[] premises, int[] needed) {
        return List.of();
    }

    List<Clue> clues() {
        return List.of();
    }

    /** The lines to shade. */
    List<Line> lines(int[] premises) {
        return step(premises).subject().lines();
    }

    /** The digits worth drawing in one of its cells. */
    int digitsShown(int[] premises, int cell) {
        return board.all;
    }

    /** What its argument says in so many words to be ruled out, so that no outcome has to. */
    int[] said(int[] premises, int[] needed) {
        return new int[premises.length];
    }

    /** The digits of a cell that its argument accounts for: all that it strikes, unless it speaks of particular ones. */
    int explained(int[] premises, int[] needed, int target) {
        return board.all;
    }

    /** Groups of its cells to tell apart by colour, where no sum does that. */
    List<List<Integer>> sides() {
        return List.of();
    }

    /** Its premises once the explanation has come to these candidates, where saying more of them is shorter. */
    int[] onceKnown(int[] premises, int[] needed, int[] candidates) {
        return premises;
    }

    /** The pattern as it is told, which may say more than the search had need of. */
    Pattern told(int[] premises) {
        return this;
    }

    /** How many ways and amounts it lists, with a list that is too long to tell counted as just that. */
    int listed(int[] premises) {
        return 0;
    }

    /** The cells that its argument names or calls "here". */
    List<Integer> named(int[] needed) {
        return List.of();
    }

    /** Whether it knows only the digits that are placed, as the rules of an Easy board do. */
    boolean isOriginal() {
        return false;
    }

    /** Premises that are easier to say than the fewest, where there are such and they pass the test. */
    int @Nullable [] simplerPremises(int[] candidates, Predicate<int[]> suffice) {
        return null;
    }

    final int[] struckBy(int[] candidates) {
        int[] struck = new int[candidates.length];
        strike(candidates, struck);
        return struck;
    }

    /** Whether it rules out all that is needed. */
    final boolean strikes(int[] candidates, int[] needed) {
        int[] struck = struckBy(candidates);
        for (int cell : scope) {
            if ((needed[cell] & ~struck[cell]) != Digits.NONE) {
                return false;
            }
        }
        return true;
    }

    /** Strikes into a scratch array, leaving only live candidates there, and tells whether there are any. */
    final boolean strikesAny(int[] candidates, int[] scratch) {
        for (int cell : scope) {
            scratch[cell] = Digits.NONE;
        }
        strike(candidates, scratch);
        int any = Digits.NONE;
        for (int cell : scope) {
            scratch[cell] &= board.isPlaced(cell) ? Digits.NONE : candidates[cell];
            any |= scratch[cell];
        }
        return any != Digits.NONE;
    }
}
