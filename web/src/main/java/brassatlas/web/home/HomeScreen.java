package brassatlas.web.home;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.home.HomePresenter;
import brassatlas.app.home.MainAction;
import brassatlas.app.play.BoardSupply;
import brassatlas.drawing.BoardView;
import brassatlas.input.ControllerButton;
import brassatlas.puzzle.Game;
import brassatlas.store.Fields;
import brassatlas.store.SaveStatus;
import brassatlas.store.Streak;
import brassatlas.store.Summary;
import brassatlas.text.CalendarWords;
import brassatlas.text.DailyWords;
import brassatlas.text.HomeWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.text.RuleWords;
import brassatlas.text.SaveWords;
import brassatlas.text.SettingsWords;
import brassatlas.text.ShellWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.play.NewDialog;
import brassatlas.web.shell.InstallOffer;
import brassatlas.web.shell.PendingImport;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Updates;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Extras;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import brassatlas.web.ui.SettingsDialog;
import brassatlas.web.ui.WeekTicks;
import java.util.List;

/** Draws a {@link HomePresenter}. */
public final class HomeScreen implements Screen {
    private final Services services;
    private final HomePresenter home;

    public HomeScreen(Services services, BoardSupply supply) {
        this.services = services;
        this.home = new HomePresenter(services, supply);
    }

    @Override
    public String title() {
        return translated(ShellWords.NAME);
    }

    @Override
    public Node view() {
        return Frame.around(
                Frame.Section.HOME,
                "home",
                div("hero sky dial", header(), mainAction(home.mainAction())),
                div(
                        "home-body",
                        when(home.held() != SaveStatus.SAVED, () -> Pages.alert(SaveWords.held(home.held()))),
                        Updates.card(),
                        when(!home.dailies().isEmpty(), () -> today(home.dailies(), home.streak())),
                        InstallOffer.safariNotice(),
                        games(),
                        more()),
                dialog(),
                InstallOffer.directions());
    }

    @Override
    public void back() {}

    @Override
    public boolean onController(ControllerButton button) {
        if (button == ControllerButton.START) {
            home.show(HomePresenter.Dialog.SETTINGS);
        }
        return button == ControllerButton.START;
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.STORAGE_CHANGED) {
            home.refresh();
        }
    }

    @Override
    public void leave() {
        InstallOffer.closeDirections();
        closeDialog();
    }

    private Node header() {
        return element(
                "header",
                "home-head",
                Pages.emblem(),
                heading(1, translated(ShellWords.NAME)),
                Controls.iconButton(
                        Icon.SETTINGS,
                        translated(SettingsWords.TITLE),
                        () -> home.show(HomePresenter.Dialog.SETTINGS)));
    }

    private static Node mainAction(MainAction mainAction) {
        return cached(
                mainAction,
                () -> div(
                        "main-action",
                        picture(mainAction.picture()),
                        div(
                                "",
                                paragraph("eyebrow", mainAction.lead()),
                                heading(2, mainAction.title()),
                                paragraph("quiet", mainAction.line()),
                                link("button primary large", mainAction.route(), mainAction.label()))));
    }

    private static Node picture(MainAction.Picture picture) {
        return picture instanceof MainAction.OfBoard board
                ? div("themed", BoardNodes.still(BoardView.of(board.puzzle()).entries(board.digits()), ""))
                : div("themed medallion", mark(((MainAction.OfGame) picture).game()));
    }

    /** Today's dailies as medals, under the week's ticks. */
    private static Node today(List<HomePresenter.TodaysDaily> dailies, Streak streak) {
        return element(
                "section",
                "today-section",
                div(
                        "section-head",
                        heading(2, translated(HomeWords.TODAY)),
                        WeekTicks.of(streak),
                        span("quiet", DailyWords.run(streak.run()))),
                div("medals").addEach(dailies, HomeScreen::medal));
    }

    private static Node medal(HomePresenter.TodaysDaily entry) {
        Node face = entry.progress().isFinished()
                ? div("medal brass", Icon.CHECK.node())
                : div(
                        "medal",
                        text(entry.daily()
                                .map(daily -> PuzzleWords.size(daily.puzzle().size()))
                                .orElse("")));
        return link(
                "",
                Route.daily(entry.series(), entry.day()),
                span("unseen", HomeWords.dailySpoken(entry.series(), entry.daily(), entry.progress())),
                face.attr("style", "--filled:" + entry.percentFilled() + "%").silent(),
                element("b", "", DailyWords.name(entry.series())).silent(),
                span("quiet", HomeWords.dailyStatus(entry.daily(), entry.progress()))
                        .silent());
    }

    private Node games() {
        return element(
                "section",
                "",
                div(
                        "section-head",
                        heading(2, translated(HomeWords.GAMES)),
                        Controls.labelled(
                                "button plain",
                                Icon.NEW,
                                translated(PlayWords.NEW),
                                () -> home.show(HomePresenter.Dialog.NEW))),
                div("rows", game(Game.MATHRAX), game(Game.CALCUDOKU), game(Game.SEALED)));
    }

    private static Node mark(Game game) {
        return element("svg", "picture", element("use", "").attr("href", "icons/games.svg#" + game.id()))
                .attr("viewBox", "0 0 60 60")
                .silent();
    }

    private Node game(Game game) {
        return Frame.row(home.wayInto(game), mark(game), PuzzleWords.game(game), HomeWords.pitch(game));
    }

    private Node more() {
        return element(
                "section",
                "",
                div("section-head", heading(2, translated(HomeWords.MORE))),
                div("rows")
                        .addEach(home.otherUnfinished(), HomeScreen::unfinished)
                        .add(Frame.row(
                                Place.SAVES.route(),
                                Icon.GRID.node(),
                                translated(HomeWords.SAVES),
                                home.isBackupDue() ? translated(SaveWords.BACKUP_SUGGESTION) : "")),
                openBox(),
                links());
    }

    private static Node unfinished(Summary board) {
        return Frame.row(
                Route.of(board.origin(), board.puzzle()),
                cached(
                        board,
                        () -> div(
                                "picture",
                                BoardNodes.still(BoardView.of(board.puzzle()).entries(board.digits()), ""))),
                RecordWords.boardName(board.origin(), board.puzzle().game()),
                SaveWords.progress(board.puzzle(), board.digits(), false, board.millis()));
    }

    private Node openBox() {
        Runnable open = () -> PendingImport.openText(home.typed());
        Node field = Controls.field("textarea", translated(HomeWords.OPEN_NAME), home.typed(), home::type)
                .attr("rows", Math.min(8, Fields.split(home.typed() + " ", '\n').size()))
                .attr("placeholder", translated(HomeWords.OPEN_PLACEHOLDER));
        return div("open-box", field, button("button", open, translated(HomeWords.OPEN)));
    }

    private static Node links() {
        return element(
                "div",
                "links",
                link("", Place.ARCHIVE.route(), translated(CalendarWords.TITLE)),
                link("", Place.OPEN.route(), translated(HomeWords.OPEN_FILE)),
                link("", Place.HELP.route(Game.CALCUDOKU.id()), translated(RuleWords.HOW_TO_PLAY)),
                link("", Place.ABOUT.route(), translated(HomeWords.ABOUT)),
                InstallOffer.offer());
    }

    private Node dialog() {
        return switch (home.dialog()) {
            case NONE -> nothing();
            case SETTINGS ->
                Extras.dialog(() -> SettingsDialog.of(services.settings(), this::closeDialog), this::closeDialog);
            case NEW -> Extras.dialog(() -> NewDialog.of(home.newBoard(), this::closeDialog), this::closeDialog);
        };
    }

    private void closeDialog() {
        home.show(HomePresenter.Dialog.NONE);
    }
}
