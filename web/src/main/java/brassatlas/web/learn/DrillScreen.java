package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Services;
import brassatlas.app.Walkthrough;
import brassatlas.app.learn.Drills;
import brassatlas.proof.Hint;
import brassatlas.text.LearnWords;
import brassatlas.text.PlayWords;
import brassatlas.web.board.ExplanationNodes;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;

/** A technique's drills. */
final class DrillScreen extends ExerciseScreen {
    private final Drills drills;

    DrillScreen(Services services, Drills drills) {
        super(services, drills);
        this.drills = drills;
        drills.next();
    }

    @Override
    public Node view() {
        return drills.board()
                .map(board -> around("drill", panel(), tools()))
                .orElseGet(() -> waitingFor(
                        drills.stage() == Drills.Stage.FAILED
                                ? Pages.emptyState(
                                        Pages.alert(translated(LearnWords.NO_DRILL)),
                                        Controls.tryAgain(drills::next).focusOnArrival())
                                : Pages.waiting(translated(LearnWords.SEEKING))));
    }

    @Override
    public void back() {
        if (!drills.dismiss()) {
            super.back();
        }
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.LANGUAGE_CHANGED) {
            drills.reword();
        }
    }

    @Override
    public void leave() {
        drills.leave();
    }

    private Node panel() {
        Walkthrough steps = drills.steps().orElse(null);
        String tone = switch (drills.stage()) {
            case SOLVED -> " learn-right";
            case MISSED -> " learn-missed";
            default -> "";
        };
        String aside =
                !drills.notice().isEmpty() ? drills.notice() : steps == null ? LearnWords.modeHelp(drills.mode()) : "";
        Node text = div(
                "panel-text",
                paragraph("panel-title", drills.stage().heading(drills.isJustLearnt())),
                steps == null ? paragraph("", drills.task()) : new ExplanationNodes(steps, signs).view(),
                when(!aside.isEmpty(), () -> paragraph("quiet", aside)));
        return element(
                        "section",
                        "panel" + tone,
                        unsaved(),
                        text.afterDraw(Dom::makeReachableIfScrolling),
                        steps == null ? nothing() : actions(steps))
                .named(translated(LearnWords.DRILL));
    }

    private Node actions(Walkthrough steps) {
        Node actions =
                div("actions", new ExplanationNodes(steps, signs).pager("learn-pager", "button"), span("spread", ""));
        return drills.isOver() ? waysOn(actions, "small") : when(steps.count() > 1, () -> actions);
    }

    private Node tools() {
        String hint = translated(drills.hasPointed() ? LearnWords.SHOW_ME : PlayWords.HINT);
        return div(
                        "tools",
                        mode(Icon.ERASE, Hint.Kind.REMOVE_NOTE),
                        mode(Icon.GRID, Hint.Kind.ENTER_DIGIT),
                        Controls.labelled("tool", Icon.HINT, hint, drills::hint),
                        Controls.labelled("tool", Icon.FORWARD, translated(LearnWords.SKIP), drills::next))
                .group(translated(PlayWords.TOOLS));
    }

    private Node mode(Icon icon, Hint.Kind mode) {
        return Controls.labelled("tool", icon, LearnWords.mode(mode), () -> drills.setMode(mode))
                .state("aria-pressed", drills.mode() == mode);
    }
}
