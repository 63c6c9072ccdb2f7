package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.PathProgress;
import brassatlas.app.Place;
import brassatlas.app.Services;
import brassatlas.app.Stop;
import brassatlas.app.WhatNext;
import brassatlas.drawing.BoardView;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.HomeWords;
import brassatlas.text.LearnWords;
import brassatlas.text.PathWords;
import brassatlas.text.PuzzleWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** A game's path, drawn on the sky: a star for each stop, and a card for the chosen one. */
final class PathScreen implements Screen {
    /** Where the stars stand, in hundredths of the path's width. The pattern repeats. */
    private static final int[] ACROSS = {16, 44, 80, 56, 22, 46};

    private final Services services;
    private final Course course;

    private WhatNext whatNext;
    private @Nullable Stop chosen;
    private boolean scrollDue = true;

    PathScreen(Services services) {
        this.services = services;
        course = new Course(services.library());
        whatNext = new WhatNext(services);
        // Back from a lesson finds its stop still chosen, unless there is nothing left to do there.
        PathProgress path = whatNext.path(course.track());
        for (Stop stop : path.stops()) {
            if (stop.id().equals(services.host().remembered()) && !path.isTicked(stop)) {
                chosen = stop;
            }
        }
    }

    @Override
    public String title() {
        return translated(LearnWords.TITLE);
    }

    @Override
    public Node view() {
        Game game = course.track();
        PathProgress path = whatNext.path(game);
        List<Stop> stops = path.stops();
        Optional<Next.Step> next = whatNext.onPath(game);
        Stop shown = chosen != null && chosen.game() == game
                ? chosen
                : next.map(Next.Step::stop).orElse(stops.get(stops.size() - 1));
        Optional<Next.Step> open =
                next.filter(step -> step.stop().equals(shown)).or(() -> path.firstOpen(shown));
        Node list = element("ol", "path")
                .addEach(stops, stop -> stop(path, stop, stop.equals(shown)))
                .key(game.id())
                .afterDraw(drawn -> {
                    if (scrollDue) {
                        scrollDue = false;
                        showChosen(drawn);
                    }
                });
        return Frame.around(Frame.Section.LEARN, "learn sky", header(path), list, card(path, shown, open));
    }

    @Override
    public void back() {
        services.host().up(Place.HOME.route());
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.STORAGE_CHANGED) {
            whatNext = new WhatNext(services);
        }
    }

    private Node header(PathProgress path) {
        List<Stop> ticked = new ArrayList<>(path.stops());
        ticked.removeIf(stop -> !path.isTicked(stop));
        String progress = PathWords.progress(ticked.size(), path.stops().size());
        Node tracks = Controls.choice(
                translated(LearnWords.TRACK), Course.TRACKS, course.track(), PuzzleWords::game, track -> {
                    course.choose(track);
                    scrollDue = true;
                });
        return element(
                "header",
                "atlas-head",
                div("titles", heading(1, title()), paragraph("subtitle", progress)),
                div("atlas-sizes", tracks));
    }

    private Node stop(PathProgress path, Stop stop, boolean isChosen) {
        int place = path.stops().indexOf(stop);
        boolean ticked = path.isTicked(stop);
        String kind = stop.isRule() ? translated(PathWords.RULE) : PuzzleWords.level(stop.level());
        Node star = button(
                        across(place) < 50 ? "stop" : "stop flipped",
                        () -> choose(stop),
                        span(
                                        ticked ? "star brass" : "star",
                                        services.settings().signs().applyTo(stop.sign()))
                                .silent(),
                        element(
                                "span",
                                "stop-name",
                                element("b", "", services.settings().signs().applyTo(stop.name())),
                                span("quiet", kind),
                                when(ticked, () -> span("unseen", translated(PathWords.DONE)))))
                .state("aria-pressed", isChosen);
        return element("li", "", when(place + 1 < path.stops().size(), () -> way(path, stop, place)), star)
                .attr("style", "--x:" + across(place) + "%");
    }

    private void choose(Stop stop) {
        chosen = stop;
        services.host().remember(stop.id());
    }

    /** The line to the following star, with a dot for each step after the lesson. */
    private static Node way(PathProgress path, Stop stop, int place) {
        int from = across(place);
        int to = across(place + 1);
        boolean ticked = path.isTicked(stop);
        Node way = element(
                "svg",
                "",
                element("line", ticked ? "lit" : "")
                        .attr("x1", from + "%")
                        .attr("x2", to + "%")
                        .attr("y2", "100%"));
        List<Next.Step> steps = stop.steps();
        for (int step = 1; step < steps.size(); step++) {
            int along = 18 + 64 * step / steps.size();
            way.add(element("circle", ticked || path.isDone(steps.get(step)) ? "lit" : "")
                    .attr("cx", "" + (100 * from + (to - from) * along) + "e-2%")
                    .attr("cy", along + "%")
                    .attr("r", 4));
        }
        return way.silent();
    }

    private Node card(PathProgress path, Stop stop, Optional<Next.Step> open) {
        Next.Step step = open.orElse(new Next.Lesson(stop));
        String action = translated(
                open.isEmpty() ? PathWords.AGAIN : step instanceof Next.Lesson ? PathWords.START : HomeWords.CONTINUE);
        List<Next.Step> again = new ArrayList<>(stop.steps());
        again.removeIf(other -> other instanceof Next.PathBoard || other.equals(step) || !path.isDone(other));
        return div(
                "chosen",
                when(!stop.boards().isEmpty(), () -> cached(stop, () -> picture(stop))),
                div(
                        "titles",
                        heading(2, services.settings().signs().applyTo(stop.name())),
                        paragraph("quiet", open.isEmpty() ? translated(PathWords.DONE) : step.line()),
                        div("stop-again").addEach(again, other -> link("button plain", other.route(), other.line()))),
                link("button primary large", step.route(), action));
    }

    private static Node picture(Stop stop) {
        Puzzle first = PuzzleCode.parse(stop.boards().get(0)).orElseThrow();
        return div("themed", BoardNodes.thumbnail(BoardView.of(first)));
    }

    private static int across(int place) {
        return ACROSS[place % ACROSS.length];
    }

    @JSBody(params = "path", script = "path.querySelector('[aria-pressed=true]').scrollIntoView({block: 'center'});")
    private static native void showChosen(DomElement path);
}
