package brassatlas.web.browser;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Random;

/** The date and the random numbers that pages get: the same in each run, unless {@code -Ddate} or {@code -Dseed} is set. */
public final class Pinned {
    /** The run starts at noon, UTC, on this day, and the clock runs on from there. */
    public static final LocalDate DATE = LocalDate.parse(System.getProperty("date", "2027-01-13"));

    public static final long SEED = Long.parseLong(System.getProperty("seed", "1"));

    @SuppressWarnings("TimeInStaticInitializer") // The start of the run is what is meant.
    private static final Duration SHIFT =
            Duration.between(Instant.now(), DATE.atTime(12, 0).toInstant(ZoneOffset.UTC));

    private static final Random TAB_SEEDS = new Random(SEED);

    private Pinned() {}

    /** What a page's wall clock reads. */
    public static Instant now() {
        return Instant.now().plus(SHIFT);
    }

    /** A test then draws the same numbers whichever tests ran before it. */
    static void restartSeeds() {
        TAB_SEEDS.setSeed(SEED);
    }

    static String dateScript() {
        return PageScripts.call("date.js", SHIFT.toMillis());
    }

    /** Each tab has numbers of its own, as real ones do. */
    static String nextTabsRandomScript() {
        return PageScripts.call("random.js", TAB_SEEDS.nextInt());
    }
}
