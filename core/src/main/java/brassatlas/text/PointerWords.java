package brassatlas.text;

import brassatlas.proof.Subject;

/** The first thing that a hint says: where to look, with no digit given away. */
public final class PointerWords {
    private PointerWords() {}

    /**
     * Points at a chain's hardest step.
     *
     * @param reasons how many steps the chain has, glances along a line aside
     */
    public static String pointer(StepScene key, int reasons) {
        String more = reasons > 3 ? " It takes several steps." : reasons > 1 ? " The clues nearby help." : "";
        return whereToLook(key) + more;
    }

    private static String whereToLook(StepScene scene) {
        Subject subject = scene.step().subject();
        String lines = Phrases.lines(subject.lines());
        String clue = subject.clues().isEmpty() ? "" : Phrases.located(scene.clue(), scene.size());
        boolean one = subject.lines().size() == 1;
        return switch (scene.step().technique()) {
            case ONLY_CANDIDATE ->
                "Look at " + scene.cellName(scene.targets().get(0))
                        + ". Which digits do its row and column already have?";
            case ONLY_PLACE -> "Look along " + lines + ". One of its missing digits has only one place to go.";
            case ORIGINAL_COMBINATIONS -> "Look at " + clue + ". Which digits can go there?";
            case CURRENT_COMBINATIONS -> "Look at " + clue + ". Which ways of filling it are still open?";
            case LINE_ARRANGEMENTS -> "Look along " + lines + ". A few of its cells keep a few digits to themselves.";
            case CLUE_CLAIMS_DIGIT -> "Look at " + clue + ". Which digit must it put in " + lines + "?";
            case LINE_CLAIMS_DIGIT -> "Look at " + clue + ". What does " + lines + " need from it?";
            case LINE_SUM ->
                "Add up " + lines + ". What must " + (one ? "it" : "they") + " come to, and what is left over?";
            case LINE_PRODUCT ->
                "Multiply out " + lines + ". What must " + (one ? "it" : "they") + " come to, and what is left over?";
            case CROSSING_LINES -> "Compare " + lines + ". One digit has few places in them, and those places line up.";
            case CLUE_PAIR ->
                "Look at " + clue + " together with "
                        + Phrases.clue(
                                scene.puzzle().clues().get(subject.clues().get(1))) + " near it.";
            case TRIAL -> "Look at " + scene.cellName(subject.cell()) + ". One of its candidates leads to a dead end.";
        };
    }
}
