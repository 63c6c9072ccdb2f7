package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Route;
import brassatlas.app.Walkthrough;
import brassatlas.app.play.HintFlow;
import brassatlas.input.Command;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Signs;
import brassatlas.text.HintPanelWords;
import brassatlas.web.board.ExplanationNodes;
import brassatlas.web.dom.Node;
import java.util.List;

/** Draws a {@link HintFlow} in the panel. */
record HintNodes(PanelNodes panel, HintFlow flow, Signs signs) {
    PanelNodes.Contents contents() {
        return switch (flow.stage()) {
            case POINTING -> pointer();
            case EXPLAINING -> explanation();
            case RECHECK ->
                PanelNodes.said(flow.stage().withoutHint())
                        .with(panel.close(), panel.action(translated(HintPanelWords.MARK_IT), Command.Tool.CHECK));
            default -> PanelNodes.said(flow.stage().withoutHint()).with(panel.close());
        };
    }

    /** The places of the steps' buttons are held, so that Show why becomes Apply and keeps the focus. */
    private PanelNodes.Contents pointer() {
        return PanelNodes.Contents.of(
                        paragraph("panel-title", translated(HintPanelWords.WHERE_TO_LOOK)),
                        paragraph("", signs.applyTo(flow.hint().pointer())))
                .with(nothing(), nothing(), nothing(), nothing(), nothing())
                .with(panel.close(), panel.action(translated(HintPanelWords.SHOW_WHY), Command.Tool.HINT));
    }

    private PanelNodes.Contents explanation() {
        Walkthrough walk = flow.walk();
        Hint.Explanation step = walk.step();
        boolean several = walk.count() > 1;
        List<Hint.Explanation> all = flow.hint().steps();
        int legs = walk.depth() > 0 ? 1 : all.get(all.size() - 1).progress().leg() + 1;
        ExplanationNodes nodes = new ExplanationNodes(walk, signs);
        Node name = link("panel-title", Route.lesson(step.technique(), step.track()), step.headline())
                .attr("title", translated(HintPanelWords.LESSON));
        PanelNodes.Contents contents = PanelNodes.Contents.of(
                div(
                        "step-head",
                        name,
                        step.sum().isEmpty()
                                ? span(
                                        "quiet",
                                        HintPanelWords.leg(step.progress().leg(), legs))
                                : nodes.sum()),
                nodes.sentence(),
                nodes.citations());
        contents.text().key("step " + walk.depth() + " " + walk.index()).flag("data-wordy", nodes.isWordy());
        return contents.with(
                when(several, () -> nodes.turner("button small", -1, flow::turn)),
                nodes.position(),
                when(
                        several,
                        () -> nodes.turner(walk.canTurn(1) ? "button small primary" : "button small", 1, flow::turn)),
                span("spread", ""),
                when(
                        flow.canNote(),
                        () -> button("button small note-leg", flow::note, translated(HintPanelWords.NOTE_THIS))),
                walk.depth() > 0 ? nothing() : panel.close(),
                walk.depth() > 0
                        ? nodes.question()
                        : button(
                                walk.canTurn(1) ? "button small" : "button small primary",
                                flow::apply,
                                translated(HintPanelWords.APPLY)));
    }
}
