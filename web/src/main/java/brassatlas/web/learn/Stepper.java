package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;

import brassatlas.text.DemonstrationWords;
import brassatlas.text.HelpWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** The frame of something that is gone through step by step: a picture, its caption, and the buttons. */
record Stepper<T>(List<T> steps, T current, Function<T, String> caption, IntConsumer turn) {
    /** For steps that the reader takes one by one. */
    Node byHand(Node picture, Runnable rewind) {
        Node next = button(
                "button primary", () -> turn.accept(1), span("", translated(HelpWords.NEXT)), Icon.FORWARD.node());
        return view(picture, List.of(iconButton(Icon.RESTART, translated(HelpWords.START_AGAIN), rewind)), next);
    }

    /** For steps that can also play by themselves. */
    Node withPlayer(Node picture, Node playOrPause, Runnable replay) {
        Node next = iconButton(Icon.FORWARD, translated(HelpWords.NEXT), () -> turn.accept(1));
        return view(
                picture,
                List.of(playOrPause, iconButton(Icon.RESTART, translated(DemonstrationWords.REPLAY), replay)),
                next);
    }

    private Node view(Node picture, List<Node> between, Node next) {
        int index = steps.indexOf(current);
        // All the captions lie in one place, so that the tallest sets the height and nothing moves between steps.
        Node captions = div("help-captions")
                .addEach(
                        steps,
                        step -> paragraph("help-spacer", caption.apply(step)).silent())
                .add(paragraph("", caption.apply(current)).role("status"));
        Node progress = div("help-progress")
                .silent()
                .addEach(steps, step -> element("i", steps.indexOf(step) <= index ? "done" : ""));

        Node previous = iconButton(Icon.BACK, translated(HelpWords.PREVIOUS), () -> turn.accept(-1));
        Node controls = div("help-buttons", previous.usable(index > 0))
                .addEach(between, button -> button)
                .add(next.usable(index < steps.size() - 1));
        return div(
                "card help-stepper",
                picture,
                div(
                        "help-narration",
                        div("help-position", span("quiet", HelpWords.position(index, steps.size())), progress),
                        captions,
                        controls));
    }

    private static Node iconButton(Icon icon, String name, Runnable action) {
        return Controls.iconButton("button", icon, name, action);
    }
}
