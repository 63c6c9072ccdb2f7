package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.logbook.ImportFlow;
import brassatlas.store.Conflict;
import brassatlas.store.Import;
import brassatlas.text.HandoverWords;
import brassatlas.text.ImportWords;
import brassatlas.text.Message;
import brassatlas.text.SaveWords;
import brassatlas.text.SavesWords;
import brassatlas.web.dom.Node;
import brassatlas.web.play.ConflictDialog;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Pages;
import java.util.List;

/** Draws an {@link ImportFlow}: its work, its questions and its report. */
final class ImportNodes {
    private ImportNodes() {}

    static Node of(ImportFlow flow, Host host) {
        return switch (flow.stage()) {
            case WORKING ->
                div(
                                "card saves-buttons",
                                paragraph("spread", translated(ImportWords.WORKING))
                                        .role("status"),
                                Controls.cancel(flow::cancel))
                        .key("working");
            case ASKING ->
                flow.run()
                        .conflict()
                        .map(conflict -> boards(flow, conflict, host))
                        .orElseGet(() -> documents(flow));
            case CANCELLED, DONE -> report(flow);
        };
    }

    private static Node boards(ImportFlow flow, Conflict conflict, Host host) {
        Node keepAll = when(
                flow.run().conflictsLeft() > 1 && conflict.here().canBeKept(),
                () -> button("button", flow::keepAllBoardsHere, translated(ImportWords.KEEP_ALL)));
        return ConflictDialog.of(
                ImportWords.conflictTitle(flow.run().conflictsLeft()),
                conflict,
                translated(SaveWords.ON_THIS_DEVICE),
                flow.isFromLink() ? translated(HandoverWords.IN_THE_LINK) : translated(SaveWords.IN_THE_FILE),
                host,
                flow::answer,
                flow::cancel,
                keepAll);
    }

    private static Node documents(ImportFlow flow) {
        boolean settings = flow.run().question().orElseThrow() == Import.Part.SETTINGS;
        return Dialogs.of(
                settings ? translated(ImportWords.SETTINGS_TITLE) : translated(ImportWords.DRAFT_TITLE),
                flow::cancel,
                paragraph(
                        "",
                        settings ? translated(ImportWords.SETTINGS_QUESTION) : translated(ImportWords.DRAFT_QUESTION)),
                div(
                        "actions",
                        button("button", () -> flow.answer(false), translated(ImportWords.TAKE_BACKUPS)),
                        button("button primary", () -> flow.answer(true), translated(ImportWords.KEEP_MINE))));
    }

    private static Node report(ImportFlow flow) {
        Node onwards = flow.board()
                .map(route -> link("button primary", route, translated(ImportWords.OPEN_BOARD)))
                .orElse(link("button primary", Place.SAVES.route(), translated(SavesWords.TITLE)));
        List<String> warnings = flow.warnings();
        return element(
                "section",
                "card stack saves-report",
                heading(2, flow.title()).attr("tabindex", -1).focusOnArrival(),
                div("").role("status").addEach(flow.report(), line -> paragraph("", line)),
                when(!warnings.isEmpty(), () -> Pages.alert(Message.sentences(warnings))),
                div("actions", onwards));
    }
}
