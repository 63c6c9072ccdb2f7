package brassatlas.web.board;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.span;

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
        int size = layout.size();
        Node node = div(classes.toString(), label(), digit(), notes())
                .attr("style", "--order:" + (cell / size + cell % size));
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

    private Node notes() {
        BoardLayout.NoteGrid grid = layout.notes();
        Node notes = div("notes");
        for (int digit = 1; digit <= layout.size() && view.shownNotes() != Digits.NONE; digit++) {
            String classes = Digits.contains(view.struck(), digit)
                    ? "note struck"
                    : Digits.contains(view.stressed(), digit) ? "note stressed" : "note";
            notes.add(
                    Digits.contains(view.shownNotes(), digit)
                            ? span(classes, String.valueOf(digit))
                                    .attr("style", "--x:" + grid.x(digit) + ";--y:" + grid.y(digit))
                            : nothing());
        }
        return notes;
    }
}
