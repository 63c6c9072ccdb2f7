package brassatlas.text;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;

/** Each technique's name, and what it does in one line. */
public final class TechniqueWords {
    private TechniqueWords() {}

    /** The name for a whole game: Mathrax speaks of seals, and the games with cages of cages. */
    public static String name(Technique technique, Game game) {
        String clue = clueNoun(game);
        return switch (technique) {
            case ONLY_CANDIDATE -> "Only one candidate";
            case ONLY_PLACE -> "Only one place in a line";
            case ORIGINAL_COMBINATIONS -> "Original " + clue + " combinations";
            case CURRENT_COMBINATIONS -> PuzzleWords.capitalized(clue) + " combinations with current candidates";
            case LINE_ARRANGEMENTS -> "Complete row or column arrangements";
            case CLUE_CLAIMS_DIGIT -> "A " + clue + " claims a digit";
            case LINE_CLAIMS_DIGIT -> "A line needs a " + clue;
            case LINE_SUM -> "Line sums";
            case LINE_PRODUCT -> "Line products";
            case CROSSING_LINES -> "Crossing lines";
            case CLUE_PAIR -> "Two " + clue + "s together";
            case TRIAL -> "Trial";
        };
    }

    public static String description(Technique technique, Game game) {
        String clue = clueNoun(game);
        return switch (technique) {
            case ONLY_CANDIDATE -> "A cell's digit appears nowhere else in its row or column.";
            case ONLY_PLACE -> "A digit with one place left in a line must go there.";
            case ORIGINAL_COMBINATIONS -> "Only some digits can meet a " + clue + "'s clue.";
            case CURRENT_COMBINATIONS -> "A candidate goes when the rest of its " + clue + " cannot match it.";
            case LINE_ARRANGEMENTS -> "Two, three or four cells of a line keep as many digits to themselves.";
            case CLUE_CLAIMS_DIGIT -> "A digit that a " + clue + " must hold leaves the rest of the line.";
            case LINE_CLAIMS_DIGIT -> "A line's last places for a digit all lie in one " + clue + ".";
            case LINE_SUM -> "Every row and column adds up to the same total.";
            case LINE_PRODUCT -> "Every row and column multiplies to the same total.";
            case CROSSING_LINES -> "A digit's places in some lines use up as many crossing lines.";
            case CLUE_PAIR -> "One " + clue + " must leave its neighbour a combination.";
            case TRIAL -> "Suppose a digit, and follow it until something breaks.";
        };
    }

    static String clueNoun(Game game) {
        return game == Game.MATHRAX ? "seal" : "cage";
    }
}
