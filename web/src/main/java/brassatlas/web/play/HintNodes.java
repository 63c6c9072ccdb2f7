package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.play.HintFlow;
import brassatlas.input.Command;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Signs;
import brassatlas.text.HintPanelWords;
import brassatlas.web.board.ExplanationNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Icon;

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
        Hint.Explanation step = flow.step();
        int count = flow.steps().size();
        int legs = flow.steps().get(count - 1).progress().leg() + 1;
        ExplanationNodes nodes = new ExplanationNodes(step, signs);
        PanelNodes.Contents contents = PanelNodes.Contents.of(
                div(
                        "step-head",
                        paragraph("panel-title", step.headline()),
                        step.sum().isEmpty()
                                ? span(
                                        "quiet",
                                        HintPanelWords.leg(step.progress().leg(), legs))
                                : nodes.sum()),
                nodes.sentence(),
                div(
                        "step-foot",
                        link("", flow.lesson(), step.title()).attr("title", translated(HintPanelWords.LESSON)),
                        when(
                                flow.foldedCount() > 0 && flow.stepIndex() == 0,
                                () -> button("", flow::unfold, HintPanelWords.unfold(flow.foldedCount())))));
        contents.text().key("step " + flow.stepIndex());
        return contents.with(
                when(count > 1, () -> turner(Icon.BACK, translated(HintPanelWords.EARLIER), -1, flow.stepIndex() > 0)),
                span("quiet", HintPanelWords.position(flow.stepIndex(), count)),
                when(count > 1, () -> turner(Icon.FORWARD, translated(HintPanelWords.LATER), 1, !flow.isOnLastStep())),
                span("spread", ""),
                when(
                        flow.canNote(),
                        () -> button("button small note-leg", flow::note, translated(HintPanelWords.NOTE_THIS))),
                panel.close(),
                button(
                        flow.isOnLastStep() ? "button small primary" : "button small",
                        flow::apply,
                        translated(HintPanelWords.APPLY)));
    }

    private Node turner(Icon icon, String name, int by, boolean usable) {
        return button(by > 0 && usable ? "button small primary" : "button small", () -> flow.turn(by), icon.node())
                .named(name)
                .state("aria-disabled", !usable);
    }
}
