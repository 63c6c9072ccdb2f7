package brassatlas.text;

import brassatlas.engine.Verdict;
import brassatlas.proof.Technique;
import brassatlas.records.KnownTime;
import java.util.ArrayList;
import java.util.List;

/** The finish, and the making of a claim. */
public final class FinishWords {
    public static final String SOLVED = "Solved";
    public static final String TIME = "time";
    public static final String NEXT_CHART = "Next chart";
    public static final String ANOTHER = "Another like this";
    public static final String CLAIM = "Claim the fastest time";
    public static final String CLAIM_SHORT = "Claim";
    public static final String SHARE_CLAIM = "Share the claim";
    public static final String DOWNLOAD_CLAIM = "Download the claim";

    private FinishWords() {}

    public static String hints(int count) {
        return count == 1 ? "hint" : "hints";
    }

    public static String mistakes(int count) {
        return count == 1 ? "mistake" : "mistakes";
    }

    public static String techniques(Verdict.Proved proved) {
        List<String> names = new ArrayList<>();
        for (Technique technique : proved.techniques()) {
            names.add(TechniqueWords.name(technique, proved.puzzle().game()));
        }
        return names.isEmpty() ? "" : "This board needed: " + String.join(" · ", names);
    }

    /** The name follows. */
    public static String fastest(KnownTime time) {
        return "Fastest known: " + RecordWords.exactTime(time.millis()) + " by ";
    }

    public static String claimTitle(KnownTime time) {
        return "Chart " + time.chart() + " in " + RecordWords.exactTime(time.millis());
    }
}
