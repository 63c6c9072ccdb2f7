package brassatlas.store;

import java.util.function.Consumer;

/** Where the published files come from. */
public interface Fetcher {
    /**
     * Runs exactly one of the two callbacks, at once or later.
     *
     * @param path relative to the folder {@code charts/}, such as {@code atlas/index.txt}
     */
    void fetch(String path, Consumer<String> onText, Runnable onFailure);
}
