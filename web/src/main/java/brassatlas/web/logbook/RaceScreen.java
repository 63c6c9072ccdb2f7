package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.logbook.RacePresenter;
import brassatlas.app.play.Race;
import brassatlas.app.play.RaceForm;
import brassatlas.game.BoardId;
import brassatlas.game.RaceTime;
import brassatlas.text.ClaimWords;
import brassatlas.text.FinishWords;
import brassatlas.text.PlayWords;
import brassatlas.text.RaceWords;
import brassatlas.text.RecordWords;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.play.RaceDialog;
import brassatlas.web.play.RaceNodes;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Pages;
import java.util.List;
import java.util.Optional;

/** Draws a {@link RacePresenter}. */
public final class RaceScreen implements Screen {
    private final Services services;
    private final RacePresenter races;

    public RaceScreen(Services services, Route route) {
        this.services = services;
        races = new RacePresenter(services, route);
    }

    @Override
    public String title() {
        if (races.view() instanceof RacePresenter.Table table) {
            return RaceWords.board(table.race().board());
        }
        return races.view() instanceof RacePresenter.Refused
                ? translated(RaceWords.REFUSED)
                : translated(RaceWords.RACES);
    }

    @Override
    public Node view() {
        RacePresenter.View view = races.view();
        if (view instanceof RacePresenter.Refused refused) {
            String reason = ClaimWords.refusal(refused.reason()) + " " + translated(RaceWords.NOTHING_CHANGED);
            return Pages.failure(title(), reason, this::back, nothing());
        }
        if (view == RacePresenter.Pending.NOT_LOADED) {
            return Pages.notLoadedPage(translated(ShellWords.NOT_LOADED_TITLE), this::back, races::load);
        }
        if (view instanceof RacePresenter.Table table) {
            return table(table.race());
        }
        if (view instanceof RacePresenter.Boards all) {
            return boards(all.boards());
        }
        return Pages.waitingPage(title(), translated(RaceWords.CHECKING));
    }

    @Override
    public void leave() {
        races.leave();
    }

    private Node boards(List<BoardId> boards) {
        return Frame.page(
                Frame.Section.HOME,
                Frame.head(this::back, title(), ""),
                boards.isEmpty()
                        ? Pages.emptyState(paragraph("", translated(RaceWords.NO_TIMES)))
                        : div(
                                "stack",
                                element("h2", "unseen", translated(RaceWords.ALL_RACES)),
                                RaceNodes.rows(services, boards),
                                clear()),
                clearDialog(translated(RaceWords.CLEAR_ALL)));
    }

    private Node table(Race race) {
        boolean raced = race.rival().isPresent();
        Node fastest = when(
                race.fastest(),
                time -> element("p", "finish-note", text(FinishWords.fastest(time)), element("bdi", "", time.name())));
        Node rest = div(
                "race-rest",
                when(!races.isStored(), () -> Pages.alert(translated(RaceWords.NOT_KEPT))),
                when(!race.table().isEmpty(), () -> times(race)),
                fastest,
                mainAction(race),
                paragraph("quiet", raced ? translated(RaceWords.TRUST) : translated(RaceWords.NO_TIMES)),
                div(
                        "finish-links",
                        link("button plain", Place.RACE.route(Route.TIMES), translated(RaceWords.ALL_RACES)),
                        when(raced, this::clear)));
        return element(
                "main",
                "",
                div(
                                "finish race sky",
                                Pages.header(title(), RaceWords.dateOrSize(race.board()), this::back),
                                div("race-layout", head(race), rest))
                        .flag("data-scrolls", true),
                clearDialog(translated(RaceWords.CLEAR_BOARD)),
                when(
                        race.form().filter(form -> races.dialog() == RacePresenter.Dialog.SEND),
                        form -> RaceDialog.of(form, services.host(), this::closeDialog)));
    }

    /** The player's time over the comparison, or else the time to beat. */
    private static Node head(Race race) {
        RaceTime own = race.own().orElse(null);
        RaceTime rival = race.rival().orElse(null);
        RaceTime shown = own == null ? rival : own;
        if (shown == null) {
            return div("race-head", Pages.emblem());
        }
        return div(
                "race-head",
                when(own == null || rival == null, Pages::emblem),
                div(
                        "finish-time",
                        heading(2, own == null ? translated(RaceWords.TIME_TO_BEAT) : translated(FinishWords.SOLVED)),
                        paragraph("finish-figure", RecordWords.time(shown.millis()))),
                own == null || rival == null ? nothing() : div("card", RaceNodes.comparison(own, rival)));
    }

    /** Where there are several friends to compare with, a name puts that friend in the plot. */
    private static Node times(Race race) {
        List<Race.Entry> table = race.table();
        boolean choosing = race.own().isPresent() && table.size() > 2;
        Node rows = element("tbody", "").addEach(table, entry -> {
            boolean plotted = race.own().isPresent() && race.rival().equals(Optional.of(entry.time()));
            Node name = choosing && !entry.own()
                    ? button("", () -> race.choose(entry.time()), RaceNodes.name(entry))
                            .state("aria-pressed", plotted)
                    : RaceNodes.name(entry);
            return element(
                    "tr",
                    entry.own() ? "own" : plotted ? "rival" : "",
                    element("th", "", div("", div("", name, RaceNodes.aids(entry.time()))))
                            .attr("scope", "row"),
                    element("td", "", timeAmong(table, entry.time())));
        });
        Node headings = element("tr", "")
                .addEach(
                        List.of(translated(RaceWords.PLAYER), translated(PlayWords.CLOCK)),
                        name -> element("th", "", name).attr("scope", "col"));
        return element("table", "race-table", element("thead", "", headings), rows);
    }

    /** Hundredths are shown only where whole seconds would not tell two times apart. */
    private static String timeAmong(List<Race.Entry> table, RaceTime time) {
        int inItsSecond = 0;
        for (Race.Entry entry : table) {
            inItsSecond += entry.time().millis() / 1000 == time.millis() / 1000 ? 1 : 0;
        }
        return inItsSecond > 1 ? RecordWords.exactTime(time.millis()) : RecordWords.time(time.millis());
    }

    private Node mainAction(Race race) {
        RaceForm form = race.form().orElse(null);
        if (form == null) {
            return button("button primary large", () -> races.play(race.board()), races.playLabel(race.board()));
        }
        return race.awaitsAnswer()
                ? RaceDialog.sendBack(form)
                : button(
                        "button primary large",
                        RaceDialog.opening(form, () -> races.open(RacePresenter.Dialog.SEND)),
                        translated(RaceWords.RACE));
    }

    private Node clear() {
        return button("button plain", () -> races.open(RacePresenter.Dialog.CLEAR), translated(RaceWords.CLEAR));
    }

    private Node clearDialog(String question) {
        String clear = translated(RaceWords.CLEAR);
        return when(
                races.dialog() == RacePresenter.Dialog.CLEAR,
                () -> Dialogs.confirm(clear, question, clear, races::clear, this::closeDialog));
    }

    private void closeDialog() {
        races.open(RacePresenter.Dialog.NONE);
    }
}
