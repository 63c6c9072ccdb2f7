package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;

/** Each technique's name, and what it does in one line. */
public final class TechniqueWords {
    private TechniqueWords() {}

    /** The name for a whole game: Mathrax speaks of seals, and the games with cages of cages. */
    public static String name(Technique technique, Game game) {
        boolean seals = game == Game.MATHRAX;
        return translated(
                switch (technique) {
                    case ONLY_CANDIDATE -> "Only one candidate";
                    case ONLY_PLACE -> "Only one place in a line";
                    case ORIGINAL_COMBINATIONS -> seals ? "Original seal combinations" : "Original cage combinations";
                    case CURRENT_COMBINATIONS ->
                        seals
                                ? "Seal combinations with current candidates"
                                : "Cage combinations with current candidates";
                    case LINE_ARRANGEMENTS -> "Complete row or column arrangements";
                    case CLUE_CLAIMS_DIGIT -> seals ? "A seal claims a digit" : "A cage claims a digit";
                    case LINE_CLAIMS_DIGIT -> seals ? "A line needs a seal" : "A line needs a cage";
                    case LINE_SUM -> "Line sums";
                    case LINE_PRODUCT -> "Line products";
                    case CROSSING_LINES -> "Crossing lines";
                    case CLUE_PAIR -> seals ? "Two seals together" : "Two cages together";
                    case TRIAL -> "Trial";
                });
    }

    public static String description(Technique technique, Game game) {
        boolean seals = game == Game.MATHRAX;
        return translated(
                switch (technique) {
                    case ONLY_CANDIDATE -> "A cell's digit appears nowhere else in its row or column.";
                    case ONLY_PLACE -> "A digit with one place left in a line must go there.";
                    case ORIGINAL_COMBINATIONS ->
                        seals ? "Only some digits can meet a seal's clue." : "Only some digits can meet a cage's clue.";
                    case CURRENT_COMBINATIONS ->
                        seals
                                ? "A candidate goes when the rest of its seal cannot match it."
                                : "A candidate goes when the rest of its cage cannot match it.";
                    case LINE_ARRANGEMENTS -> "Two, three or four cells of a line keep as many digits to themselves.";
                    case CLUE_CLAIMS_DIGIT ->
                        seals
                                ? "A digit that a seal must hold leaves the rest of the line."
                                : "A digit that a cage must hold leaves the rest of the line.";
                    case LINE_CLAIMS_DIGIT ->
                        seals
                                ? "A line's last places for a digit all lie in one seal."
                                : "A line's last places for a digit all lie in one cage.";
                    case LINE_SUM -> "Every row and column adds up to the same total.";
                    case LINE_PRODUCT -> "Every row and column multiplies to the same total.";
                    case CROSSING_LINES -> "A digit's places in some lines use up as many crossing lines.";
                    case CLUE_PAIR ->
                        seals
                                ? "One seal must leave its neighbour a combination."
                                : "One cage must leave its neighbour a combination.";
                    case TRIAL -> "Suppose a digit, and follow it until something breaks.";
                });
    }
}
