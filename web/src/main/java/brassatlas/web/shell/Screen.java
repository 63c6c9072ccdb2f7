package brassatlas.web.shell;

import brassatlas.app.Place;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.web.dom.Node;

/** One route's screen, from the moment that it is opened until it is left. */
public interface Screen {
    /** What happens to the page as a whole. */
    enum PageEvent {
        HIDDEN,
        SHOWN,
        BLURRED,
        RESIZED,
        /** The page is drawn once more, at once, before the browser prints it. */
        PRINTING,
        PRINTED,
        /** Whatever was worded ahead is out of date. */
        LANGUAGE_CHANGED,
        /** Another tab has written, or the page has come back from the back-forward cache. */
        STORAGE_CHANGED
    }

    /** For the browser's tab. */
    String title();

    /** A {@code main} element with one {@code h1}. */
    Node view();

    /** Escape or the controller's B, while no dialog is open. Most screens return to the one before, or else to Home. */
    default void back() {
        Address.navigation().back(Place.HOME.route());
    }

    /** Whether it shows a step that the device's Back should leave by {@link #back}, as it would close a dialog. */
    default boolean hasInnerStep() {
        return false;
    }

    /** A key pressed outside dialogs and text fields. Returns whether it was used. */
    default boolean onKey(Key key) {
        return false;
    }

    /** A button pressed outside dialogs. Where it is not used, the D-pad moves the focus and A clicks. */
    default boolean onController(ControllerButton button) {
        return false;
    }

    default void onPageEvent(PageEvent event) {}

    /** The last call: cancel whatever is under way. */
    default void leave() {}
}
