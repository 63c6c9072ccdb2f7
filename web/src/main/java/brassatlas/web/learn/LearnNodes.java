package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.learn.Course;
import brassatlas.app.learn.Walkthrough;
import brassatlas.text.HintPanelWords;
import brassatlas.text.LearnWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Icon;

/** The parts that the course's screens share. */
final class LearnNodes {
    private LearnNodes() {}

    /** A filled pip for each drill solved, up to those that it takes to learn a technique. */
    static Node pips(int solved) {
        Node pips =
                element("span", "learn-pips").role("img").named(LearnWords.progress(solved, Course.DRILLS_TO_LEARN));
        for (int pip = 0; pip < Course.DRILLS_TO_LEARN; pip++) {
            pips.add(span(pip < solved ? "learn-pip filled" : "learn-pip", ""));
        }
        return pips;
    }

    /** Back, the place and forward; nothing for a single step. */
    static Node turners(Walkthrough steps) {
        return when(
                steps.count() > 1,
                () -> div(
                        "learn-turners",
                        turner(steps, Icon.BACK, translated(HintPanelWords.EARLIER), -1),
                        span("quiet", HintPanelWords.position(steps.index(), steps.count())),
                        turner(steps, Icon.FORWARD, translated(HintPanelWords.LATER), 1)));
    }

    private static Node turner(Walkthrough steps, Icon icon, String name, int by) {
        return button("button", () -> steps.turn(by), icon.node())
                .named(name)
                .state("aria-disabled", !steps.canTurn(by));
    }
}
