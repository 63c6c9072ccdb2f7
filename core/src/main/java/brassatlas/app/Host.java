package brassatlas.app;

import brassatlas.store.TextFile;

/** The effects that a presenter can ask of the platform. */
public interface Host {
    void go(Route route);

    /** Goes to the route in place of the current one, so that Back skips it. */
    void redirect(Route route);

    /** Changes the address alone; the screen stays. */
    void rewriteAddress(Route route);

    /** Returns to the screen that this one was opened from, or to {@code fallback} where it was opened directly. */
    void back(Route fallback);

    /** Returns to the screen above this one, without leaving this one behind for the device's own Back to reopen. */
    void up(Route parent);

    /**
     * Keeps a short text, such as a cursor or a filter, with this screen's entry in the history, so that it outlasts a
     * reload and Back. It is cheap enough to call on every tap.
     */
    void remember(String text);

    /** What this screen's entry was last given to {@link #remember}. Empty on a fresh visit. */
    String remembered();

    /** Asks for the view to be drawn again. Input does so by itself; a reply or a timer must ask. */
    void redraw();

    /** As {@link #redraw}, for a change that shows only in the parts of the screen that can be drawn alone. */
    default void redrawParts() {
        redraw();
    }

    /** Runs the action after a delay and redraws, unless the screen has been left. */
    default void later(int millis, Runnable action) {
        laterQuietly(millis, () -> {
            action.run();
            redraw();
        });
    }

    /** As {@link #later}, without the redraw. */
    void laterQuietly(int millis, Runnable action);

    /** Work whose code a first visit does not download. The site's assembler knows it by who calls its method. */
    interface Deferred {
        void runDeferred();
    }

    /**
     * Runs the work at once if its code has arrived, as it has soon after the first touch or key. Otherwise runs it on
     * arrival unless the screen has been left, or tells the player that it could not be fetched.
     */
    void whenDownloaded(Deferred work);

    /** Speaks to a screen reader only. */
    void announce(String message);

    /** Shows a brief message, which a screen reader also speaks. */
    void toast(String message);

    /** A page cannot tell whether the file arrived. */
    void download(TextFile file);

    /** Offers a link through the system's share sheet, or else copies it, or else shows it. */
    void share(String title, Route route);

    /** Offers a text that ends in the link, in the same ways. */
    void shareText(String text, Route route);

    /** Copies text, or shows it where that is not allowed. */
    void copy(String text);

    /** Shows the page in the stored theme and language, which may have been changed from outside the settings. */
    void follow(Settings settings);

    void vibrate(int millis);

    void sound(Chime chime);

    /** A fresh number to deal from. */
    int randomSeed();
}
