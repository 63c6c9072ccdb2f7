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
import static brassatlas.web.dom.Html.svg;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.home.HomePresenter;
import brassatlas.app.home.MainAction;
import brassatlas.app.play.Assignment;
import brassatlas.app.play.BoardSupply;
import brassatlas.drawing.BoardView;
import brassatlas.input.ControllerButton;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.SaveStatus;
import brassatlas.store.Streak;
import brassatlas.store.Summary;
import brassatlas.text.CalendarWords;
import brassatlas.text.DailyWords;
import brassatlas.text.HomeWords;
import brassatlas.text.PathWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.text.RuleWords;
import brassatlas.text.SaveWords;
import brassatlas.text.SettingsWords;
import brassatlas.text.ShellWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.Piece;
import brassatlas.web.play.NewDialog;
import brassatlas.web.play.RaceNodes;
import brassatlas.web.shell.InstallOffer;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Updates;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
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
        if (!home.isFirstVisit()) {
            Piece.EXTRAS.load();
        }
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
                div(
                        "hero sky dial",
                        header(),
                        home.mainAction()
                                .map(HomeScreen::mainAction)
                                .orElseGet(() -> div("awaited", Extras.view(() -> mainAction(home.nextAction()))))),
                div(
                        "home-body",
                        when(home.held() != SaveStatus.SAVED, () -> Pages.alert(SaveWords.held(home.held()))),
                        Updates.card(),
                        when(!home.dailies().isEmpty(), () -> today(home.dailies(), home.streak())),
                        when(Piece.EXTRAS.isLoaded(), () -> Extras.view(() -> RaceNodes.todays(services))),
                        InstallOffer.safariNotice(),
                        games()),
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
                        Icon.SETTINGS, translated(SettingsWords.TITLE), () -> home.show(HomePresenter.Dialog.SETTINGS)),
                Controls.menuButton(translated(HomeWords.MORE), () -> home.show(HomePresenter.Dialog.MORE)));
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

    /** Today's dailies as small boards, under the week's ticks. */
    private Node today(List<HomePresenter.TodaysDaily> dailies, Streak streak) {
        return element(
                "section",
                "today-section",
                div(
                        "section-head",
                        heading(2, translated(HomeWords.TODAY)),
                        WeekTicks.of(streak),
                        span("quiet", DailyWords.run(streak.run()))),
                div("dailies").addEach(dailies, this::daily));
    }

    private Node daily(HomePresenter.TodaysDaily entry) {
        Node face = div(
                "daily",
                when(entry.daily(), daily -> small(daily.puzzle(), home.digits(entry.series(), daily))),
                when(entry.progress().isFinished(), () -> div("tick brass", Icon.CHECK.node())));
        return link(
                "",
                Route.daily(entry.series(), entry.day()),
                span("unseen", HomeWords.dailySpoken(entry.series(), entry.daily(), entry.progress())),
                face.silent(),
                element("b", "", DailyWords.name(entry.series())).silent(),
                span("quiet", HomeWords.dailyStatus(entry.daily(), entry.progress()))
                        .silent());
    }

    /** Without its labels, which would give time to think before the clock starts. */
    private static Node small(Puzzle puzzle, Grid digits) {
        return cached(
                List.of(puzzle, digits),
                () -> BoardNodes.thumbnail(BoardView.of(puzzle).entries(digits)));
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
                div(
                                "rows",
                                game(Game.CALCUDOKU),
                                game(Game.MATHRAX),
                                Frame.row(
                                        Place.SCAN.route(),
                                        Icon.CAMERA.node(),
                                        translated(HomeWords.ON_PAPER),
                                        translated(HomeWords.ON_PAPER_LINE)),
                                Frame.row(
                                        Place.OPEN.route(),
                                        Icon.DOWNLOAD.node(),
                                        translated(HomeWords.OPEN_PUZZLE),
                                        translated(HomeWords.OPEN_LINE)))
                        .addEach(home.otherUnfinished(), HomeScreen::unfinished)
                        .add(when(!home.isFirstVisit(), this::saves)));
    }

    private static Node mark(Game game) {
        return svg("picture", 60, element("use", "").attr("href", "icons/games.svg#" + game.id()));
    }

    /** A returning player's row says what is next in that game, once the code that knows has loaded. */
    private Node game(Game game) {
        if (home.isFirstVisit()) {
            return row(game, Route.firstGame(game), HomeWords.pitch(game));
        }
        if (!Piece.EXTRAS.isLoaded()) {
            return row(game, Route.game(game), "");
        }
        return Extras.view(() -> {
            Next next = home.whatNext().in(game);
            return row(game, next.route(), PathWords.joined(next.title(), next.line()));
        });
    }

    private static Node row(Game game, Route route, String line) {
        return Frame.row(route, mark(game), PuzzleWords.game(game), line);
    }

    private Node saves() {
        return Piece.EXTRAS.isLoaded()
                ? Extras.view(() -> saves(home.backupLine().text()))
                : saves("");
    }

    private static Node saves(String line) {
        return Frame.row(Place.SAVES.route(), Icon.GRID.node(), translated(HomeWords.SAVES), line);
    }

    private static Node unfinished(Summary board) {
        return Frame.row(
                Route.of(board.origin(), board.puzzle()),
                div("picture", small(board.puzzle(), board.digits())),
                Assignment.of(board)
                        .map(Assignment::title)
                        .orElse(RecordWords.boardName(
                                board.origin(), board.puzzle().game())),
                SaveWords.progress(board.puzzle(), board.digits(), false, board.millis()));
    }

    private Node more() {
        Node menu = div(
                "menu",
                item(home.wayIntoSealed(), Icon.LOCK, PuzzleWords.game(Game.SEALED)),
                item(Place.ARCHIVE.route(), Icon.BARS, translated(CalendarWords.TITLE)),
                item(Place.HELP.route(Game.CALCUDOKU.id()), Icon.BOOK, translated(RuleWords.HOW_TO_PLAY)),
                item(Place.ABOUT.route(), Icon.STAR, translated(HomeWords.ABOUT)),
                InstallOffer.offer());
        return Dialogs.of(translated(HomeWords.MORE), this::closeDialog, menu);
    }

    private static Node item(Route route, Icon icon, String name) {
        return link("", route, icon.node(), span("", name));
    }

    private Node dialog() {
        return switch (home.dialog()) {
            case NONE -> nothing();
            case SETTINGS ->
                Extras.dialog(() -> SettingsDialog.of(services.settings(), this::closeDialog), this::closeDialog);
            case MORE -> Extras.dialog(() -> more(), this::closeDialog);
            case NEW -> Extras.dialog(() -> NewDialog.of(home.newBoard(), this::closeDialog), this::closeDialog);
        };
    }

    private void closeDialog() {
        home.show(HomePresenter.Dialog.NONE);
    }
}
