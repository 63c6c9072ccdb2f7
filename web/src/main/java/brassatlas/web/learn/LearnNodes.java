package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Course;
import brassatlas.app.Walkthrough;
import brassatlas.text.HintPanelWords;
import brassatlas.text.LearnWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Icon;

/** The parts that the course's screens share. */
final class LearnNodes {
    private LearnNodes() {}

    /** A filled dot for each drill solved, up to those that it takes to learn a technique. */
    static Node dots(int solved) {
        Node dots =
                element("span", "learn-dots").role("img").named(LearnWords.progress(solved, Course.DRILLS_TO_LEARN));
        for (int dot = 0; dot < Course.DRILLS_TO_LEARN; dot++) {
            dots.add(span(dot < solved ? "learn-dot filled" : "learn-dot", ""));
        }
        return dots;
    }

    /** Back, the place and forward; nothing for a single step. */
    static Node pager(Walkthrough steps) {
        return when(
                steps.count() > 1,
                () -> backPager(steps).add(pageButton(steps, Icon.FORWARD, translated(HintPanelWords.LATER), 1)));
    }

    /** For where the main button turns forward. */
    static Node backPager(Walkthrough steps) {
        return div(
                "learn-pager",
                pageButton(steps, Icon.BACK, translated(HintPanelWords.EARLIER), -1),
                span("quiet", HintPanelWords.position(steps.index(), steps.count())));
    }

    private static Node pageButton(Walkthrough steps, Icon icon, String name, int by) {
        return button("button", () -> steps.turn(by), icon.node())
                .named(name)
                .state("aria-disabled", !steps.canTurn(by));
    }
}
