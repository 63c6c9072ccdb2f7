package brassatlas.web.shell;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.text.ShellWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.dom.ViewRoot;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Extras;
import brassatlas.web.ui.LiveRegions;
import java.util.function.Supplier;

/** What is said outside any screen: announcements, toasts, and text to copy by hand. */
public final class Messages {
    private static final int TOAST_MILLIS = 4500;

    private final ViewRoot viewRoot;
    private String announcement = "";
    private String toast = "";
    private int toasts;
    private String toCopy = "";

    Messages(ViewRoot viewRoot) {
        this.viewRoot = viewRoot;
        // Last of all, so that every dialog is open before anything is said.
        viewRoot.afterEachDraw(this::speak);
    }

    public void toast(String message) {
        int shown = ++toasts;
        toast = message;
        Dom.later(() -> endToast(shown), TOAST_MILLIS);
        viewRoot.redraw();
    }

    void announce(String message) {
        announcement = message;
        viewRoot.redrawParts();
    }

    /** Names a screen that has just been drawn, with whatever it had to say as it opened. */
    void introduce(Supplier<String> title) {
        String more = announcement.isEmpty() ? "" : ". " + announcement;
        LiveRegions.introduce(() -> title.get() + more);
        announcement = "";
    }

    void showForCopying(String text) {
        toCopy = text;
        viewRoot.redraw();
    }

    Node view() {
        return LiveRegions.empty()
                .add(when(!toCopy.isEmpty(), () -> Extras.dialog(this::copyDialog, () -> toCopy = "")));
    }

    private void speak() {
        if (!announcement.isEmpty()) {
            LiveRegions.announce(announcement);
            announcement = "";
        }
        if (!toast.isEmpty()) {
            LiveRegions.toast(toast);
        }
    }

    private Node copyDialog() {
        Node field = Controls.copyable("textarea", translated(ShellWords.COPY_TITLE), toCopy)
                .attr("rows", 4)
                .flag("autofocus", true);
        return Dialogs.of(
                translated(ShellWords.COPY_TITLE),
                () -> toCopy = "",
                paragraph("", translated(ShellWords.COPY_BY_HAND)),
                field);
    }

    private void endToast(int shown) {
        if (shown == toasts) {
            toast = "";
            LiveRegions.toast(toast);
        }
    }
}
