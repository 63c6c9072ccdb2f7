package brassatlas.solver.hint;

import brassatlas.puzzle.Digits;
import java.util.List;

/**
 * A step as it will be told.
 *
 * @param premises the candidates that its argument assumes
 * @param needed the removals that the explanation goes on to use
 * @param folded whether the player's notes show, or an earlier hint proved, all that the explanation takes from it
 * @param consequences of a trial
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ChosenStep(Pattern pattern, int[] premises, int[] needed, boolean folded, List<ChosenStep> consequences) {
    /** What it costs a player, with each premise that has to be looked up on the board. */
    int weight() {
        int weight = pattern.weight(premises);
        for (ChosenStep consequence : consequences) {
            weight += consequence.weight();
        }
        for (int cell : pattern.scope) {
            weight += Digits.isSingle(premises[cell]) || premises[cell] == pattern.board.all ? 0 : 1;
        }
        if (pattern instanceof CluePattern clue) {
            int gone = Digits.NONE;
            for (int cell : clue.table.cells) {
                gone |= Digits.isSingle(premises[cell]) ? Digits.NONE : pattern.board.all & ~premises[cell];
            }
            weight += pattern instanceof Partner ? 0 : 2 * Math.max(0, Digits.count(gone) - 2);
        }
        return folded ? 0 : weight;
    }

    ChosenStep withFolded(boolean hidden) {
        return new ChosenStep(pattern, premises, needed, hidden, consequences);
    }

    /** Whether it takes for granted something that the other removes. */
    boolean restsOn(ChosenStep other) {
        for (int cell = 0; cell < premises.length; cell++) {
            if ((other.needed[cell] & ~premises[cell]) != Digits.NONE) {
                return true;
            }
        }
        return false;
    }
}
