package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Claim;
import brassatlas.game.Names;
import brassatlas.store.ClaimVerifier;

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
        return translated(
                fastest
                        ? "Verified by replay. No faster time is known."
                        : "Verified by replay. It does not beat the fastest known.");
    }

    public static String ownTime(long millis) {
        return translated("Your time: {time}", RecordWords.exactTime(millis));
    }

    public static String play(int chart) {
        return translated("Play chart {number}", chart);
    }

    public static String refusal(ClaimVerifier.Refusal refusal) {
        return switch (refusal) {
            case TOO_LARGE ->
                translated(
                        "The claim is too large: one holds at most {most} moves, made within eleven days.",
                        Claim.MAX_MOVES);
            case DAMAGED -> translated("The claim has been cut short or altered. Ask for it again, perhaps as a file.");
            case NEWER -> translated("The claim comes from a newer version of Brass Atlas.");
            case UNFIT_NAME ->
                translated("The claim’s name is not 1 to {most} characters of plain text.", Names.MAX_CHARACTERS);
            case NO_SUCH_CHART -> translated("The claim is for a chart that is not in the atlas.");
            case ILLEGAL_MOVE -> translated("The claim has a move that cannot be made on its chart.");
            case TIMES_DO_NOT_RISE -> translated("The times of the claim’s moves do not rise.");
            case NOT_SOLVED -> translated("The claim’s moves do not end in the chart’s answer.");
            case WRONG_TIME -> translated("The claim’s moves do not end at the time that it claims.");
        };
    }
}
