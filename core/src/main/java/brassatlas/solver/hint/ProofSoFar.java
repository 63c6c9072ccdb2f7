package brassatlas.solver.hint;

import brassatlas.proof.Hint;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the steps before one have proved, and the digits that a trial has drawn on the way. */
final class ProofSoFar {
    final int[] candidates;
    final List<Hint.Mark> ghosts = new ArrayList<>();

    /** The checker's steps since the supposition. Each digit that is drawn leaves its lines there at once, as in sight. */
    final List<Step> consequences = new ArrayList<>();

    private final StartingBoard board;
    private final List<Step> steps = new ArrayList<>();

    ProofSoFar(StartingBoard board) {
        this.board = board;
        candidates = board.sighted.clone();
    }

    /** A copy in which a digit is supposed. */
    ProofSoFar supposing(int cell, int digit) {
        ProofSoFar trial = new ProofSoFar(board);
        trial.take(steps);
        trial.consequences.clear();
        trial.draw(cell, digit);
        return trial;
    }

    void take(List<Step> proved) {
        steps.addAll(proved);
        consequences.addAll(proved);
        proved.forEach(step -> step.applyTo(candidates));
    }

    void draw(int cell, int digit) {
        int[] seen = board.sighted.clone();
        board.see(cell, digit, seen);
        Arrays.setAll(seen, at -> board.sighted[at] & ~seen[at]);
        consequences.add(
                new Step(Technique.ONLY_CANDIDATE, Subject.ofCell(cell, digit), Removal.listed(seen), List.of()));
        candidates[cell] = digit;
        ghosts.add(new Hint.Mark(cell, digit, Digits.NONE, Digits.NONE));
    }

    /** The board's digits and the drawn ones, but for those in the {@code hidden} cells. */
    int[] shown(List<Integer> hidden) {
        int[] shown = board.placed.clone();
        ghosts.forEach(ghost -> shown[ghost.cell()] = hidden.contains(ghost.cell()) ? board.all : ghost.kept());
        return shown;
    }

    /** What the digits on show leave each cell. */
    int[] sight() {
        int[] sight = board.sighted.clone();
        for (Hint.Mark ghost : ghosts) {
            board.see(ghost.cell(), ghost.kept(), sight);
        }
        ghosts.forEach(ghost -> sight[ghost.cell()] = ghost.kept());
        return sight;
    }

    /** What is in sight, less all that a step which has to be cited for these premises proves of the same cell. */
    int[] asCited(int[] premises, int[] sight) {
        int[] left = sight.clone();
        for (int i = steps.size() - 1; i >= 0; i--) {
            for (Removal removal : steps.get(i).removals()) {
                if ((removal.digits() & left[removal.cell()] & ~premises[removal.cell()]) != Digits.NONE) {
                    left[removal.cell()] &= ~removal.digits();
                }
            }
        }
        return left;
    }
}
