package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.app.workshop.ScanPresenter;
import brassatlas.text.ScanWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.logbook.PickedFiles;
import brassatlas.web.platform.ServiceWorkerMain;
import brassatlas.web.platform.SiteFiles;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The ways in which a picture reaches the scan screen: the camera, a file, the clipboard, and another app's Share. */
final class PictureSources {
    private final ScanPresenter scan;
    private final Host host;

    PictureSources(ScanPresenter scan, Host host) {
        this.scan = scan;
        this.host = host;
    }

    /** The screen's one input, behind real buttons that a controller can press. */
    Node input() {
        return PickedFiles.input(this::open).attr("accept", "image/*");
    }

    void open(@Nullable JSObject blob) {
        if (blob != null) {
            scan.open(CanvasPhoto.file(blob));
            host.redraw();
        }
    }

    void takePhoto() {
        useCamera(true);
        another();
    }

    void choose() {
        useCamera(false);
        another();
    }

    /** From wherever the last one came. */
    void another() {
        PickedFiles.showChooser();
    }

    void paste() {
        readClipboard(this::open, () -> refuse(() -> translated(ScanWords.NOT_PASTED)));
    }

    /** The service worker holds it for a moment, and gives it up once. */
    void fetchShared() {
        fetchBlob(
                SiteFiles.url(ServiceWorkerMain.SHARE),
                this::open,
                () -> refuse(() -> translated(ScanWords.NOT_SHARED)));
    }

    private void refuse(Supplier<String> problem) {
        scan.refuse(problem);
        host.redraw();
    }

    @JSBody(params = "camera", script = """
            var input = document.querySelector('input[type=file]');
            camera ? input.setAttribute('capture', 'environment') : input.removeAttribute('capture');""")
    private static native void useCamera(boolean camera);

    @JSBody(
            params = {"onRead", "onFailure"},
            script = """
            Promise.resolve().then(function() { return navigator.clipboard.read(); })
                .then(function(items) { return items[0].getType('image/png'); }).then(onRead, onFailure);""")
    private static native void readClipboard(Dom.ObjectCallback<JSObject> onRead, Dom.Callback onFailure);

    @JSBody(
            params = {"url", "onRead", "onFailure"},
            script = """
            fetch(url).then(function(held) { return held.status === 200 ? held.blob() : Promise.reject(); }).then(onRead, onFailure);""")
    private static native void fetchBlob(String url, Dom.ObjectCallback<JSObject> onRead, Dom.Callback onFailure);
}
