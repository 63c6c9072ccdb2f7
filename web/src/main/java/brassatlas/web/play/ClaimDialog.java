package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.text;

import brassatlas.app.play.ClaimForm;
import brassatlas.game.KnownTime;
import brassatlas.text.FinishWords;
import brassatlas.text.RecordWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;

/** Draws a {@link ClaimForm}. */
public final class ClaimDialog {
    private ClaimDialog() {}

    /** The button that opens it, whose name says whether there is a claim yet. */
    public static Node opener(String classes, ClaimForm form, Runnable open) {
        return form.made().isPresent()
                ? button(classes, open, translated(FinishWords.YOUR_CLAIM))
                : button(classes, open, FinishWords.claim()).named(translated(FinishWords.CLAIM));
    }

    public static Node of(ClaimForm form, Runnable close) {
        return Dialogs.of(
                translated(FinishWords.CLAIM),
                close,
                form.made()
                        .map(time -> made(form, time, close).key("made"))
                        .orElseGet(() -> naming(form).key("to make")),
                paragraph("quiet", translated(RecordWords.WHAT_A_CLAIM_PROVES)));
    }

    private static Node naming(ClaimForm form) {
        Node name = Controls.field("input", translated(RecordWords.NAME_LABEL), form.typedName(), form::type)
                .attr("placeholder", translated(RecordWords.DEFAULT_NAME))
                .attr("dir", "auto");
        Node claim = button("button primary", form::make, FinishWords.claim()).flag("autofocus", true);
        return element(
                        "form",
                        "stack",
                        Controls.captioned(translated(RecordWords.NAME_LABEL), name),
                        claim.focusOnArrival())
                .on("submit", event -> {
                    event.preventDefault();
                    form.make();
                });
    }

    private static Node made(ClaimForm form, KnownTime time, Runnable close) {
        Runnable share = () -> {
            close.run();
            form.share();
        };
        return div(
                "stack",
                element("h3", "", text(FinishWords.claimTitle(time)), text(" · "), element("bdi", "", time.name())),
                paragraph("", translated(RecordWords.CLAIM_MADE)),
                Controls.labelled("button primary", Icon.SHARE, translated(FinishWords.SHARE_CLAIM), share)
                        .flag("autofocus", true)
                        .focusOnArrival(),
                Controls.labelled("button", Icon.DOWNLOAD, translated(FinishWords.DOWNLOAD_CLAIM), form::download),
                button("button plain", form::rename, translated(FinishWords.RENAME)));
    }
}
