package brassatlas.web.classroom;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;

import brassatlas.web.dom.Node;

/** How far a set has come. It is no live region: a word for each of sixty puzzles would drown a screen reader. */
final class SetProgress {
    private SetProgress() {}

    static Node of(String words, int done, int total) {
        Node bar = div("set-progress", div("brass").attr("style", "width:" + 100 * done / total + "%"))
                .role("progressbar")
                .named(words)
                .attr("aria-valuenow", done)
                .attr("aria-valuemax", total);
        return div("captioned", bar, paragraph("quiet set-note", words).silent());
    }
}
