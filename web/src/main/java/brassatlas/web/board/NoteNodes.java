package brassatlas.web.board;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;

import brassatlas.layout.BoardLayout;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import brassatlas.screen.board.CellView;
import brassatlas.web.dom.Node;

/** A cell's notes, each in its own place. */
final class NoteNodes {
    private static final Node[] PLAIN = everyDigit("");
    private static final Node[] STRESSED = everyDigit("stressed");
    private static final Node[] STRUCK = everyDigit("struck");
    private static final Node[] ABSENT = everyDigit("absent");
    private static final Node NEW_ROW = text("\n");

    private NoteNodes() {}

    /** A missing note is there but unseen, so that its coming and going costs no layout. */
    static Node of(CellView view, BoardLayout layout) {
        if (view.shownNotes() == Digits.NONE) {
            return nothing();
        }
        Node notes = div("notes");
        for (int digit = 1; digit <= layout.size(); digit++) {
            if (digit > 1 && (digit - 1) % layout.notes().columns() == 0) {
                notes.add(NEW_ROW);
            }
            if (!Digits.contains(view.shownNotes(), digit)) {
                notes.add(ABSENT[digit]);
            } else if (Digits.contains(view.struck(), digit)) {
                notes.add(STRUCK[digit]);
            } else {
                notes.add(Digits.contains(view.stressed(), digit) ? STRESSED[digit] : PLAIN[digit]);
            }
        }
        return notes;
    }

    private static Node[] everyDigit(String classes) {
        Node[] notes = new Node[Puzzle.LARGEST_SIZE + 1];
        for (int digit = 1; digit < notes.length; digit++) {
            Node note = span(classes, String.valueOf(digit));
            notes[digit] = cached(note, () -> note);
        }
        return notes;
    }
}
