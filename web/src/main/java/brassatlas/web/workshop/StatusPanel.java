package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.workshop.DraftView;
import brassatlas.app.workshop.Layer;
import brassatlas.app.workshop.Status;
import brassatlas.app.workshop.WorkshopDialog;
import brassatlas.app.workshop.WorkshopPresenter;
import brassatlas.text.ShellWords;
import brassatlas.text.WorkshopWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Pages;
import java.util.Optional;

/** The verdict with what it offers, and under it what to do next. A draft from a picture may offer to add digits. */
record StatusPanel(WorkshopPresenter workshop, DraftView draftView, Optional<Node> addDigits) {
    Node view() {
        Status status = workshop.adviser().status();
        boolean blank = status.kind() == Status.Kind.BLANK;
        String notSaved = WorkshopWords.notSaved(workshop.saveStatus());
        Node head = div(
                "workshop-head",
                span("workshop-light", "").silent(),
                element("h2", "panel-title", status.title()),
                div("actions", offer(status, 2), offer(status, 1)));
        Node body = div(
                        draftView.isPromptFirst() ? "panel-text workshop-prompting" : "panel-text",
                        when(!notSaved.isEmpty(), () -> Pages.alert(notSaved)),
                        blank
                                ? WorkshopDialogs.sizes(workshop)
                                : addDigits.orElse(paragraph("workshop-detail", status.detail())),
                        when(status.kind() != Status.Kind.SUGGESTION, this::prompt),
                        when(
                                blank,
                                () -> button(
                                        "unfold quiet workshop-optional",
                                        () -> workshop.open(WorkshopDialog.PASTE),
                                        translated(WorkshopWords.PASTE))))
                .afterDraw(Dom::makeReachableIfScrolling);
        Node spoken =
                paragraph("unseen", status.title() + ". " + status.detail()).role("status");
        return element("section", "panel card", head, body, WorkshopDialogs.keys(), spoken)
                .named(translated(WorkshopWords.PANEL))
                .attr("data-status", id(status.kind()));
    }

    private Node prompt() {
        String label = draftView.label();
        String badge = workshop.cursor().layer() == Layer.SEALS ? "clue-badge brass" : "clue-badge";
        return div(
                workshop.labeller().typed().isEmpty() ? "clue-line" : "clue-line workshop-typing",
                when(!label.isEmpty(), () -> span(badge, label)),
                paragraph("", draftView.prompt()));
    }

    /** Counted from the end, so that the main button keeps its place and the focus from Suggest to Take to Play. */
    private Node offer(Status status, int fromEnd) {
        int index = status.offers().size() - fromEnd;
        return when(index >= 0, () -> offer(status.offers().get(index)));
    }

    private Node offer(Status.Offer offer) {
        String label = switch (offer) {
            case SUGGEST_CLUE -> translated(WorkshopWords.SUGGEST_CLUE);
            case SUGGEST_FIX -> translated(WorkshopWords.SUGGEST_FIX);
            case FILL_IN -> translated(WorkshopWords.FILL_IN);
            case CANCEL -> translated(ShellWords.CANCEL);
            case DISMISS -> translated(WorkshopWords.DISMISS);
            case TAKE -> translated(WorkshopWords.TAKE);
            case TRY_AGAIN -> translated(ShellWords.TRY_AGAIN);
            case PLAY -> translated(WorkshopWords.PLAY);
        };
        boolean main = offer == Status.Offer.TAKE || offer == Status.Offer.PLAY;
        return button(main ? "button primary" : "button", () -> workshop.accept(offer), label);
    }

    private static String id(Status.Kind kind) {
        return switch (kind) {
            case BLANK -> "blank";
            case WAITING -> "waiting";
            case NO_ANSWER -> "none";
            case SEVERAL_ANSWERS -> "several";
            case ONE_ANSWER -> "one";
            case UNDECIDED -> "undecided";
            case SUGGESTION -> "suggestion";
        };
    }
}
