package brassatlas.store;

import java.util.Optional;

/** Stored or imported text is not what this version writes. */
public final class MalformedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public static <T> T unlessPresent(Optional<T> value) {
        return value.orElseThrow(MalformedException::new);
    }

    public static void unless(boolean wellFormed) {
        if (!wellFormed) {
            throw new MalformedException();
        }
    }
}
