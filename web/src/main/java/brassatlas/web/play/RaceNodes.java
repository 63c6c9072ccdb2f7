package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.path;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.svg;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.play.Race;
import brassatlas.app.play.RaceLine;
import brassatlas.game.BoardId;
import brassatlas.game.RaceTime;
import brassatlas.store.Races;
import brassatlas.text.RaceWords;
import brassatlas.text.RecordWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import java.util.List;

/** Draws the parts of a {@link Race}. A friend's name is always text, set apart from the sentence around it. */
public final class RaceNodes {
    private static final int BOARDS_ON_HOME = 3;

    private RaceNodes() {}

    /** Over a board in play: the time to beat, and the friend's progress. */
    static Node strip(RaceLine line) {
        return when(line.rival(), rival -> cached(line.isShown(), () -> strip(line, rival)));
    }

    /** Who was faster, and the two solves in one plot. */
    public static Node comparison(RaceTime own, RaceTime rival) {
        int span = Math.max(own.millis(), rival.millis());
        return div(
                "race-comparison",
                sentence("h3", "", RaceWords.outcome(own, rival), rival),
                // A much faster solve would run through the caption.
                when(
                        2L * Math.min(own.millis(), rival.millis()) > span,
                        () -> paragraph("", translated(RaceWords.PLOT_AXES)).silent()),
                element("svg", "race-plot", curve("rival", rival, span), curve("own", own, span))
                        .silent(),
                element("ol", "unseen")
                        .named(translated(RaceWords.PLOT))
                        .addEach(RaceWords.plot(own, rival), line -> sentence("li", "", line, rival)));
    }

    /** Says which line of the plot is whose. */
    static Node legend(RaceTime own, RaceTime rival) {
        return div("race-legend")
                .addEach(
                        List.of(new Race.Entry(own, true), new Race.Entry(rival, false)),
                        entry -> element(
                                "p",
                                entry.own() ? "own" : "rival",
                                name(entry),
                                element(
                                        "b",
                                        "",
                                        " " + RecordWords.time(entry.time().millis()) + " "),
                                aids(entry.time())));
    }

    /** For Home: today's races, where there are any. */
    public static Node todays(Services services) {
        Races races = new Races(services.library());
        List<BoardId> boards = races.todays();
        if (boards.isEmpty()) {
            return nothing();
        }
        Node all = link("button plain", Place.RACE.route(Route.TIMES), translated(RaceWords.ALL_RACES));
        return element(
                "section",
                "",
                div("section-head", heading(2, translated(RaceWords.RACES)), all),
                rows(services, boards.subList(0, Math.min(BOARDS_ON_HOME, boards.size()))));
    }

    /** Each row leads to its board's table. Reading a row replays the player's own solve, so the list is cached. */
    public static Node rows(Services services, List<BoardId> boards) {
        return cached(boards, () -> div("rows").addEach(boards, board -> row(Race.on(services, board))));
    }

    private static Node row(Race race) {
        List<Race.Entry> table = race.table();
        if (table.isEmpty()) {
            return nothing();
        }
        Race.Entry first = table.get(0);
        String which = RaceWords.dateOrSize(race.board());
        String leader = RaceWords.leader(first.time(), first.own());
        String aids = RaceWords.aids(first.time().aids());
        String words = (which.isEmpty() ? "" : which + " · ") + leader + (aids.isEmpty() ? "" : " · " + aids);
        Node line = sentence("p", "quiet", words, first.time());
        return link(
                "race-row",
                race.route(),
                Icon.FLAG.node(),
                div("titles", heading(3, RaceWords.board(race.board())), line),
                Icon.FORWARD.node());
    }

    public static Node name(Race.Entry entry) {
        return entry.own()
                ? span("race-name", translated(RaceWords.YOU))
                : element("bdi", "race-name", entry.time().name());
    }

    public static Node aids(RaceTime time) {
        String aids = RaceWords.aids(time.aids());
        return when(!aids.isEmpty(), () -> span("race-aids", aids));
    }

    private static Node strip(RaceLine line, RaceTime rival) {
        Node progress = element("progress", "")
                .attr("max", RaceTime.WHOLE)
                .named(translated(RaceWords.PROGRESS))
                .afterDraw(bar -> line.showProgressBy(done -> Dom.setAttribute(bar, "value", String.valueOf(done))));
        String toggle = line.isShown() ? translated(RaceWords.HIDE_LINE) : translated(RaceWords.SHOW_LINE);
        return div(
                "race-strip",
                element(
                        "p",
                        "",
                        span("", translated(RaceWords.TIME_TO_BEAT) + " "),
                        element("b", "", RecordWords.time(rival.millis()) + " "),
                        name(new Race.Entry(rival, false)),
                        text(" "),
                        aids(rival)),
                Controls.iconButton("", line.isShown() ? Icon.CLOSE : Icon.FLAG, toggle, line::toggle),
                when(line.isShown(), () -> progress));
    }

    /** The outer picture is measured in percent, so that it stretches while the dot at the finish stays round. */
    private static Node curve(String classes, RaceTime time, int span) {
        StringBuilder path = new StringBuilder("M0 " + RaceTime.WHOLE);
        for (int settled : time.settled()) {
            path.append("L" + across(settled, span) + " " + (RaceTime.WHOLE - time.progressAt(settled)));
        }
        Node line = svg("", RaceTime.WHOLE, path("", path.toString())).attr("preserveAspectRatio", "none");
        int end = across(time.millis(), span);
        return element(
                "svg",
                classes,
                line,
                element("circle", "")
                        .attr("cx", end / 10 + "." + end % 10 + "%")
                        .attr("r", 4));
    }

    private static int across(int millis, int span) {
        return (int) ((double) RaceTime.WHOLE * millis / span);
    }

    private static Node sentence(String tag, String classes, String words, RaceTime named) {
        int at = words.indexOf(RaceWords.NAME);
        return at < 0
                ? element(tag, classes, words)
                : element(
                        tag,
                        classes,
                        text(words.substring(0, at)),
                        element("bdi", "", named.name()),
                        text(words.substring(at + 1)));
    }
}
