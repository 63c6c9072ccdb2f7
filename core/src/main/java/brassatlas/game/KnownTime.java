package brassatlas.game;

import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import java.util.Optional;

/** A verified time on a chart, and the name that it was claimed under. */
public record KnownTime(int chart, int millis, String name) {
    /** Stands for a stored name of invisible characters, which the first release accepted. */
    private static final String NAMELESS = "?";

    /** Reads what {@link #line} writes. */
    public static Optional<KnownTime> parse(String line) {
        try {
            Fields fields = new Fields(line, ' ');
            KnownTime time = new KnownTime(fields.number(), fields.number(), fields.rest());
            if (Names.isInvisible(time.name)) {
                return Optional.of(new KnownTime(time.chart, time.millis, NAMELESS));
            }
            return Names.isFit(time.name) ? Optional.of(time) : Optional.empty();
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }

    public String line() {
        return chart + " " + millis + " " + name;
    }
}
