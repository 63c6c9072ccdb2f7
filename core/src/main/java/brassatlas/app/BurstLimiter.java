package brassatlas.app;

import java.util.function.Consumer;

/**
 * Passes a few calls on at once, and folds the rest of a burst into one that comes a little later. Restoring a backup in
 * one tab sends every other tab thousands of storage events.
 */
public final class BurstLimiter {
    /** Enough for all that one move writes. */
    private static final int AT_ONCE = 6;

    private final Consumer<Runnable> later;
    private final Runnable action;
    private int calls;

    public BurstLimiter(Consumer<Runnable> later, Runnable action) {
        this.later = later;
        this.action = action;
    }

    public void call() {
        if (calls++ == 0) {
            later.accept(this::endBurst);
        }
        if (calls <= AT_ONCE) {
            action.run();
        }
    }

    private void endBurst() {
        boolean owed = calls > AT_ONCE;
        calls = 0;
        if (owed) {
            action.run();
        }
    }
}
