package brassatlas.web.shell;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.text.ShellWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Dialogs;
import org.teavm.jso.JSBody;

/** What is said outside any screen: announcements, toasts, and text to copy by hand. */
public final class Messages {
    private static final int TOAST_MILLIS = 4500;

    private final Runnable redraw;
    private String announcement = "";
    private String lastDrawn = "";
    private String toast = "";
    private int toasts;
    private String toCopy = "";

    Messages(Runnable redraw) {
        this.redraw = redraw;
    }

    public void toast(String message) {
        int shown = ++toasts;
        toast = message;
        Dom.later(() -> endToast(shown), TOAST_MILLIS);
        redraw.run();
    }

    void announce(String message) {
        // The same words are spoken again only if their text differs from what the live region holds.
        announcement = message.equals(lastDrawn) ? message + "\u00a0" : message;
        redraw.run();
    }

    void showForCopying(String text) {
        toCopy = text;
        redraw.run();
    }

    Node view() {
        lastDrawn = announcement;
        return div(
                "messages",
                div("unseen", text(announcement)).attr("aria-live", "polite").state("aria-atomic", true),
                div(
                                "toasts",
                                when(
                                        !toast.isEmpty(),
                                        () -> paragraph("toast", toast).key(toast)))
                        .role("status"),
                when(!toCopy.isEmpty(), this::copyDialog));
    }

    private Node copyDialog() {
        Node field = element("textarea", "field")
                .attr("value", toCopy)
                .attr("rows", 4)
                .flag("readonly", true)
                .flag("autofocus", true)
                .named(ShellWords.COPY_TITLE)
                .on("focus", event -> selectAll(event.getTarget()));
        return Dialogs.of(ShellWords.COPY_TITLE, () -> toCopy = "", paragraph("", ShellWords.COPY_BY_HAND), field);
    }

    private void endToast(int shown) {
        if (shown == toasts) {
            toast = "";
            redraw.run();
        }
    }

    @JSBody(params = "field", script = "field.select();")
    private static native void selectAll(DomElement field);
}
