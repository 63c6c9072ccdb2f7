package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.text;

import brassatlas.app.workshop.Layer;
import brassatlas.app.workshop.WorkshopPresenter;
import brassatlas.puzzle.Operation;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.WorkshopWords;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Icon;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The pad for targets, signs and givens. Its keys keep their places on every layer. */
final class LabelPad {
    private final WorkshopPresenter workshop;

    /** The name of the key that each pointer went down on. */
    private final Map<Integer, String> pressed = new HashMap<>();

    LabelPad(WorkshopPresenter workshop) {
        this.workshop = workshop;
    }

    Node view() {
        Node pad = div("pad").group(translated(WorkshopWords.PAD)).on("contextmenu", DomEvent::preventDefault);
        pad.addEach(List.of(1, 2, 3, 4, 5), this::digit)
                .add(key("", translated(PlayWords.ERASE), workshop::erase, Icon.ERASE.node()))
                .addEach(List.of(6, 7, 8, 9, 0), this::digit)
                .add(key("word", translated(WorkshopWords.NEXT), workshop::next, text(translated(WorkshopWords.NEXT))))
                .addEach(Operation.ARITHMETIC, this::sign);
        if (workshop.cursor().layer() == Layer.SEALS) {
            List<Operation> sealsOnly = new ArrayList<>(Operation.SHOWN);
            sealsOnly.removeIf(Operation::hasTarget);
            return pad.addEach(sealsOnly, this::sign);
        }
        Node join = key(
                "word", translated(WorkshopWords.JOIN), workshop::toggleJoining, text(translated(WorkshopWords.JOIN)));
        return pad.add(
                sign(Operation.HIDDEN),
                join.state("aria-pressed", workshop.cursor().isJoining()));
    }

    private Node digit(int digit) {
        String name = String.valueOf(digit);
        return key("", name, () -> workshop.type(digit), element("b", "", name))
                .usable(workshop.labeller().accepts(digit));
    }

    private Node sign(Operation sign) {
        return key(
                        "sign",
                        WorkshopWords.signName(sign),
                        () -> workshop.type(sign),
                        element("b", "", PuzzleWords.sign(sign)))
                .usable(workshop.labeller().accepts(sign));
    }

    /** A tap counts on release, because two thumbs that overlap make no click at all. */
    private Node key(String classes, String name, Runnable action, Node face) {
        return element("button", "button " + classes, face)
                .attr("type", "button")
                .named(name)
                .on("pointerdown", event -> pressed.put(event.getPointerId(), event.getButton() == 0 ? name : ""))
                .on("pointerleave", event -> pressed.remove(event.getPointerId()))
                .on("pointerup", event -> {
                    if (name.equals(pressed.remove(event.getPointerId()))) {
                        action.run();
                    }
                })
                .on("click", event -> {
                    if (event.isBare()) {
                        action.run();
                    }
                });
    }
}
