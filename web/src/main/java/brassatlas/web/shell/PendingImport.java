package brassatlas.web.shell;

import brassatlas.app.Place;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomEvent;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Carries a dropped file from any screen to the Open screen, and a picture to the scan screen. */
public final class PendingImport {

    private static @Nullable JSObject leftFile;

    private PendingImport() {}

    /** Leaves a {@code File} for the screen that takes its kind, and goes there. */
    public static void openFile(JSObject file) {
        leftFile = file;
        Place place = isPicture(file) ? Place.SCAN : Place.OPEN;
        if (Address.current().equals(place.route())) {
            Address.navigation().redirect(place.route());
        } else {
            Address.navigation().go(place.route());
        }
    }

    /** Lets a file be dropped or pasted anywhere on the page. */
    public static void acceptDrops() {
        Dom.window().addEventListener("dragover", event -> {
            if (holdsFile(event)) {
                event.preventDefault();
            }
        });
        Dom.window().addEventListener("paste", event -> {
            JSObject file = pastedFile(event);
            if (file != null) {
                openFile(file);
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

    @JSBody(params = "file", script = "return file.type.startsWith('image/');")
    private static native boolean isPicture(JSObject file);

    /** Cells of a spreadsheet are copied as a picture too, and belong in a text field as text. */
    @JSBody(
            params = "event",
            script = "return !event.target.closest('textarea,input') && event.clipboardData.files[0] || null;")
    private static native @Nullable JSObject pastedFile(DomEvent event);

    @JSBody(params = "event", script = "return event.dataTransfer.files[0];")
    private static native JSObject droppedFile(DomEvent event);

    @JSBody(params = "event", script = "return event.dataTransfer.types.includes('Files');")
    private static native boolean holdsFile(DomEvent event);
}
