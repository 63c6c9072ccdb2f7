package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Next;
import brassatlas.app.Stop;
import brassatlas.app.Walkthrough;
import brassatlas.app.logbook.ReplayPresenter;
import brassatlas.game.Moment;
import brassatlas.proof.Hint;
import brassatlas.text.ReviewWords;
import brassatlas.web.board.ExplanationNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;

/** The review: its list of moments, and the easiest step at the one that is chosen. */
record MomentNodes(ReplayPresenter replay) {
    Node list() {
        if (replay.moments().isEmpty()) {
            // Nothing is known of the pauses and slips that were made on paper.
            return when(
                    replay.recording().attempt().hasTrueTime(),
                    () -> paragraph(
                            "quiet",
                            replay.playback().isTimed()
                                    ? translated(ReviewWords.STEADY)
                                    : translated(ReviewWords.UNTIMED)));
        }
        Node rows = div("rows");
        for (int index = 0; index < replay.moments().size(); index++) {
            rows.add(row(index));
        }
        return element("section", "", heading(2, translated(ReviewWords.MOMENTS)), rows);
    }

    Node chosen(int index) {
        Moment moment = replay.moments().get(index);
        Node head = div(
                "moment-head",
                mark(moment),
                heading(2, ReviewWords.headline(moment)).attr("tabindex", -1).focusOnArrival(),
                Controls.iconButton(Icon.CLOSE, translated(ReviewWords.BACK_TO_REPLAY), replay::closeMoment));
        Node drills = when(
                replay.review().idea(moment).map(idea -> new Next.Drills(Stop.of(idea.track(), idea.technique()))),
                step -> link("button", step.route(), translated(ReviewWords.PRACTISE))
                        .named(ReviewWords.drills(step.title())));
        Node onwards = index + 1 < replay.moments().size()
                ? button("button primary", () -> replay.choose(index + 1), translated(ReviewWords.NEXT_MOMENT))
                : button("button primary", replay::closeMoment, translated(ReviewWords.ALL_MOMENTS));
        Node step = replay.walk().map(walk -> explanation(walk, moment)).orElseGet(() -> without(index));
        return div("replay-side", head, div("moment", step), div("moment-actions", drills, onwards))
                .key("moment " + index);
    }

    private Node row(int index) {
        Moment moment = replay.moments().get(index);
        String easiest = replay.review()
                .idea(moment)
                .map(idea -> ReviewWords.easiest(idea.headline()))
                .orElse(translated(ReviewWords.SHOW_ME));
        return button(
                "",
                () -> replay.choose(index),
                mark(moment),
                element("span", "titles", element("b", "", ReviewWords.headline(moment)), span("quiet", easiest)),
                Icon.FORWARD.node());
    }

    /** The same shape stands on the scrubber. */
    static Node mark(Moment moment) {
        return span(moment.kind() == Moment.Kind.PAUSE ? "pause" : "mistake", "");
    }

    /** The heading names the whole step, as the finish and the list do. The pages that lead up to it have their own names. */
    private Node explanation(Walkthrough walk, Moment moment) {
        Hint.Explanation idea = replay.review().idea(moment).orElseThrow();
        ExplanationNodes nodes = new ExplanationNodes(walk, replay.signs());
        return div(
                "",
                div(
                        "moment-turn",
                        heading(3, ReviewWords.easiest(idea.headline())),
                        nodes.pager("moment-pages", "icon-button")),
                div(
                        "stack",
                        when(
                                walk.count() > 1 || walk.depth() > 0,
                                () -> paragraph("eyebrow", walk.step().headline())),
                        nodes.view()));
    }

    private Node without(int index) {
        return switch (replay.review().state(replay.moments().get(index))) {
            case ASKING, FOUND ->
                paragraph("quiet", translated(ReviewWords.LOOKING)).role("status");
            case NONE -> paragraph("", translated(ReviewWords.NO_STEP));
            case ENGINE_FAILED -> Pages.notLoaded("button", () -> replay.choose(index));
        };
    }
}
