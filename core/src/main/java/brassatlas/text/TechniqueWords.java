package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Values;

/** Each technique's name, and what it does in one line. */
public final class TechniqueWords {
    private TechniqueWords() {}

    /** The one name by which hints, lessons, the review and the logbook know a technique. */
    public static String name(Technique technique) {
        return translated(
                switch (technique) {
                    case ONLY_CANDIDATE -> "Last digit";
                    case ONLY_PLACE -> "Only place";
                    case ORIGINAL_COMBINATIONS -> "Combinations";
                    case CURRENT_COMBINATIONS -> "Narrowed combinations";
                    case LINE_ARRANGEMENTS -> "Naked and hidden sets";
                    case CLUE_CLAIMS_DIGIT -> "Claim";
                    case LINE_CLAIMS_DIGIT -> "Only source";
                    case LINE_SUM -> "Line sum";
                    case LINE_PRODUCT -> "Line product";
                    case CROSSING_LINES -> "X-wing";
                    case CLUE_PAIR -> "Neighbours";
                    case TRIAL -> "Trial";
                });
    }

    /** For How to play and the level dialog, where the five rules that define the levels have formal names. */
    public static String formalName(Technique technique, Game game) {
        boolean seals = game == Game.MATHRAX;
        return switch (technique) {
            case ONLY_CANDIDATE -> translated("Only one candidate");
            case ONLY_PLACE -> translated("Only one place in a line");
            case ORIGINAL_COMBINATIONS ->
                translated(seals ? "Original seal combinations" : "Original cage combinations");
            case CURRENT_COMBINATIONS ->
                translated(
                        seals
                                ? "Seal combinations with current candidates"
                                : "Cage combinations with current candidates");
            case LINE_ARRANGEMENTS -> translated("Complete row or column arrangements");
            default -> name(technique);
        };
    }

    /** A step says which kind of naked or hidden set it is. */
    public static String set(boolean naked, int count) {
        return translated(
                switch (count) {
                    case 2 -> naked ? "Naked pair" : "Hidden pair";
                    case 3 -> naked ? "Naked triple" : "Hidden triple";
                    case 4 -> naked ? "Naked quad" : "Hidden quad";
                    default -> naked ? "Naked set" : "Hidden set";
                });
    }

    /** A step within a trial says which digit is being tried. */
    public static String trialOf(int value) {
        return translated("Trial of {value}", Values.numberText(value));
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
