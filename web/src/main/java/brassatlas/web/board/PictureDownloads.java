package brassatlas.web.board;

import brassatlas.drawing.Picture;
import brassatlas.drawing.Svg;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.BoardWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.platform.Capabilities;
import brassatlas.web.platform.SiteFiles;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Hands the player a puzzle's picture as a file. */
public final class PictureDownloads {

    private final Puzzle puzzle;
    private final Signs signs;

    PictureDownloads(Puzzle puzzle, Signs signs) {
        this.puzzle = puzzle;
        this.signs = signs;
    }

    /** Where the font cannot be fetched, the picture names it and falls back on the reader's own. */
    void saveSvg() {
        fetchBase64(SiteFiles.buildUrl("fonts/inter.woff2"), font -> {
            String svg = Svg.of(Picture.of(puzzle, signs).view(), BoardWords.boardName(puzzle), font);
            save(svgBlob(svg), "svg");
        });
    }

    void savePng() {
        CanvasPlotter.png(Picture.of(puzzle, signs), blob -> save(blob, "png"));
    }

    private void save(JSObject blob, String ending) {
        String name = puzzle.game().id() + "-" + puzzle.size() + "x" + puzzle.size() + "." + ending;
        download(blob, name);
    }

    /** Also for a file that is no picture, and too long to pass as one text. */
    public static void download(JSObject blob, String name) {
        deliver(blob, name, Capabilities.isInstalledOnIos());
    }

    @JSBody(
            params = {"url", "then"},
            script = """
            fetch(url).then(function(response) { return response.ok ? response.blob() : Promise.reject(); })
                .then(function(blob) {
                    var reader = new FileReader();
                    reader.onload = function() { then(reader.result.split(',').pop()); };
                    reader.readAsDataURL(blob);
                }, function() { then(''); });""")
    private static native void fetchBase64(String url, Dom.TextCallback then);

    @JSBody(params = "svg", script = "return new Blob([svg], {type: 'image/svg+xml'});")
    private static native JSObject svgBlob(String svg);

    /** An app that is installed on iOS may ignore a download link, but can share a file. */
    @JSBody(
            params = {"blob", "name", "bySharing"},
            script = """
            function download() {
                var url = URL.createObjectURL(blob);
                Object.assign(document.createElement('a'), {href: url, download: name}).click();
                setTimeout(function() { URL.revokeObjectURL(url); }, 60000);
            }
            if (!bySharing || !navigator.share) return download();
            navigator.share({files: [new File([blob], name, {type: blob.type})]})
                .then(null, function(error) { error.name === 'AbortError' || download(); });""")
    private static native void deliver(JSObject blob, String name, boolean bySharing);
}
