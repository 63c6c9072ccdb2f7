package brassatlas.store;

import java.util.Optional;
import java.util.function.Supplier;

/** Stored or imported text is not what this version writes. */
public final class MalformedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public static <T> T unlessPresent(Optional<T> value) {
        return value.orElseThrow(MalformedException::new);
    }

    /** What was read, or empty where the text is malformed. */
    public static <T> Optional<T> orEmpty(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }

    public static void unless(boolean wellFormed) {
        if (!wellFormed) {
            throw new MalformedException();
        }
    }
}
