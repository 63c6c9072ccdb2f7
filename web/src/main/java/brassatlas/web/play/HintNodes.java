package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.engine.Hint;
import brassatlas.input.Command;
import brassatlas.screen.play.HintFlow;
import brassatlas.text.HintPanelWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Icon;

/** Draws a {@link HintFlow} in the panel. */
record HintNodes(PanelNodes panel, HintFlow flow) {
    PanelNodes.Contents contents() {
        return switch (flow.stage()) {
            case POINTING -> pointer();
            case EXPLAINING -> explanation();
            case RECHECK ->
                PanelNodes.said(HintPanelWords.withoutHint(flow.stage()))
                        .with(panel.close(), panel.action(translated(HintPanelWords.MARK_IT), Command.Tool.CHECK));
            default -> PanelNodes.said(HintPanelWords.withoutHint(flow.stage())).with(panel.close());
        };
    }

    /** The places of the steps' buttons are held, so that Show why becomes Apply and keeps the focus. */
    private PanelNodes.Contents pointer() {
        return PanelNodes.Contents.of(
                        paragraph("panel-title", translated(HintPanelWords.WHERE_TO_LOOK)),
                        paragraph("", flow.hint().pointer()))
                .with(nothing(), nothing(), nothing(), nothing())
                .with(panel.close(), panel.action(translated(HintPanelWords.SHOW_WHY), Command.Tool.HINT));
    }

    private PanelNodes.Contents explanation() {
        Hint.Explanation step = flow.step();
        int count = flow.steps().size();
        Node lesson = link("", flow.lesson(), step.title()).attr("title", translated(HintPanelWords.LESSON));
        PanelNodes.Contents contents = PanelNodes.Contents.of(
                element("p", "panel-title", lesson),
                paragraph("", step.sentence()),
                when(
                        flow.foldedCount() > 0,
                        () -> button("unfold quiet", flow::unfold, HintPanelWords.unfold(flow.foldedCount()))));
        contents.text().key("step " + flow.stepIndex());
        return contents.with(
                when(count > 1, () -> turner(Icon.BACK, translated(HintPanelWords.EARLIER), -1, flow.stepIndex() > 0)),
                span("quiet", HintPanelWords.position(flow.stepIndex(), count)),
                when(count > 1, () -> turner(Icon.FORWARD, translated(HintPanelWords.LATER), 1, !flow.isOnLastStep())),
                span("spread", ""),
                panel.close(),
                button("button small primary", flow::apply, translated(HintPanelWords.APPLY)));
    }

    private Node turner(Icon icon, String name, int by, boolean usable) {
        return button("button small", () -> flow.turn(by), icon.node())
                .named(name)
                .state("aria-disabled", !usable);
    }
}
