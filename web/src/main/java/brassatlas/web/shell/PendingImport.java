package brassatlas.web.shell;

import brassatlas.app.Place;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomEvent;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Carries a dropped file from any screen to the Open screen. */
public final class PendingImport {

    private static @Nullable JSObject leftFile;

    private PendingImport() {}

    /** Leaves a {@code File} for the Open screen, and goes there. */
    public static void openFile(JSObject file) {
        leftFile = file;
        showOpenScreen();
    }

    /** Lets a file be dropped anywhere on the page. */
    public static void acceptDrops() {
        Dom.window().addEventListener("dragover", event -> {
            if (holdsFile(event)) {
                event.preventDefault();
            }
        });
        Dom.window().addEventListener("drop", event -> {
            if (holdsFile(event)) {
                event.preventDefault();
                openFile(droppedFile(event));
            }
        });
    }

    /** A {@code File}. */
    public static @Nullable JSObject takeFile() {
        JSObject file = leftFile;
        leftFile = null;
        return file;
    }

    private static void showOpenScreen() {
        if (Address.current().place() == Place.OPEN) {
            Address.navigation().redirect(Place.OPEN.route());
        } else {
            Address.navigation().go(Place.OPEN.route());
        }
    }

    @JSBody(params = "event", script = "return event.dataTransfer.files[0];")
    private static native JSObject droppedFile(DomEvent event);

    @JSBody(params = "event", script = "return event.dataTransfer.types.includes('Files');")
    private static native boolean holdsFile(DomEvent event);
}
