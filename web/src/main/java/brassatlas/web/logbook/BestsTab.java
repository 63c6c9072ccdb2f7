package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.learn.Course;
import brassatlas.app.learn.Topic;
import brassatlas.drawing.BoardView;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.store.Bests;
import brassatlas.text.HelpWords;
import brassatlas.text.LearnWords;
import brassatlas.text.LogbookWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The best time of each kind of board, and the techniques learnt. */
record BestsTab(Services services, Supplier<Bests> bests) implements LogbookTab {
    @Override
    public Node view() {
        Course course = new Course(services.library());
        return div(
                "logbook-pair",
                element("section", "stack", heading(2, translated(LogbookWords.BEST_TIMES)), times()),
                element("section", "stack", heading(2, translated(LogbookWords.TECHNIQUES)))
                        .addEach(Topic.TRACKS, track -> track(course, track)));
    }

    @Override
    public void refresh() {}

    private Node times() {
        if (bests.get().kinds().isEmpty()) {
            return div(
                    "stack",
                    paragraph("", translated(LogbookWords.NO_TIMES)),
                    link("button primary", Place.CALCUDOKU.route(), HelpWords.play(PuzzleWords.game(Game.CALCUDOKU))));
        }
        return div("stack").addEach(List.of(Game.values()), game -> {
            List<Bests.Kind> kinds = new ArrayList<>(bests.get().kinds());
            kinds.removeIf(kind -> kind.puzzle().game() != game);
            return when(
                    !kinds.isEmpty(),
                    () -> div(
                            "",
                            element("h3", "eyebrow", PuzzleWords.game(game)),
                            div("rows best-times").addEach(kinds, BestsTab::time)));
        });
    }

    private static Node time(Bests.Kind kind) {
        return link(
                "",
                Route.of(kind.origin(), kind.puzzle()),
                cached(kind.puzzle(), () -> BoardNodes.thumbnail(BoardView.of(kind.puzzle()))),
                div(
                        "titles",
                        element("b", "", PuzzleWords.sizeAndLevel(kind.puzzle().size(), kind.level())),
                        span("quiet", LogbookWords.finishes(kind.finishes()))),
                element("b", "", RecordWords.time(kind.millis())));
    }

    private static Node track(Course course, Game track) {
        List<Topic> ahead = course.ahead(track);
        List<Topic> learnt = Course.topics(track);
        Node dots =
                div("technique-dots").silent().addEach(learnt, topic -> span(ahead.contains(topic) ? "" : "brass", ""));
        learnt.removeAll(ahead);
        return div(
                "technique-track",
                div(
                        "actions",
                        element("h3", "eyebrow spread", LearnWords.track(track)),
                        span("quiet", LogbookWords.share(learnt.size(), Technique.values().length))),
                dots,
                div("technique-names")
                        .addEach(learnt, topic -> link("button small", topic.lesson(), topic.name()))
                        .add(when(
                                !ahead.isEmpty(),
                                () -> link(
                                        "button small plain",
                                        ahead.get(0).lesson(),
                                        LogbookWords.next(ahead.get(0).name())))));
    }
}
