package brassatlas.web.board;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;

import brassatlas.app.play.PrintPreview;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.PlayWords;
import brassatlas.text.PublishWords;
import brassatlas.text.RuleWords;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import java.util.List;

/** The sheet that one board prints as, and the dialog that previews it. */
public final class BoardSheet {
    private BoardSheet() {}

    /** {@code kind} is the size and level. */
    public static Node of(String title, String kind, PrintPreview preview, Signs signs) {
        return cached(List.of(title, kind, preview, signs), () -> {
            Puzzle puzzle = preview.board().puzzle();
            return div(
                    "paper board-sheet",
                    div("sheet-head", span("sheet-title", title), span("", kind)),
                    BoardNodes.still(preview.view(signs), ""),
                    div("").addEach(RuleWords.onPaper(puzzle), rule -> paragraph("", signs.applyTo(rule))),
                    element(
                            "p",
                            "sheet-foot",
                            text(translated(ShellWords.NAME) + " · "),
                            element("code", "", PuzzleCode.write(puzzle))));
        });
    }

    public static Node dialog(Node sheet, Runnable onClose, Node... choices) {
        Node controls = div("stack", choices)
                .add(
                        paragraph("quiet", translated(PublishWords.ADVICE)),
                        Controls.labelled("button primary", Icon.PRINT, translated(PublishWords.PRINT), Dom::print));
        Node picture = div("print-picture", sheet)
                .role("img")
                .named(translated(PublishWords.SHEET))
                .measured();
        return Dialogs.of(translated(PlayWords.PRINT), onClose, div("print-preview", picture, controls))
                .attr("class", "wide");
    }
}
