package brassatlas.web.logbook;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;

import brassatlas.app.logbook.OpenPresenter;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Choosing and reading files, and reading the clipboard. */
public final class PickedFiles {

    private PickedFiles() {}

    /** A real button, which a controller can press, in front of the browser's own chooser. */
    public static Node chooser(String label, Consumer<JSObject> onChosen) {
        return div("saves-chooser", button("button", PickedFiles::showChooser, label), input(onChosen));
    }

    /** The hidden input that {@link #showChooser} opens. A screen has at most one. */
    public static Node input(Consumer<JSObject> onChosen) {
        return element("input", "").attr("type", "file").flag("hidden", true).on("change", event -> {
            JSObject file = takeChosen(event.getTarget());
            if (file != null) {
                onChosen.accept(file);
            }
        });
    }

    static void open(JSObject file, OpenPresenter presenter) {
        presenter.openFile(size(file), (onRead, onFailure) -> read(file, onRead::accept, onFailure::run));
    }

    static void paste(OpenPresenter presenter) {
        presenter.paste((onRead, onFailure) -> readClipboard(onRead::accept, onFailure::run));
    }

    @JSBody(script = "document.querySelector('input[type=file]').click();")
    public static native void showChooser();

    /** Empties the input, so that the same file can be chosen again. */
    @JSBody(params = "input", script = "var file = input.files[0]; input.value = ''; return file || null;")
    private static native @Nullable JSObject takeChosen(DomElement input);

    @JSBody(params = "file", script = "return file.size;")
    private static native double size(JSObject file);

    /** A FileReader honours a byte order mark, where {@code Blob.text()} takes everything for UTF-8. */
    @JSBody(
            params = {"file", "onRead", "onFailure"},
            script = """
            var reader = new FileReader();
            reader.onload = function() { onRead(reader.result); };
            reader.onerror = function() { onFailure(); };
            reader.readAsText(file);""")
    private static native void read(JSObject file, Dom.TextCallback onRead, Dom.Callback onFailure);

    @JSBody(
            params = {"onRead", "onFailure"},
            script = "navigator.clipboard && navigator.clipboard.readText"
                    + " ? navigator.clipboard.readText().then(onRead, onFailure) : onFailure();")
    private static native void readClipboard(Dom.TextCallback onRead, Dom.Callback onFailure);
}
