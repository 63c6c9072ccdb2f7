package brassatlas.text;

import brassatlas.records.Claim;
import brassatlas.records.ClaimVerifier;
import brassatlas.records.Names;

/** What is said about a claim that is opened. */
public final class ClaimWords {
    public static final String TITLE = "A claim";
    public static final String CHECKING = "Replaying the claim…";
    public static final String REFUSED = "Claim refused";
    public static final String NOTHING_CHANGED = "The known times are as they were.";
    public static final String NOT_KEPT = "This browser would not store it, so it is known only until the page closes.";
    public static final String ATLAS = "See the atlas";

    private ClaimWords() {}

    public static String verdict(boolean fastest) {
        return "Verified by replay. " + (fastest ? "No faster time is known." : "It does not beat the fastest known.");
    }

    public static String ownTime(long millis) {
        return "Your time: " + RecordWords.exactTime(millis);
    }

    public static String play(int chart) {
        return "Play chart " + chart;
    }

    public static String refusal(ClaimVerifier.Refusal refusal) {
        return switch (refusal) {
            case TOO_LARGE ->
                "The claim is too large: one holds at most " + Claim.MAX_MOVES + " moves, made within eleven days.";
            case DAMAGED -> "The claim has been cut short or altered. Ask for it again, perhaps as a file.";
            case NEWER -> "The claim comes from a newer version of Brass Atlas.";
            case UNFIT_NAME -> "The claim’s name is not 1 to " + Names.MAX_CHARACTERS + " characters of plain text.";
            case NO_SUCH_CHART -> "The claim is for a chart that is not in the atlas.";
            case ILLEGAL_MOVE -> "The claim has a move that cannot be made on its chart.";
            case TIMES_DO_NOT_RISE -> "The times of the claim’s moves do not rise.";
            case NOT_SOLVED -> "The claim’s moves do not end in the chart’s answer.";
            case WRONG_TIME -> "The claim’s moves do not end at the time that it claims.";
        };
    }
}
