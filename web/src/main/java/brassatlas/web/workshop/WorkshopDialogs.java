package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.PasteBox;
import brassatlas.app.Settings;
import brassatlas.app.play.NewBoard;
import brassatlas.app.play.PrintPreview;
import brassatlas.app.workshop.Exports;
import brassatlas.app.workshop.WorkshopDialog;
import brassatlas.app.workshop.WorkshopPresenter;
import brassatlas.game.Board;
import brassatlas.puzzle.Values;
import brassatlas.text.DealWords;
import brassatlas.text.NewWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.WorkshopWords;
import brassatlas.web.board.BoardSheet;
import brassatlas.web.board.PublishNodes;
import brassatlas.web.board.ReadingNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The workshop's menu, and the dialogs that it leads to. */
record WorkshopDialogs(WorkshopPresenter workshop, Settings settings) {

    Node view() {
        return switch (workshop.dialog()) {
            case NONE -> nothing();
            case PRINT -> when(sheet(), sheet -> BoardSheet.dialog(sheet, workshop::close));
            case MENU -> menu();
            case NEW -> newDraft();
            case PASTE -> paste(workshop.pasteBox());
            case EXPORT -> when(workshop.exports(), this::export);
            case GUIDE ->
                dialog(
                        translated(WorkshopWords.GUIDE),
                        Pages.points("ul", translated(WorkshopWords.GUIDE_POINTS)),
                        keys());
        };
    }

    /** Seen only on paper, so that the browser's own Print gives the clean sheet too. */
    Node printout() {
        return when(sheet(), sheet -> div("printout", sheet));
    }

    static Node keys() {
        return element("dl", "workshop-keys quiet")
                .addEach(
                        WorkshopWords.KEYS,
                        key -> div(
                                "",
                                element("dt", "", translated(key.keys())),
                                element("dd", "", translated(key.effect()))));
    }

    static Node sizes(WorkshopPresenter workshop) {
        return div(
                "workshop-sizes",
                span("caption", translated(WorkshopWords.SIZE)).silent(),
                Controls.choice(
                        translated(WorkshopWords.SIZE),
                        NewBoard.SIZES,
                        workshop.draft().size(),
                        String::valueOf,
                        workshop::startBlank),
                Controls.iconButton(Icon.MENU, translated(NewWords.MORE), () -> workshop.open(WorkshopDialog.NEW)));
    }

    private Node newDraft() {
        List<Integer> sizes = new ArrayList<>(NewBoard.SIZES);
        sizes.addAll(NewBoard.LARGER_SIZES);
        return dialog(
                translated(WorkshopWords.NEW),
                div(
                        "workshop-values",
                        Controls.setting(
                                translated(NewWords.VALUES),
                                List.of(Values.values()),
                                workshop.nextValues(),
                                NewWords::values,
                                workshop::chooseNextValues)),
                paragraph("", translated(WorkshopWords.NEW_NOTE)),
                div("workshop-new")
                        .group(translated(WorkshopWords.SIZE))
                        .addEach(
                                sizes,
                                size -> button("button", () -> workshop.startBlank(size), String.valueOf((int) size))));
    }

    /** Share, Print and Export, which stand beside the board where there is room and otherwise in the menu. */
    Node[] exportButtons(String classes) {
        boolean unproved = workshop.proved().isEmpty();
        return new Node[] {
            Controls.labelled(classes, Icon.SHARE, translated(PlayWords.SHARE), workshop::share)
                    .flag("disabled", unproved),
            opener(classes, Icon.PRINT, translated(PlayWords.PRINT), WorkshopDialog.PRINT)
                    .flag("disabled", unproved),
            opener(classes, Icon.DOWNLOAD, translated(WorkshopWords.EXPORT), WorkshopDialog.EXPORT)
                    .flag("disabled", workshop.exports().isEmpty())
        };
    }

    private Optional<Node> sheet() {
        return workshop.proved()
                .map(proved -> BoardSheet.of(
                        PuzzleWords.game(proved.puzzle().game()),
                        DealWords.sizeAndLevel(proved.puzzle(), proved.level()),
                        PrintPreview.clean(Board.empty(proved.puzzle())),
                        settings.signs()));
    }

    private Node menu() {
        boolean unproved = workshop.proved().isEmpty();
        String answer =
                workshop.showsAnswer() ? translated(WorkshopWords.HIDE_ANSWER) : translated(WorkshopWords.SHOW_ANSWER);
        Node menu = div(
                        "menu",
                        opener("", Icon.NEW, translated(WorkshopWords.NEW), WorkshopDialog.NEW),
                        opener("", Icon.NOTES, translated(WorkshopWords.PASTE), WorkshopDialog.PASTE))
                .add(exportButtons("extra"))
                .add(Controls.labelled("", Icon.INSPECT, answer, workshop::toggleAnswer)
                        .flag("disabled", unproved));
        return dialog(
                translated(PlayWords.MENU),
                menu,
                when(unproved, () -> paragraph("quiet", translated(WorkshopWords.NEEDS_ONE_ANSWER))));
    }

    private Node paste(PasteBox box) {
        return ReadingNodes.dialog(
                translated(WorkshopWords.PASTE),
                box,
                translated(WorkshopWords.OPEN),
                workshop::close,
                paragraph("quiet", translated(WorkshopWords.PASTE_NOTE)),
                div("workshop-text", ReadingNodes.field(box, translated(WorkshopWords.PASTE_FIELD))));
    }

    private Node export(Exports exports) {
        return dialog(
                translated(WorkshopWords.EXPORT),
                exported(translated(WorkshopWords.GRIDS), exports.grids(), 6),
                div(
                        "actions",
                        button("button", exports::download, translated(WorkshopWords.DOWNLOAD)),
                        copy(exports, exports.grids(), translated(WorkshopWords.COPY_GRIDS))),
                exports.keenId()
                        .map(id -> div(
                                "stack",
                                exported(translated(WorkshopWords.KEEN_ID), id, 2),
                                div("actions", copy(exports, id, translated(WorkshopWords.COPY_KEEN_ID)))))
                        .orElse(paragraph("quiet", translated(WorkshopWords.NOT_FOR_KEEN))),
                PublishNodes.pictures(exports.puzzle(), settings.signs()),
                when(workshop.proved().isPresent(), () -> PublishNodes.snippet(exports.puzzle(), exports.host())));
    }

    private static Node copy(Exports exports, String text, String label) {
        return button("button", () -> exports.host().copy(text), label);
    }

    private static Node exported(String name, String text, int rows) {
        Node box = Controls.field("textarea", name, text, unchanged -> {})
                .attr("rows", rows)
                .flag("readonly", true);
        return Controls.captioned(name, div("workshop-text", box));
    }

    private Node dialog(String title, Node... content) {
        return Dialogs.of(title, workshop::close, content);
    }

    private Node opener(String classes, Icon icon, String label, WorkshopDialog dialog) {
        return Controls.labelled(classes, icon, label, () -> workshop.open(dialog));
    }
}
