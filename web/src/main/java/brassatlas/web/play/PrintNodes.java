package brassatlas.web.play;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;

import brassatlas.notation.PuzzleCode;
import brassatlas.play.Board;
import brassatlas.puzzle.Puzzle;
import brassatlas.screen.play.PlayDialog;
import brassatlas.screen.play.PlayPresenter;
import brassatlas.screen.play.PrintPreview;
import brassatlas.screen.settings.Settings;
import brassatlas.text.PlayWords;
import brassatlas.text.PrintWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RuleWords;
import brassatlas.text.ShellWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import java.util.List;

/** The sheet that a board prints as, and its preview. */
record PrintNodes(PlayPresenter play, Settings settings) {
    /** Always in the page and seen only on paper, so that the browser's own Print needs no warning. */
    Node printout() {
        PrintPreview chosen = play.dialog() == PlayDialog.PRINT
                ? play.printPreview()
                : PrintPreview.clean(Board.empty(play.sitting().proved().puzzle()));
        return div("printout", sheet(chosen));
    }

    Node dialog() {
        PrintPreview preview = play.printPreview();
        Node choices = div(
                "stack",
                Controls.toggle(
                        PrintWords.MY_DIGITS, preview.withDigits(), on -> play.choosePrint(on, preview.withNotes())),
                Controls.toggle(
                        PrintWords.MY_NOTES, preview.withNotes(), on -> play.choosePrint(preview.withDigits(), on)),
                paragraph("quiet", PrintWords.ADVICE),
                Controls.labelled("button primary", Icon.PRINT, PrintWords.PRINT, Dom::print));
        Node picture = div("print-picture", sheet(preview)).role("img").named(PrintWords.SHEET);
        return Dialogs.of(PlayWords.PRINT, play::closeDialog, div("print-preview", picture, choices));
    }

    private Node sheet(PrintPreview preview) {
        boolean slash = settings.isOn(Settings.Switch.SLASH_FOR_DIVISION);
        return cached(List.of(preview, slash), () -> {
            Puzzle puzzle = preview.board().puzzle();
            String kind = PuzzleWords.sizeAndLevel(
                    puzzle.size(), play.sitting().proved().level());
            return div(
                    "paper board-sheet",
                    div(
                            "sheet-head",
                            span("sheet-title", PlayWords.title(play.sitting().origin(), puzzle.game())),
                            span("", kind)),
                    BoardNodes.still(preview.view(slash), ""),
                    div("sheet-rules").addEach(RuleWords.onPaper(puzzle), rule -> paragraph("", rule)),
                    paragraph("sheet-foot", ShellWords.NAME + " · " + PuzzleCode.write(puzzle)));
        });
    }
}
