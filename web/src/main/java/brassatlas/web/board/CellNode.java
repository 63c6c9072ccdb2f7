package brassatlas.web.board;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.layout.BoardLayout;
import brassatlas.puzzle.DigitSetTexts;
import brassatlas.puzzle.Digits;
import brassatlas.screen.board.CellView;
import brassatlas.screen.board.Tone;
import brassatlas.text.BoardWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import java.util.List;
import java.util.Optional;

/** All that one cell's element depends on, so that an unchanged cell is neither described nor drawn again. */
record CellNode(BoardLayout layout, int cell, CellView view, boolean brokenLabel, Reach reach, String clues) {
    /** How the keyboard reaches a cell. */
    enum Reach {
        NONE,
        BY_ARROWS,
        BY_TAB;

        static Reach of(boolean cursor) {
            return cursor ? BY_TAB : BY_ARROWS;
        }
    }

    private static final DigitSetTexts NOTES = new DigitSetTexts(Digits::text);

    Node describe() {
        CellPlace place = CellPlace.of(layout.size(), cell);
        Optional<BoardLayout.Label> label = layout.label(cell);
        String classes = view.given() ? "cell given" : label.isPresent() ? "cell labelled" : "cell";
        for (Tone tone : view.tones()) {
            classes = Dom.join(classes, " is-", tone.id());
        }
        Node notes = NoteNodes.of(view, layout);
        Node node = div(classes, label.isPresent() ? label(label.get()) : nothing(), digit(), notes)
                .attr("style", place.style());
        if (reach == Reach.NONE) {
            return node;
        }
        node.role("gridcell")
                .named(Dom.join(place.name(), BoardWords.cellContents(view), clues))
                .attr("tabindex", reach == Reach.BY_TAB ? "0" : "-1")
                .state("aria-selected", reach == Reach.BY_TAB)
                .attr("data-cell", place.index())
                .attr("data-value", view.digit() == 0 ? "" : String.valueOf(view.digit()))
                .attr("data-notes", NOTES.of(view.notes()));
        return view.given() ? node.state("aria-readonly", true) : node;
    }

    private Node label(BoardLayout.Label label) {
        return cached(
                List.of(label, brokenLabel),
                () -> span(brokenLabel ? "cage-label broken" : "cage-label", label.text())
                        .attr("style", "--x:" + label.left() + ";--font:" + label.fontSize()));
    }

    private Node digit() {
        return when(view.shownDigit() != 0, () -> span("digit", String.valueOf(view.shownDigit())));
    }
}
