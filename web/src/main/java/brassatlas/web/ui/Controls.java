package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.span;

import brassatlas.text.ShellWords;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.teavm.jso.JSBody;

/** Buttons and choices that work alike by touch, keyboard, screen reader and controller. */
public final class Controls {
    private Controls() {}

    public static Node iconButton(Icon icon, String name, Runnable action) {
        return iconButton("icon-button", icon, name, action);
    }

    public static Node iconButton(String classes, Icon icon, String name, Runnable action) {
        return button(classes, action, icon.node()).named(name).attr("title", name);
    }

    public static Node menuButton(String name, Runnable open) {
        return iconButton(Icon.MENU, name, open).attr("aria-haspopup", "dialog");
    }

    public static Node back(Runnable action) {
        return iconButton(Icon.BACK, translated(ShellWords.BACK), action);
    }

    public static Node cancel(Runnable action) {
        return button("button", action, translated(ShellWords.CANCEL));
    }

    public static Node tryAgain(Runnable action) {
        return button("button primary", action, translated(ShellWords.TRY_AGAIN));
    }

    /** A button with an icon before its label. */
    public static Node labelled(String classes, Icon icon, String label, Runnable action) {
        return button(classes, action, icon.node(), span("", label));
    }

    /** A row of buttons of which one is chosen. */
    public static <T> Node choice(
            String name, List<T> options, T chosen, Function<T, String> label, Consumer<T> choose) {
        return choice(name, options, chosen, label, option -> true, choose);
    }

    /** {@code available} may grey some out. */
    public static <T> Node choice(
            String name,
            List<T> options,
            T chosen,
            Function<T, String> label,
            Predicate<T> available,
            Consumer<T> choose) {
        return div("choice")
                .group(name)
                .addEach(
                        options,
                        option -> button("button", () -> choose.accept(option), label.apply(option))
                                .state("aria-pressed", option.equals(chosen))
                                .flag("disabled", !available.test(option)));
    }

    /** A {@link #choice} under its name, with every option available. */
    public static <T> Node setting(
            String name, List<T> options, T chosen, Function<T, String> label, Consumer<T> choose) {
        return captioned(name, choice(name, options, chosen, label, choose));
    }

    public static Node captioned(String caption, Node control) {
        return div("captioned", span("caption", caption).silent(), control);
    }

    /** A checkbox drawn as a switch. */
    public static Node toggle(String label, boolean on, Consumer<Boolean> set) {
        Node box = element("input", "")
                .attr("type", "checkbox")
                .flag("checked", on)
                // Not "change": the redraw after a dialog's own click handler would reset the box before that.
                .on("click", event -> set.accept(event.getTarget().isChecked()));
        return element("label", "toggle", span("", label), box);
    }

    /** An {@code input} or {@code textarea}; the caller keeps its text. */
    public static Node field(String tag, String name, String text, Consumer<String> onInput) {
        return element(tag, "field")
                .named(name)
                .attr("value", text)
                .attr("autocomplete", "off")
                .attr("spellcheck", "false")
                .on("input", event -> onInput.accept(event.getTarget().getValue()));
    }

    /** A read-only {@link #field} that selects all its text when it is entered. */
    public static Node copyable(String tag, String name, String text) {
        return field(tag, name, text, unchanged -> {})
                .flag("readonly", true)
                .on("focus", event -> selectAll(event.getTarget()));
    }

    @JSBody(params = "field", script = "field.select();")
    private static native void selectAll(DomElement field);
}
