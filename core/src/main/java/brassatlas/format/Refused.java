package brassatlas.format;

import brassatlas.puzzle.Puzzle;
import java.util.function.Supplier;

/** Carries a refusal out of the depths of a reader. It never leaves this package. */
final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Refusal refusal;

    Refused(Refusal refusal) {
        super(null, null, false, false);
        this.refusal = refusal;
    }

    static Reading caught(Supplier<Puzzle> reader) {
        try {
            return new Reading.Read(reader.get());
        } catch (Refused refused) {
            return refused.refusal;
        }
    }
}
