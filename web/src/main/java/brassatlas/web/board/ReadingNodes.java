package brassatlas.web.board;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.PasteBox;
import brassatlas.drawing.BoardView;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.ReadingWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Pages;

/** What a {@link PasteBox} has to say: why its text was refused, or the boards that it may mean. */
public final class ReadingNodes {
    private ReadingNodes() {}

    public static Node outcome(PasteBox box) {
        if (box.readings().isEmpty()) {
            return when(!box.refusal().isEmpty(), () -> Pages.alert(box.refusal()));
        }
        return div(
                "stack",
                paragraph("", ReadingWords.whichReading()).attr("tabindex", -1).focusOnArrival(),
                div("copies readings").addEach(box.readings(), puzzle -> choice(box, puzzle)));
    }

    private static Node choice(PasteBox box, Puzzle puzzle) {
        int number = box.readings().indexOf(puzzle) + 1;
        return div(
                "stack",
                cached(puzzle, () -> BoardNodes.still(BoardView.of(puzzle), ReadingWords.reading(number))),
                button("button", () -> box.choose(puzzle), ReadingWords.chooseReading(number)));
    }

    public static Node field(PasteBox box, String name) {
        return Controls.field("textarea", name, box.text(), box::type)
                .attr("rows", 6)
                .flag("autofocus", true);
    }

    /** {@code content} holds the box's {@link #field}, and {@code action} labels the button that reads it. */
    public static Node dialog(String title, PasteBox box, String action, Runnable close, Node... content) {
        return Dialogs.of(
                title,
                close,
                div("stack", content),
                outcome(box),
                div("actions", Controls.cancel(close), button("button primary", box::read, action)));
    }
}
