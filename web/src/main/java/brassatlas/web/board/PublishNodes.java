package brassatlas.web.board;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;

import brassatlas.app.Host;
import brassatlas.app.play.Snippet;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.PublishWords;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.SiteFiles;
import brassatlas.web.ui.Controls;

/** The two ways to put a puzzle in another publication, for a dialog. Neither holds a player's digits. */
public final class PublishNodes {
    private PublishNodes() {}

    public static Node pictures(Puzzle puzzle, Signs signs) {
        PictureDownloads files = new PictureDownloads(puzzle, signs);
        return Controls.captioned(
                translated(PublishWords.PICTURE),
                div(
                        "actions",
                        button("button", files::saveSvg, translated(PublishWords.SAVE_SVG)),
                        button("button", files::savePng, translated(PublishWords.SAVE_PNG))));
    }

    public static Node snippet(Puzzle puzzle, Host host) {
        String html = Snippet.of(SiteFiles.url(Snippet.PAGE), puzzle);
        String name = translated(PublishWords.SNIPPET);
        Node box = Controls.copyable("textarea", name, html).attr("rows", 4).attr("dir", "ltr");
        return div(
                "stack",
                Controls.captioned(name, box),
                div("actions", button("button", () -> host.copy(html), translated(PublishWords.COPY_SNIPPET))));
    }
}
