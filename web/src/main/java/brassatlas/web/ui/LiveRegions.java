package brassatlas.web.ui;

import static brassatlas.web.dom.Html.div;

import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;

/**
 * Where announcements and toasts appear. A modal dialog silences all that is outside it, so the page and every dialog
 * have regions of their own as their last child, and the uppermost speak.
 */
public final class LiveRegions {
    /** A screen reader must have met a region before it hears of a change in it. */
    private static final int SETTLING_MILLIS = 300;

    /** Counts what is said, so that an introduction gives way to anything later. */
    private static int turn;

    private LiveRegions() {}

    public static Node empty() {
        return div(
                "messages",
                div("unseen").attr("aria-live", "polite").state("aria-atomic", true),
                div("toasts").role("status"));
    }

    public static void announce(String words) {
        turn++;
        write(words);
    }

    /**
     * Says what a new screen or dialog is, as it is after a moment. Moving the focus is not enough: Orca follows
     * it in silence where the last holder has gone from the page.
     */
    public static void introduce(Supplier<String> words) {
        int mine = ++turn;
        Dom.later(
                () -> {
                    String due = mine == turn ? words.get() : "";
                    if (!due.isEmpty()) {
                        write(due);
                    }
                },
                SETTLING_MILLIS);
    }

    /**
     * The same words are spoken again only if their text differs from what the region holds. Every move speaks, so this
     * searches little, and keeps the region's text node, since a new one would have styles worked out again.
     */
    @JSBody(params = "words", script = """
            var open = Array.from(document.getElementsByTagName('dialog')).filter(function(dialog) {
                return dialog.hasAttribute('open');
            });
            var layer = open.pop() || document.getElementById('app').lastElementChild;
            var region = layer && layer.lastElementChild.firstElementChild;
            if (!region) return;
            var text = region.firstChild, spoken = region.textContent === words ? words + '\\xa0' : words;
            text instanceof Text ? text.data = spoken : region.textContent = spoken;""")
    private static native void write(String words);

    /** Shows the toast in the uppermost region alone. Empty words show none, nor do words that an alert already says. */
    @JSBody(params = "words", script = """
            document.querySelectorAll('.alert').forEach(function(alert) { if (alert.textContent === words) words = ''; });
            var layer = Array.from(document.querySelectorAll('.shell, dialog[open]')).pop();
            document.querySelectorAll('.toasts').forEach(function(region) {
                var wanted = region.parentNode.parentNode === layer ? words : '';
                if (region.textContent === wanted) return;
                region.textContent = '';
                if (wanted) region.append(Object.assign(document.createElement('p'), {className: 'toast', textContent: wanted}));
            });""")
    public static native void toast(String words);
}
