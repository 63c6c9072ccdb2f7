package brassatlas.text;

import brassatlas.argument.Argument;
import brassatlas.argument.Outcome;
import brassatlas.argument.Reasoning;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;

/** @deprecated A step is worded by {@code Narrator}. */
@Deprecated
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
        List<String> all = scene.sentences(List.of(scene.step()));
        if (all.isEmpty()) {
            return inGeneral(scene);
        }
        return scene.step().technique() == Technique.TRIAL ? all.subList(all.size() - 1, all.size()) : all;
    }

    /** The solver knows a few totals that a hint has no words for. */
    private static List<String> inGeneral(StepScene scene) {
        int struck = Digits.NONE;
        for (int cell : scene.targets()) {
            struck |= scene.removed(cell);
        }
        List<Integer> values = scene.puzzle().values().list(struck);
        return List.of(
                TechniqueWords.description(scene.step().technique(), scene.track()),
                HintWords.outcome(new Outcome.Struck(scene.targets(), values), scene.size())
                        .text());
    }

    public static String supposition(StepScene trial) {
        return HintWords.sentences(new Reasoning(suppose(trial), List.of(), new Outcome.Said()), trial.size());
    }

    public static String titleWithinTrial(StepScene trial) {
        return HeadlineWords.within(suppose(trial));
    }

    private static Argument.Suppose suppose(StepScene trial) {
        Subject subject = trial.step().subject();
        return new Argument.Suppose(subject.cell(), trial.puzzle().values().value(subject.digit()));
    }
}
