package brassatlas.store;

import brassatlas.game.Claim;
import brassatlas.game.KnownTime;

/** Writes a claim as a link or a file. {@link ClaimVerifier} reads and replays one. */
public final class ClaimText {
    /** What stands before the payload in a link, and in a file. */
    public static final String ROUTE = "#/claim/";

    static final char VERSION = '1';

    private ClaimText() {}

    /** The end of the claim's link. */
    public static String payload(Claim claim) {
        KnownTime time = claim.time();
        StringBuilder text = new StringBuilder().append(VERSION);
        Packed.number(text, time.chart());
        Packed.number(text, time.millis());
        Packed.number(text, time.name().length());
        for (int i = 0; i < time.name().length(); i++) {
            Packed.number(text, time.name().charAt(i));
        }
        int previous = 0;
        for (Claim.TimedMove timed : claim.moves()) {
            Packed.number(text, timed.millis() - previous);
            text.append(Packed.move(timed.move()));
            previous = timed.millis();
        }
        return Packed.checked(text.toString());
    }

    public static TextFile file(Claim claim) {
        return new TextFile(
                "brass-atlas-claim-chart-" + claim.time().chart() + ".txt",
                "Brass Atlas claim\n" + ROUTE + payload(claim) + "\n");
    }
}
