package brassatlas.text;

import brassatlas.proof.Candidates;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** The words for the two rules about a seal's combinations: by one diagonal, wherever one is enough. */
final class SealWords {
    private static final List<String> CORNERS = List.of("top left", "top right", "bottom left", "bottom right");

    private final StepScene scene;
    private final Seal seal;
    private final int size;

    /** The candidates that the step's rule may use. */
    private final int[] premises;

    SealWords(StepScene scene, Seal seal) {
        this.scene = scene;
        this.seal = seal;
        size = scene.size();
        premises =
                scene.step().technique() == Technique.ORIGINAL_COMBINATIONS ? scene.knownDigits() : scene.candidates();
    }

    List<String> sentences() {
        int usable = Fillings.digitsAt(seal, seal.firstCell(), size, Candidates.of(Grid.empty(size)));

        boolean oneKnown = scene.targets().size() == 1
                && Digits.isSingle(premises[seal.opposite(scene.targets().get(0))]);
        if ((scene.removedAnywhere() & usable) == Digits.NONE
                && !(oneKnown && seal.operation().hasTarget())) {
            return anywhere(usable);
        }
        List<String> sentences = new ArrayList<>();
        for (int cell : scene.targets()) {
            int matched = scene.removed(cell) & seal.partners(premises[seal.opposite(cell)], size);
            if (matched != scene.removed(cell)) {
                sentences.add(byOneDiagonal(cell, scene.removed(cell) & ~matched, sentences.isEmpty()));
            }
            if (matched != Digits.NONE) {
                sentences.addAll(byBothDiagonals(cell, matched, sentences.isEmpty()));
            }
            boolean said = sentences
                    .get(sentences.size() - 1)
                    .endsWith(" cannot be " + Phrases.any(scene.removed(cell)) + ".");
            if (!said || Digits.count(scene.after(cell)) <= 2) {
                sentences.add("So " + Phrases.result(scene, List.of(cell)) + ".");
            }
            if (scene.after(cell) == Digits.NONE) {
                break;
            }
        }
        return sentences;
    }

    /** What the seal allows in any of its cells, on an empty board. */
    private List<String> anywhere(int usable) {
        String outcome = scene.targets().size() == 1
                ? Phrases.outcome(scene)
                : Digits.count(usable) <= Digits.count(Digits.upTo(size) & ~usable) + 1
                        ? "So its cells can only be " + Phrases.any(usable) + "."
                        : "So none of its cells is " + Phrases.any(Digits.upTo(size) & ~usable) + ".";
        if (!seal.operation().hasTarget()) {
            return List.of("The four cells around " + Phrases.clue(seal) + " are all " + parity() + ".", outcome);
        }
        List<List<Integer>> pairs = Fillings.of(seal, seal.fallingPair(), size, Candidates.of(Grid.empty(size)));
        return List.of(
                "Each diagonal of " + Phrases.clue(seal) + " can only be " + Fillings.arithmetic(seal, pairs) + ".",
                outcome);
    }

    private String byOneDiagonal(int cell, int digits, boolean first) {
        int partner = seal.opposite(cell);
        String at = first ? "at " + Phrases.clue(seal) + ", " : "";
        if (!seal.operation().hasTarget()) {
            return Phrases.sentence(at + "every digit is " + parity());
        }
        int matches = seal.partners(premises[partner], size);
        if (Digits.isSingle(premises[partner])) {
            List<List<Integer>> pairs = pairs(premises[partner], matches);
            String has = at + "the diagonal with the " + Digits.lowest(premises[partner]);
            return Phrases.sentence(
                    has + (pairs.isEmpty() ? " cannot make " + seal.target() : " must be " + said(pairs)));
        }
        if (matches != Digits.NONE && Digits.count(premises[partner]) <= Phrases.FEW) {
            return Phrases.sentence(at + corner(partner) + " is " + Phrases.any(premises[partner])
                    + ", which can only go with " + Phrases.any(matches) + " across the diagonal");
        }
        int wanted = seal.partners(digits, size);
        int blocked = digits & seal.partners(wanted, size);
        List<String> clauses = new ArrayList<>();
        if (blocked != digits) {
            clauses.add("nothing goes with " + Phrases.any(digits & ~blocked) + " to make " + seal.target());
        }
        if (blocked != Digits.NONE) {
            clauses.add(corner(partner) + " cannot be " + Phrases.any(wanted) + ", so " + corner(cell) + " cannot be "
                    + Phrases.any(blocked));
        }
        return Phrases.sentence(at + String.join("; and ", clauses));
    }

    /** Each cell of one diagonal shares a line with both cells of the other. */
    private List<String> byBothDiagonals(int cell, int digits, boolean first) {
        List<Integer> other = seal.fallingPair().contains(cell) ? seal.risingPair() : seal.fallingPair();
        List<List<Integer>> theirs = pairs(premises[other.get(0)], premises[other.get(1)]);
        String at = first ? "at " + Phrases.clue(seal) + ", " : "";
        String diagonal = at + "the diagonal through " + corner(other.get(0));
        if (theirs.isEmpty()) {
            return List.of(Phrases.sentence(diagonal + " cannot be filled"));
        }
        int certain = Fillings.sharedBy(theirs);
        int rest = digits & ~certain;
        int wanted = seal.partners(rest, size) & premises[seal.opposite(cell)];
        if ((wanted & ~certain) == Digits.NONE) {
            int settled = Digits.NONE;
            for (int corner : other) {
                settled |= Digits.isSingle(premises[corner]) ? premises[corner] : Digits.NONE;
            }
            int taken = (digits | wanted) & certain;
            String holds = (taken & ~settled) == Digits.NONE || !Fillings.isSayable(theirs)
                    ? " holds " + Phrases.all(taken)
                    : " must be " + said(theirs);
            String fact =
                    Phrases.sentence(diagonal + holds + ", so the other diagonal cannot use " + Phrases.any(taken));
            return rest == Digits.NONE
                    ? List.of(fact)
                    : List.of(
                            fact,
                            Phrases.sentence("at " + corner(cell) + ", " + Phrases.any(rest) + " would need "
                                    + Phrases.any(wanted)));
        }
        List<List<Integer>> ours = pairs(digits, premises[seal.opposite(cell)]);
        String with = at + Phrases.any(digits) + " at " + corner(cell);
        if (!Fillings.isSayable(ours) || !Fillings.isSayable(theirs)) {
            return List.of(
                    Phrases.sentence(with + " would take digits that the other diagonal needs"),
                    "The two diagonals never share a digit.");
        }
        return List.of(
                Phrases.sentence(with + " would make its diagonal " + said(ours)),
                "But the other diagonal must be " + said(theirs) + ", and the two never share a digit.");
    }

    private String said(List<List<Integer>> pairs) {
        return seal.operation().hasTarget() ? Fillings.arithmetic(seal, pairs) : Fillings.plain(pairs);
    }

    private List<List<Integer>> pairs(int digits, int partners) {
        List<List<Integer>> pairs = new ArrayList<>();
        for (int digit : Digits.list(digits)) {
            for (int partner : Digits.list(partners & seal.partners(Digits.of(digit), size))) {
                List<Integer> pair = List.of(Math.min(digit, partner), Math.max(digit, partner));
                if (!pairs.contains(pair)) {
                    pairs.add(pair);
                }
            }
        }
        return pairs;
    }

    private String corner(int cell) {
        return "the " + CORNERS.get(seal.cells().indexOf(cell));
    }

    private String parity() {
        return seal.operation() == Operation.EVEN ? "even" : "odd";
    }
}
