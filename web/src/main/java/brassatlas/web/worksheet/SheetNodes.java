package brassatlas.web.worksheet;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.screen.board.BoardView;
import brassatlas.screen.worksheet.PageStyle;
import brassatlas.screen.worksheet.Sheet;
import brassatlas.text.PuzzleWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import java.util.List;

/** Draws a {@link Sheet}. The preview and the printed page are the same element. */
final class SheetNodes {
    private SheetNodes() {}

    static Node of(Sheet sheet) {
        PageStyle style = sheet.style();
        Node head = div(
                "worksheet-head",
                element("h2", "", element("bdi", "", sheet.title())),
                when(
                        style.nameLine(),
                        () -> div(
                                "worksheet-blanks",
                                span("", translated(WorksheetWords.NAME)),
                                span("", translated(WorksheetWords.DATE)))),
                when(style.rules(), () -> paragraph("", sheet.rules())));
        Node puzzles = div("worksheet-puzzles per-page-" + style.perPage())
                .addEach(
                        sheet.exercises(),
                        exercise -> cached(List.of(exercise, style.slash()), () -> exercise(exercise, style.slash())));
        Node foot = div("worksheet-foot", span("", translated(ShellWords.NAME)), span("", WorksheetWords.page(sheet)));
        return div("worksheet paper", div("worksheet-body", head, puzzles, foot).measured())
                .role("group")
                .named(WorksheetWords.page(sheet));
    }

    static BoardView boardView(Sheet.Exercise exercise, boolean slash) {
        return new BoardView(
                BoardView.layoutOf(exercise.puzzle(), slash), exercise.puzzle().givens());
    }

    private static Node exercise(Sheet.Exercise exercise, boolean slash) {
        Node caption = div(
                "worksheet-caption",
                element("b", "", String.valueOf(exercise.number())),
                span("", PuzzleWords.level(exercise.level())));
        Node board = BoardNodes.still(boardView(exercise, slash), WorksheetWords.described(exercise));
        return div("worksheet-slot", div("worksheet-exercise", caption.silent(), board));
    }
}
