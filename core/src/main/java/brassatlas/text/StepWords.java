package brassatlas.text;

import brassatlas.proof.Subject;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** The title and sentences of any step, from the words of its family of techniques. */
public final class StepWords {
    /** The hint panel on a small phone holds about four lines of 45 characters. */
    public static final int PAGE_LENGTH = 170;

    private StepWords() {}

    /** Fills pages with whole sentences, and keeps a result on the page of its reason where they fit together. */
    public static List<String> paginate(List<String> sentences) {
        return joinWhile(joinWhile(sentences, "So "), "");
    }

    private static List<String> joinWhile(List<String> texts, String opening) {
        List<String> joined = new ArrayList<>();
        for (String text : texts) {
            int last = joined.size() - 1;
            if (last >= 0 && text.startsWith(opening) && joined.get(last).length() + text.length() < PAGE_LENGTH) {
                joined.set(last, joined.get(last) + " " + text);
            } else {
                joined.add(text);
            }
        }
        return joined;
    }

    /** The reason and then the result. For a trial, what follows its consequences. */
    public static List<String> sentences(StepScene scene) {
        return switch (scene.step().technique()) {
            case ONLY_CANDIDATE -> LineWords.sighting(scene, List.of(scene.step()));
            case ONLY_PLACE -> LineWords.onlyPlace(scene);
            case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS ->
                scene.clue() instanceof Seal seal
                        ? new SealWords(scene, seal).sentences()
                        : new CageWords(scene).sentences();
            case LINE_ARRANGEMENTS -> LineWords.arrangement(scene);
            case CLUE_CLAIMS_DIGIT -> OverlapWords.clueClaims(scene);
            case LINE_CLAIMS_DIGIT -> OverlapWords.lineClaims(scene);
            case LINE_SUM, LINE_PRODUCT -> new TotalWords(scene).sentences();
            case CROSSING_LINES -> LineWords.crossing(scene);
            case CLUE_PAIR -> OverlapWords.pair(scene);
            case TRIAL ->
                List.of(
                        "That cannot be, so supposing "
                                + Phrases.one(scene.step().subject().digit()) + " was wrong.",
                        Phrases.sentence(Phrases.result(scene, scene.targets())));
        };
    }

    public static String supposition(StepScene trial) {
        Subject subject = trial.step().subject();
        return "No simpler step is open, so try a digit in your head. Suppose that " + trial.cellName(subject.cell())
                + " is " + subject.digit() + ".";
    }

    public static String titleWithinTrial(StepScene trial) {
        Subject subject = trial.step().subject();
        return "If " + trial.cellName(subject.cell()) + " is " + subject.digit();
    }
}
