package brassatlas.web.home;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.input.ControllerButton;
import brassatlas.play.Origin;
import brassatlas.puzzle.Game;
import brassatlas.records.Fields;
import brassatlas.save.Summary;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.board.BoardView;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.screen.home.HomePresenter;
import brassatlas.screen.home.Specimens;
import brassatlas.text.AtlasWords;
import brassatlas.text.HomeWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RecordWords;
import brassatlas.text.RuleWords;
import brassatlas.text.SaveWords;
import brassatlas.text.SettingsWords;
import brassatlas.text.ShellWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.deal.NewDialog;
import brassatlas.web.dom.Node;
import brassatlas.web.offline.InstallOffer;
import brassatlas.web.offline.Updates;
import brassatlas.web.settings.SettingsDialog;
import brassatlas.web.shell.Handover;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;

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
        return ShellWords.NAME;
    }

    @Override
    public Node view() {
        Node masthead = element(
                "header",
                "masthead",
                Pages.emblem(),
                div("titles", heading(1, ShellWords.NAME), paragraph("subtitle", HomeWords.TAGLINE)),
                Controls.iconButton(
                        Icon.SETTINGS, SettingsWords.TITLE, () -> home.show(HomePresenter.Dialog.SETTINGS)));
        Node games = div(
                "tiles",
                game(Game.MATHRAX, Place.MATHRAX, AtlasWords.finished(home.chartsFinished())),
                game(Game.CALCUDOKU, Place.CALCUDOKU, ""),
                game(Game.SEALED, Place.SEALED, ""));
        return element(
                "main",
                "page home",
                masthead,
                Updates.card(),
                InstallOffer.safariNotice(),
                when(
                        !home.unfinished().isEmpty(),
                        () -> div("tiles").addEach(home.unfinished(), HomeScreen::unfinished)),
                div("tiles halves").addEach(home.todays(), HomeScreen::today),
                games,
                rooms(),
                openBox(),
                when(home.isBackupDue(), () -> link("card quiet", Place.SAVES.route(), SaveWords.BACKUP_SUGGESTION)),
                links(),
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

    private static Node unfinished(Summary board) {
        Node picture = cached(
                board, () -> BoardNodes.thumbnail(BoardView.of(board.puzzle()).entries(board.digits())));
        String name = RecordWords.boardName(board.origin(), board.puzzle().game());
        return link(
                "card tile",
                Route.of(board.origin(), board.puzzle()),
                picture,
                div(
                        "",
                        paragraph("quiet", HomeWords.unfinished(board)),
                        heading(2, name),
                        paragraph("quiet", SaveWords.progress(board.puzzle(), board.digits(), false, board.millis()))));
    }

    private static Node today(HomePresenter.Today today) {
        String name = PlayWords.title(new Origin.Daily(today.game(), today.day()), today.game());
        return link(
                "card tile",
                Route.daily(today.game(), today.day()),
                div(
                        "",
                        paragraph("quiet", HomeWords.TODAY),
                        heading(2, name),
                        paragraph("quiet", HomeWords.daily(today))));
    }

    private static Node game(Game game, Place place, String progress) {
        return link(
                "card tile",
                place.route(),
                cached(game, () -> BoardNodes.thumbnail(Specimens.of(game))),
                div(
                        "",
                        heading(2, PuzzleWords.game(game)),
                        paragraph("quiet", HomeWords.pitch(game)),
                        paragraph("quiet", progress)));
    }

    private Node rooms() {
        return div(
                "rooms",
                Controls.labelled("button", Icon.NEW, PlayWords.NEW, () -> home.show(HomePresenter.Dialog.NEW)),
                link("button", Place.LEARN.route(), Icon.BOOK.node(), text(HomeWords.LEARN)),
                link("button", Place.WORKSHOP.route(), Icon.COMPASS.node(), text(HomeWords.WORKSHOP)),
                link("button", Place.WORKSHEETS.route(), Icon.PRINT.node(), text(HomeWords.WORKSHEETS)));
    }

    private Node openBox() {
        Runnable open = () -> Handover.openText(home.typed());
        Node field = Controls.field("textarea", HomeWords.OPEN_NAME, home.typed(), home::type)
                .attr("rows", Math.min(8, Fields.split(home.typed() + " ", '\n').size()))
                .attr("placeholder", HomeWords.OPEN_PLACEHOLDER);
        return div("open-box", field, button("button", open, HomeWords.OPEN));
    }

    private static Node links() {
        return element(
                "nav",
                "links",
                link("", Place.SAVES.route(), HomeWords.SAVES),
                link("", Place.ARCHIVE.route(), HomeWords.ARCHIVE),
                link("", Place.ACTIVITY.route(), HomeWords.ACTIVITY),
                link("", Place.OPEN.route(), HomeWords.OPEN_FILE),
                link("", Place.HELP.route(Game.CALCUDOKU.id()), RuleWords.HOW_TO_PLAY),
                link("", Place.ABOUT.route(), HomeWords.ABOUT),
                InstallOffer.offer());
    }

    private Node dialog() {
        return switch (home.dialog()) {
            case NONE -> nothing();
            case SETTINGS -> SettingsDialog.of(services.settings(), this::closeDialog);
            case NEW -> NewDialog.of(home.newBoard(), this::closeDialog);
        };
    }

    private void closeDialog() {
        home.show(HomePresenter.Dialog.NONE);
    }
}
