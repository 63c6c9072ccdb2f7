package brassatlas.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text by key, shared by every tab. No method throws: denied storage reads as empty. */
public interface Storage {
    @Nullable
    String get(String key);

    /** Writes all or nothing, and returns {@code SAVED}, {@code FULL} or {@code DENIED}. */
    SaveStatus set(String key, String value);

    void remove(String key);

    /** In no particular order. It walks every key, so a move must not call it. */
    List<String> keys(String prefix);

    /** Asks the browser not to clear this storage by itself. */
    void askToKeep();

    /** Calls back, perhaps later, unless the browser has promised to keep this storage. */
    void whenAtRisk(Runnable callback);
}
