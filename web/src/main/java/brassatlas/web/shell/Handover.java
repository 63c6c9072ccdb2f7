package brassatlas.web.shell;

import brassatlas.screen.Place;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomEvent;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Carries pasted text or a dropped file from the page to the Open screen, which is in the other bundle. */
public final class Handover {
    private Handover() {}

    /** Leaves the text for the Open screen, and goes there. */
    public static void openText(String text) {
        leaveText(text);
        showOpenScreen();
    }

    /** Leaves a {@code File} for the Open screen, and goes there. */
    public static void openFile(JSObject file) {
        leaveFile(file);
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

    @JSBody(script = "var text = window.brassAtlasText; delete window.brassAtlasText; return text || null;")
    public static native @Nullable String takeText();

    /** A {@code File}. */
    @JSBody(script = "var file = window.brassAtlasFile; delete window.brassAtlasFile; return file || null;")
    public static native @Nullable JSObject takeFile();

    private static void showOpenScreen() {
        if (Address.current().place() == Place.OPEN) {
            Dom.fire(Dom.window(), "hashchange");
        } else {
            Address.go(Place.OPEN.route());
        }
    }

    @JSBody(params = "text", script = "window.brassAtlasText = text;")
    private static native void leaveText(String text);

    @JSBody(params = "file", script = "window.brassAtlasFile = file;")
    private static native void leaveFile(JSObject file);

    @JSBody(params = "event", script = "return event.dataTransfer.files[0];")
    private static native JSObject droppedFile(DomEvent event);

    @JSBody(params = "event", script = "return event.dataTransfer.types.includes('Files');")
    private static native boolean holdsFile(DomEvent event);
}
