package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.play.RaceForm;
import brassatlas.text.RaceWords;
import brassatlas.text.RecordWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.LinkNodes;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import org.teavm.jso.JSBody;

/** Draws a {@link RaceForm}: whole as a dialog, or as the one button that answers a friend. */
public final class RaceDialog {
    private RaceDialog() {}

    /** What a button named Race a friend does. */
    public static Runnable opening(RaceForm form, Runnable open) {
        return () -> {
            form.make();
            open.run();
        };
    }

    public static Node of(RaceForm form, Host host, Runnable close) {
        boolean forRecord = form.claim().forRecord();
        String contact = siteContact();
        return Dialogs.of(
                translated(RaceWords.RACE),
                close,
                paragraph("", translated(RaceWords.WHAT_THE_LINK_HOLDS)),
                Controls.captioned(
                        translated(RecordWords.NAME_LABEL),
                        name(form, translated(RecordWords.NAME_LABEL))
                                .attr("placeholder", translated(RecordWords.DEFAULT_NAME))),
                LinkNodes.of(
                        host,
                        form.title(),
                        form.link(),
                        when(forRecord, () -> button("button", form::download, translated(RaceWords.DOWNLOAD)))),
                when(forRecord, () -> paragraph("quiet", translated(RaceWords.SETS_RECORD))),
                when(forRecord && !contact.isEmpty(), () -> paragraph("quiet", RaceWords.toOwner(contact))));
    }

    /** One tap sends the time. A player who has no name yet can give one beside it. */
    public static Node sendBack(RaceForm form) {
        return element(
                        "form",
                        "send-back",
                        when(
                                form.asksName(),
                                () -> name(form, translated(RaceWords.YOUR_NAME))
                                        .attr("placeholder", translated(RaceWords.YOUR_NAME))
                                        .attr("enterkeyhint", "send")),
                        button("button primary large", form::send, translated(RaceWords.SEND_BACK))
                                .focusOnArrival())
                .on("submit", event -> {
                    event.preventDefault();
                    form.send();
                });
    }

    private static Node name(RaceForm form, String label) {
        return Controls.field("input", label, form.typedName(), form::type).attr("dir", "auto");
    }

    /** Empty unless the build has named one. */
    @JSBody(script = "var meta = document.querySelector('meta[name=contact]'); return meta ? meta.content : '';")
    private static native String siteContact();
}
