package brassatlas.web.board;

import static brassatlas.web.dom.Html.div;

import brassatlas.drawing.CellDrawing;
import brassatlas.screen.board.CellView;
import brassatlas.screen.board.Tone;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;

/** All that one cell of a grid depends on, so that an unchanged cell is neither described nor drawn again. */
record CellNode(CellTexts texts, int cell, CellView view, boolean cursor, String clues) {
    static final String BOX = "0 0 100 100";

    Node describe() {
        CellTexts.Place place = texts.place(cell);
        Node node = div(CellDrawing.states(view), GraphicNodes.sheet("", BOX, CellDrawing.of(texts.layout, view)))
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
}
