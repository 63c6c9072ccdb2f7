package brassatlas.web.board;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.drawing.CellDrawing;
import brassatlas.drawing.Graphic;
import brassatlas.screen.board.CellView;
import brassatlas.screen.board.Tone;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import java.util.List;

/** All that one cell of a grid depends on, so that an unchanged cell is neither described nor drawn again. */
record CellNode(CellTexts texts, int cell, CellView view, boolean cursor, String clues) {
    static final String BOX = "0 0 100 100";

    Node describe() {
        CellTexts.Place place = texts.place(cell);
        List<Graphic> graphics = CellDrawing.withoutPlainNotes(texts.layout, view);
        Node node = div(
                        CellDrawing.states(view),
                        graphics.isEmpty() ? nothing() : GraphicNodes.sheet("", BOX, graphics))
                .attr("style", place.style())
                .role("gridcell")
                .named(Dom.join(place.name(), texts.contents(view), clues))
                .attr("tabindex", cursor ? "0" : "-1")
                .state("aria-selected", cursor || view.has(Tone.SELECTED))
                .attr("data-cell", place.index())
                .attr("data-value", texts.value(view))
                .attr("data-notes", texts.notes(view));
        return view.given() ? node.state("aria-readonly", true) : node;
    }

    /** The cell's plain notes, which lie on one sheet for the whole board. */
    Node describeNotes() {
        return element("path", "note")
                .attr("transform", texts.place(cell).transform())
                .attr("d", texts.notePath(CellDrawing.plainNotes(view)));
    }
}
