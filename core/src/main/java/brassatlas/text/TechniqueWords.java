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
                    case CLUE_CLAIMS_DIGIT -> "Reserved digit";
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
                    case ONLY_CANDIDATE -> "A cell cannot take a digit that its row or column already has.";
                    case ONLY_PLACE -> "A digit with one place left in a line must go there.";
                    case ORIGINAL_COMBINATIONS ->
                        seals ? "Only some digits fit a seal." : "Only some digits can make a cage’s target.";
                    case CURRENT_COMBINATIONS ->
                        seals
                                ? "A digit is ruled out when the seal’s other cells have nothing left to go with it."
                                : "A digit is ruled out when the cage’s other cells have nothing left to go with it.";
                    case LINE_ARRANGEMENTS ->
                        "Two cells of a line that must share two digits keep them to themselves. So do three or four.";
                    case CLUE_CLAIMS_DIGIT ->
                        seals
                                ? "If a seal must put a digit in a line, the rest of that line cannot have it."
                                : "If a cage must put a digit in a line, the rest of that line cannot have it.";
                    case LINE_CLAIMS_DIGIT ->
                        seals
                                ? "If only one seal can give a line some digit, that seal must use it."
                                : "If only one cage can give a line some digit, that cage must use it.";
                    case LINE_SUM -> "Every row and column adds up to the same total.";
                    case LINE_PRODUCT -> "Every row and column multiplies to the same total.";
                    case CROSSING_LINES ->
                        "If two rows can take a digit only in the same two columns, no other row has it there.";
                    case CLUE_PAIR ->
                        seals
                                ? "A seal cannot use digits that leave its neighbour no way to be filled."
                                : "A cage cannot use digits that leave its neighbour no way to be filled.";
                    case TRIAL -> "Suppose a digit, and follow it until something breaks.";
                });
    }
}
