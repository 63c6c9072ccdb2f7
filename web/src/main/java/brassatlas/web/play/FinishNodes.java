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

import brassatlas.app.Route;
import brassatlas.app.live.Sitting;
import brassatlas.app.play.Assignment;
import brassatlas.app.play.ClaimForm;
import brassatlas.app.play.Finale;
import brassatlas.app.play.PlayDialog;
import brassatlas.app.play.PlayPresenter;
import brassatlas.game.Attempt;
import brassatlas.game.Moment;
import brassatlas.proof.Verdict;
import brassatlas.store.Streak;
import brassatlas.text.BoardWords;
import brassatlas.text.ClassWords;
import brassatlas.text.DailyWords;
import brassatlas.text.FinishWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.text.ReviewWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.BrowserTime;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import brassatlas.web.ui.WeekTicks;
import java.util.Optional;
import java.util.OptionalInt;

/** The finish: the time and the solved board on the night sky, a word of review, and one next step. */
record FinishNodes(PlayPresenter play, Finale finale) {
    static Node of(PlayPresenter play, String title) {
        return new FinishNodes(play, play.sequel().finale()).view(title);
    }

    private Node view(String title) {
        Node menu = Controls.iconButton(Icon.MENU, translated(PlayWords.MENU), () -> play.open(PlayDialog.MENU))
                .attr("aria-haspopup", "dialog");
        Verdict.Proved proved = play.sitting().proved();
        String kind = play.assignment().isPresent()
                ? ""
                : PuzzleWords.sizeAndLevel(proved.puzzle().size(), proved.level());
        Node rest = div(
                "finale-rest",
                SaveNotice.of(play),
                PlayMenu.afterShare(play),
                record(),
                review(),
                finale.streak().map(FinishNodes::week).orElse(nothing()),
                onwards().focusOnArrival(),
                links(),
                when(finale.offersActivity() && play.assignment().isEmpty(), this::activityOffer),
                PlayMenu.extras(play));
        return div(
                        "finale sky",
                        div("finale-layout", Pages.header(title, kind, play::goBack, menu), time(), board(), rest))
                .key("finale")
                .flag("data-scrolls", true);
    }

    private Node time() {
        Attempt attempt = play.sitting().attempt();
        Verdict.Proved proved = play.sitting().proved();
        String line = finale.comparison()
                .map(comparison ->
                        FinishWords.compared(comparison, proved.puzzle().size(), proved.level()))
                .orElse(FinishWords.assisted(attempt.hints()));
        String challenge = FinishWords.challenge(attempt);
        return div(
                "finale-time",
                heading(2, translated(FinishWords.SOLVED)),
                paragraph("finale-figure", RecordWords.time(attempt.millis())),
                when(play.assignment().isEmpty(), () -> paragraph("", line)),
                when(!challenge.isEmpty(), () -> paragraph("quiet", challenge)));
    }

    private Node board() {
        BoardNodes.Input input = new BoardNodes.Input(
                BoardWords.boardName(play.sitting().proved().puzzle()),
                "solved",
                play.hand().cursor(),
                play::focus);
        Node grid = BoardNodes.grid(
                finale.shade(play.scene().board()), input, play.scene().spokenClues());
        return div(
                "finale-board",
                div("finale-plate", div("themed", grid)),
                when(finale.hasHeat(), () -> paragraph("quiet", translated(ReviewWords.HEAT))));
    }

    /** What a chart's finish has earned. */
    private Node record() {
        Sitting sitting = play.sitting();
        Optional<ClaimForm> claim = play.sequel().claimForm();
        String earned = RecordWords.finish(sitting.standing(), sitting.attempt().interruption(), claim.isPresent());
        Node fastest = play.sequel()
                .fastest()
                .map(time ->
                        element("span", "", text(" " + FinishWords.fastest(time)), element("bdi", "", time.name())))
                .orElse(nothing());
        return when(
                !earned.isEmpty(),
                () -> div(
                        "finale-note",
                        element("p", "", text(earned), fastest),
                        claim.map(form -> ClaimDialog.opener("button small", form, () -> play.open(PlayDialog.CLAIM)))
                                .orElse(nothing())));
    }

    private Node review() {
        Optional<Route> route = finale.review();
        Optional<Moment> chief = finale.chief();
        if (route.isEmpty() || chief.isEmpty()) {
            return nothing();
        }
        String easiest =
                finale.idea().map(idea -> ReviewWords.easiest(idea.headline())).orElse("");
        return link(
                "card finale-review",
                route.get(),
                element("span", "titles", element("b", "", ReviewWords.headline(chief.get())), span("", easiest)),
                element("u", "", translated(ReviewWords.SHOW_ME)));
    }

    private static Node week(Streak streak) {
        return div("finale-week", WeekTicks.of(streak), paragraph("quiet", DailyWords.run(streak.run())));
    }

    private Node onwards() {
        String classes = "button primary large";
        if (play.assignment().isPresent()) {
            Assignment assignment = play.assignment().get();
            return button(classes, () -> assignment.goOn(play.host()), translated(ClassWords.NEXT));
        }
        OptionalInt chart = play.sequel().nextChart();
        if (chart.isPresent()) {
            return button(classes, () -> play.sequel().goToChart(chart.getAsInt()), translated(FinishWords.NEXT_CHART));
        }
        return finale.nextDaily()
                .map(series -> button(classes, () -> finale.goToDaily(series), FinishWords.next(series)))
                .orElseGet(() -> button(classes, play::dealAnother, translated(FinishWords.ANOTHER)));
    }

    private Node links() {
        return div(
                "finale-links",
                button(
                        "button plain",
                        () -> finale.shareResult(BrowserTime::dayAt),
                        translated(FinishWords.SHARE_RESULT)),
                finale.replay()
                        .map(route -> link("button plain", route, translated(ReviewWords.REPLAY)))
                        .orElse(nothing()),
                button("button plain", play::playAgain, translated(PlayWords.PLAY_AGAIN)));
    }

    private Node activityOffer() {
        return div(
                "finale-note",
                paragraph("", translated(FinishWords.ACTIVITY_OFFER)),
                button("button small", finale::acceptActivity, translated(FinishWords.ACTIVITY_YES)));
    }
}
