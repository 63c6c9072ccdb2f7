package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.Assignment;
import brassatlas.app.play.FinishSummary;
import brassatlas.app.play.PlayDialog;
import brassatlas.app.play.PlayPresenter;
import brassatlas.app.play.Race;
import brassatlas.app.play.SolveReview;
import brassatlas.drawing.BoardView;
import brassatlas.game.Attempt;
import brassatlas.game.Moment;
import brassatlas.game.RaceTime;
import brassatlas.proof.Verdict;
import brassatlas.store.Finishes;
import brassatlas.store.Streak;
import brassatlas.text.ClassWords;
import brassatlas.text.DailyWords;
import brassatlas.text.DealWords;
import brassatlas.text.FinishWords;
import brassatlas.text.PlayWords;
import brassatlas.text.RaceWords;
import brassatlas.text.RecordWords;
import brassatlas.text.ReviewWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.InstallOffer;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import brassatlas.web.ui.WeekTicks;
import java.util.Optional;

/** The finish: the time and the solved board on the night sky, a word of review, one next step and two quiet ones. */
record FinishNodes(PlayPresenter play, FinishSummary finish) {
    static Node of(PlayPresenter play, String title) {
        return new FinishNodes(play, play.finish()).view(title);
    }

    private Node view(String title) {
        Node menu = Controls.menuButton(translated(PlayWords.MENU), () -> play.open(PlayDialog.MENU));
        Verdict.Proved proved = play.liveBoard().proved();
        String kind = play.assignment().isPresent() ? "" : DealWords.sizeAndLevel(proved.puzzle(), proved.level());
        Race race = finish.race();
        boolean raced = race.own().isPresent() && race.rival().isPresent();
        Node rest = div(
                "finish-rest",
                SaveNotice.of(play),
                PlayMenu.afterShare(play),
                record(),
                raced ? comparison(race) : when(finish.review(), this::review),
                when(finish.streak().filter(streak -> !raced), FinishNodes::week),
                nextSteps(race),
                // A link to a daily or a set leads here without passing Home.
                InstallOffer.safariNotice(),
                InstallOffer.directions());
        return div(
                        raced ? "finish sky raced" : "finish sky",
                        div("finish-layout", Pages.header(title, kind, play::goBack, menu), time(), board(raced), rest))
                .key("finish")
                .flag("data-scrolls", true);
    }

    static Node raceButton(PlayPresenter play, String classes, Node icon) {
        return when(
                play.finish().race().form(),
                form -> button(
                        classes,
                        RaceDialog.opening(form, () -> play.open(PlayDialog.RACE)),
                        icon,
                        span("", translated(RaceWords.RACE))));
    }

    private Node time() {
        Attempt attempt = play.liveBoard().attempt();
        Verdict.Proved proved = play.liveBoard().proved();
        Finishes.Kind kind = Finishes.Kind.of(proved.puzzle(), proved.level());
        String line = finish.comparison()
                .map(comparison -> FinishWords.compared(comparison, kind))
                .orElse(FinishWords.assisted(attempt));
        String challenge = FinishWords.challenge(attempt);
        return div(
                "finish-time",
                heading(2, translated(FinishWords.SOLVED)),
                when(attempt.hasTrueTime(), () -> paragraph("finish-figure", RecordWords.time(attempt.millis()))),
                when(play.assignment().isEmpty(), () -> paragraph("finish-aside", line)),
                when(!challenge.isEmpty(), () -> paragraph("quiet finish-aside", challenge)));
    }

    /** Beside a race's plot there is no room to say what the shading means. */
    private Node board(boolean raced) {
        Optional<SolveReview> shading =
                finish.review().filter(review -> !raced && review.pace().hasHeat());
        BoardView view = play.playView().board();
        shading.ifPresent(review -> review.shade(view));
        return div(
                "finish-board",
                div("finish-plate", div("themed framed", PlayLayout.grid(play, view))),
                when(shading.isPresent(), () -> paragraph("quiet", translated(ReviewWords.HEAT))));
    }

    /** What a chart's finish has earned. */
    private Node record() {
        LiveBoard liveBoard = play.liveBoard();
        String earned =
                RecordWords.finish(liveBoard.standing(), liveBoard.attempt().interruption(), finish.setsRecord());
        Node fastest = when(
                finish.race().fastest(),
                time -> element("span", "", text(" " + FinishWords.fastest(time)), element("bdi", "", time.name())));
        return when(!earned.isEmpty(), () -> element("p", "finish-note finish-aside", text(earned), fastest));
    }

    private Node review(SolveReview review) {
        Moment chief = review.pace().chief().orElse(null);
        if (chief == null) {
            return nothing();
        }
        String easiest = review.idea(chief)
                .map(idea -> ReviewWords.easiest(idea.headline()))
                .orElse("");
        return div("card finish-review", element("b", "", ReviewWords.headline(chief)), span("", easiest));
    }

    private static Node week(Streak streak) {
        return div("finish-week", WeekTicks.of(streak), paragraph("quiet", DailyWords.run(streak.run())));
    }

    private static Node comparison(Race race) {
        RaceTime own = race.own().orElseThrow();
        RaceTime rival = race.rival().orElseThrow();
        return div(
                "card race-card",
                RaceNodes.comparison(own, rival),
                RaceNodes.legend(own, rival),
                div(
                        "race-foot",
                        paragraph("", translated(RaceWords.TRUST_IN_SHORT)),
                        link(
                                "",
                                race.route(),
                                text(RaceWords.allTimes(race.table().size())),
                                Icon.FORWARD.node())));
    }

    /** One main action and two quiet ones. A friend who awaits a time comes first, and then Race a friend is in the menu. */
    private Node nextSteps(Race race) {
        boolean answering = race.awaitsAnswer();
        return div(
                "finish-steps",
                answering
                        ? RaceDialog.sendBack(race.form().orElseThrow())
                        : onwards("button primary large").focusOnArrival(),
                div(
                        "finish-links",
                        reviewLink(),
                        answering ? onwards("button plain") : raceButton(play, "button plain", nothing())));
    }

    private Node onwards(String classes) {
        if (play.assignment().isPresent()) {
            Assignment assignment = play.assignment().get();
            return button(classes, () -> assignment.goOn(play.host()), translated(ClassWords.NEXT));
        }
        Next next = finish.next();
        // Another board of the same kind also keeps this one's operations, cages and challenge.
        boolean alike = next instanceof Next.Fresh fresh && !fresh.isStepUp();
        return button(classes, alike ? play::dealAnother : () -> play.host().redirect(next.route()), next.label());
    }

    private Node reviewLink() {
        return when(finish.route(Place.REVIEW), route -> link("button plain", route, translated(ReviewWords.REVIEW)));
    }
}
