package brassatlas.web.learn;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;

import brassatlas.app.learn.Diagram;
import brassatlas.text.Passage;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import java.util.List;
import java.util.function.Supplier;

/** A part of a chapter, which the list of contents leads to. */
record HelpSection(String title, Supplier<Node> body) {
    static Node passages(String classes, List<Passage> passages) {
        return div("help-passages " + classes).addEach(passages, HelpSection::passage);
    }

    static Node passage(Passage passage) {
        return div("help-passage", heading(3, passage.title()), paragraph("", passage.text()));
    }

    /** Terms down the left, and what each means beside it. */
    static Node terms(String classes, List<Passage> passages) {
        return element("dl", "card help-terms " + classes)
                .addEach(
                        passages,
                        passage -> div(
                                "", element("dt", "", span("", passage.title())), element("dd", "", passage.text())));
    }

    static Node picture(Diagram diagram) {
        return div("help-picture", BoardNodes.still(diagram.view(), diagram.spoken()));
    }

    /** A section that never changes, and so is described only once. */
    static HelpSection fixed(String title, Supplier<Node> body) {
        return new HelpSection(title, () -> cached(title, body));
    }

    static HelpSection ofPassages(String title, String classes, List<Passage> passages) {
        return fixed(title, () -> passages(classes, passages));
    }
}
