package brassatlas.text;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import java.util.ArrayList;
import java.util.List;

/** Why digits leave a cage that has too many combinations to list: they are too large, too small or no factor. */
final class CageLimitWords {
    private final StepScene scene;
    private final Clue cage;
    private final List<Integer> open;
    private final int rest;

    /** The open cells have to make {@code rest}. */
    CageLimitWords(StepScene scene, Clue cage, List<Integer> open, int rest) {
        this.scene = scene;
        this.cage = cage;
        this.open = open;
        this.rest = rest;
    }

    List<String> sentences() {

        int kept = Digits.NONE;
        for (int cell : open) {

            kept |= Fillings.digitsAt(cage, cell, scene.size(), scene.knownDigits());
        }
        List<String> sentences = new ArrayList<>();
        int gone = scene.removedAnywhere() & ~kept;
        int noFactors = Digits.NONE;
        for (int digit : Digits.list(gone)) {
            noFactors |= cage.operation() == Operation.MULTIPLY && rest % digit != 0 ? Digits.of(digit) : Digits.NONE;
        }
        if (noFactors != Digits.NONE) {
            sentences.add(rest + " cannot be divided by " + Phrases.any(noFactors) + ", so no cell here holds "
                    + (Digits.isSingle(noFactors) ? "it." : "them."));
        }
        if (gone != noFactors) {
            sentences.add(why("", gone & ~noFactors, kept));
        }
        List<Integer> special = scene.targets();
        special.removeIf(cell -> (scene.removed(cell) & ~gone) == Digits.NONE);
        if (special.size() == 1) {
            int cell = special.get(0);
            sentences.add(why(" in " + scene.cellName(cell), scene.removed(cell) & ~gone, scene.after(cell)));
        } else if (!special.isEmpty()) {
            sentences.add("Equal digits need different rows and columns, which limits some cells further.");
        }
        if (gone != noFactors || !special.isEmpty() || scene.targets().size() == 1) {
            sentences.add(Phrases.outcome(scene));
        }
        return sentences;
    }

    private String why(String where, int digits, int kept) {
        String others = open.size() == 2 ? "the other" : "the other " + Phrases.number(open.size() - 1);
        String with = "With " + Phrases.any(digits) + where + ", " + others;
        if (cage.operation() == Operation.ADD && kept != Digits.NONE) {
            if (Digits.lowest(digits) > Digits.highest(kept)) {
                return with + " would have to make " + Math.max(0, rest - Digits.lowest(digits))
                        + (Digits.isSingle(digits) ? "" : " or less") + ", which is too little.";
            }
            if (Digits.highest(digits) < Digits.lowest(kept)) {
                return with + " would have to make " + (rest - Digits.highest(digits))
                        + (Digits.isSingle(digits) ? "" : " or more") + ", which is too much.";
            }
        }
        if (cage.operation() == Operation.MULTIPLY && Digits.isSingle(digits) && rest % Digits.lowest(digits) == 0) {
            return with + " would have to make " + rest / Digits.lowest(digits) + ", and they cannot.";
        }
        return with + " could not make up the rest.";
    }
}
