package brassatlas.web.board;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;

import brassatlas.layout.BoardLayout;
import brassatlas.puzzle.Digits;
import brassatlas.screen.board.CellView;
import brassatlas.screen.board.Tone;
import brassatlas.text.BoardWords;
import brassatlas.web.dom.Node;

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

    Node describe() {
        StringBuilder classes = new StringBuilder(view.given() ? "cell given" : "cell");
        for (Tone tone : view.tones()) {
            classes.append(" is-").append(tone.id());
        }
        classes.append(layout.label(cell).isPresent() ? " labelled" : "");
        int size = layout.size();
        Node node = div(classes.toString(), label(), digit(), notes())
                .attr("style", "--row:" + cell / size + ";--column:" + cell % size);
        if (reach == Reach.NONE) {
            return node;
        }
        node.role("gridcell")
                .named(BoardWords.cellName(size, cell, view) + clues)
                .attr("tabindex", reach == Reach.BY_TAB ? 0 : -1)
                .state("aria-selected", reach == Reach.BY_TAB)
                .attr("data-cell", cell)
                .attr("data-value", view.digit() == 0 ? "" : String.valueOf(view.digit()))
                .attr("data-notes", Digits.text(view.notes()));
        return view.given() ? node.state("aria-readonly", true) : node;
    }

    private Node label() {
        return layout.label(cell)
                .map(label -> span(brokenLabel ? "cage-label broken" : "cage-label", label.text())
                        .attr("style", "--x:" + label.left() + ";--font:" + label.fontSize()))
                .orElse(nothing());
    }

    private Node digit() {
        String digit = String.valueOf(view.shownDigit());
        return view.shownDigit() == 0 ? nothing() : span("digit", digit).key(digit);
    }

    /** One run of text, spaced onto the grid: a box for each note would cost several times the layout. */
    private Node notes() {
        if (view.shownNotes() == Digits.NONE) {
            return nothing();
        }
        BoardLayout.NoteGrid grid = layout.notes();
        boolean stressed = view.stressed() != Digits.NONE;
        Node notes = div(stressed ? "notes stressed" : "notes", text(grid.text(view.shownNotes() & ~view.struck())));
        if (stressed) {
            notes.attr("style", place(Digits.lowest(view.stressed())));
        }
        return notes.addEach(
                Digits.list(view.struck()),
                digit -> span("struck", String.valueOf(digit)).attr("style", place(digit)));
    }

    private String place(int digit) {
        return "--x:" + layout.notes().x(digit) + ";--y:" + layout.notes().y(digit);
    }
}
