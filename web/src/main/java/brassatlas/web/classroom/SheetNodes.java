package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.classroom.PageStyle;
import brassatlas.app.classroom.Sheet;
import brassatlas.drawing.Picture;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.text.ClassWords;
import brassatlas.text.NewWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.QrCodes;
import java.util.List;

/** Draws a {@link Sheet}. The preview and the printed page are the same element. */
final class SheetNodes {
    /** A longer title takes smaller type, so that the boards keep their room. */
    private static final int SHORT_TITLE = 28;

    private SheetNodes() {}

    static Node of(Sheet sheet) {
        return cached(sheet, () -> page(sheet));
    }

    private static Node page(Sheet sheet) {
        PageStyle style = sheet.style();
        String rules = sheet.rules();
        Node words = div(
                "worksheet-words",
                element("h2", sheet.title().length() > SHORT_TITLE ? "wordy" : "", element("bdi", "", sheet.title())),
                when(!sheet.whose().isEmpty(), () -> element("b", "", element("bdi", "", sheet.whose()))),
                when(
                        style.has(PageStyle.Option.NAME_LINE),
                        () -> div("worksheet-blanks").addEach(sheet.blanks(), blank -> span("", blank))),
                when(!rules.isEmpty(), () -> paragraph("", rules).attr("dir", "auto")));
        Node head = div(
                "worksheet-head",
                words,
                when(sheet.pupilLink(), link -> QrCodes.of(link, translated(ClassWords.QR_CODE))));
        Node puzzles = div("worksheet-puzzles per-page-" + style.perPage())
                .addEach(
                        sheet.exercises(),
                        exercise -> cached(
                                List.of(exercise, style.signs(), sheet.levelMark(exercise)),
                                () -> exercise(sheet, exercise)));
        Node foot = div(
                "worksheet-foot",
                span("", translated(ShellWords.NAME)),
                span("", WorksheetWords.page(sheet.number(), sheet.total())));
        return div("worksheet paper", div("worksheet-body", head, puzzles, foot).measured())
                .group(WorksheetWords.page(sheet.number(), sheet.total()));
    }

    private static Node exercise(Sheet sheet, Sheet.Exercise exercise) {
        Puzzle puzzle = exercise.puzzle();
        Node caption = div(
                "worksheet-caption",
                element("b", "", String.valueOf(exercise.number())),
                span("", sheet.levelMark(exercise)),
                when(
                        puzzle.values() != Values.ONE,
                        () -> span("worksheet-numbers", NewWords.valuesOf(puzzle.values(), puzzle.size()))));
        Node board = BoardNodes.still(Picture.of(puzzle, sheet.style().signs()).view(), exercise.described());
        return div("worksheet-slot", div("worksheet-exercise", caption.silent(), board));
    }
}
