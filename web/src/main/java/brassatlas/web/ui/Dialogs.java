package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;

import brassatlas.text.ShellWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import org.teavm.jso.JSBody;

/** Modal dialogs. One is open for as long as its node is in the view; keep its place with {@code when}. */
public final class Dialogs {
    private Dialogs() {}

    /** {@code onClose} runs for its Close button, Escape, the controller's B and a tap outside. */
    public static Node of(String title, Runnable onClose, Node... content) {
        return of(title, title, onClose, content);
    }

    private static Node of(String title, String spoken, Runnable onClose, Node... content) {
        Node head = div(
                "dialog-head",
                heading(2, title).attr("tabindex", -1),
                Controls.iconButton(Icon.CLOSE, translated(ShellWords.CLOSE), onClose));
        return element("dialog", "", div("dialog-body", head).add(content), LiveRegions.empty())
                .key(title)
                .named(title)
                .on("cancel", event -> {
                    event.preventDefault();
                    onClose.run();
                })
                .on("click", event -> {
                    if (event.getTarget().matches("dialog")) {
                        onClose.run();
                    }
                })
                .afterDraw(dialog -> {
                    if (!dialog.matches("[open]")) {
                        showModal(dialog);
                        LiveRegions.introduce(() -> Dom.topDialog() == dialog ? spoken : "");
                    }
                });
    }

    /** A question with Cancel and one action, which has the focus. */
    public static Node confirm(String title, String message, String action, Runnable onConfirm, Runnable onCancel) {
        return of(
                title,
                title + " " + message,
                onCancel,
                paragraph("", message),
                div(
                        "actions",
                        Controls.cancel(onCancel),
                        button("button primary", onConfirm, action).flag("autofocus", true)));
    }

    @JSBody(params = "dialog", script = """
            if (dialog.showModal) return dialog.showModal();
            dialog.classList.add('unaided');
            dialog.setAttribute('role', 'dialog');
            dialog.setAttribute('open', '');
            dialog.close = function() {};
            (dialog.querySelector('[autofocus]') || dialog.querySelector('h2')).focus();""")
    private static native void showModal(DomElement dialog);
}
