package brassatlas.game;

import brassatlas.store.ClaimVerifier;
import brassatlas.store.Packed;
import brassatlas.store.TextFile;
import java.util.List;

/**
 * A time on a chart, with the moves that are to prove it. {@link ClaimVerifier} reads and replays one.
 *
 * @param moves changes to entries only: notes prove nothing
 */
public record Claim(KnownTime time, List<TimedMove> moves) {
    public static final int MAX_MOVES = 5_000;
    /** A little over eleven days. */
    public static final int MAX_MILLIS = 999_999_999;
    /** What stands before the payload in a link, and in a file. */
    public static final String ROUTE = "#/claim/";

    public static final char VERSION = '1';

    /** A move, and the chart's clock when it was made. */
    public record TimedMove(int millis, Move move) {}

    /** The end of the claim's link. */
    public String payload() {
        StringBuilder text = new StringBuilder().append(VERSION);
        Packed.number(text, time.chart());
        Packed.number(text, time.millis());
        Packed.number(text, time.name().length());
        for (int i = 0; i < time.name().length(); i++) {
            Packed.number(text, time.name().charAt(i));
        }
        int previous = 0;
        for (TimedMove timed : moves) {
            Packed.number(text, timed.millis - previous);
            text.append(Packed.move(timed.move));
            previous = timed.millis;
        }
        return Packed.checked(text.toString());
    }

    public TextFile file() {
        return new TextFile(
                "brass-atlas-claim-chart-" + time.chart() + ".txt", "Brass Atlas claim\n" + ROUTE + payload() + "\n");
    }
}
