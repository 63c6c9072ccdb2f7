package brassatlas.web;

import static brassatlas.text.Message.translated;

import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.app.workshop.ScanPresenter;
import brassatlas.store.legacy.Migration;
import brassatlas.text.InstallWords;
import brassatlas.web.classroom.WorksheetScreens;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Taps;
import brassatlas.web.home.AtlasScreen;
import brassatlas.web.home.HomeScreen;
import brassatlas.web.learn.HelpScreen;
import brassatlas.web.learn.LearnScreens;
import brassatlas.web.logbook.LogbookScreen;
import brassatlas.web.logbook.OpenScreen;
import brassatlas.web.logbook.RaceScreen;
import brassatlas.web.logbook.ReplayScreen;
import brassatlas.web.platform.Piece;
import brassatlas.web.platform.WorkerEngine;
import brassatlas.web.play.BoardScreen;
import brassatlas.web.shell.InstallOffer;
import brassatlas.web.shell.LoadingScreen;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.PendingImport;
import brassatlas.web.shell.ReplacedBuildDialog;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.shell.Updates;
import brassatlas.web.ui.PageLanguage;
import brassatlas.web.ui.Themes;
import brassatlas.web.workshop.MakeScreen;
import brassatlas.web.workshop.ScanScreen;
import brassatlas.web.workshop.WorkshopScreen;
import org.jspecify.annotations.Nullable;

/** The program of {@code index.html}. Each screen lies in a {@link Piece}, which is fetched on its route. */
public final class PageMain {
    private final Shell shell = new Shell();
    private final Services services = BrowserServices.of(shell);
    private final BoardSupply supply = new BoardSupply(services, WorkerEngine.onDemand());

    private @Nullable WorksheetScreens worksheets;
    /** It holds the picture, which is let go at Home. */
    private @Nullable ScanPresenter scan;

    private @Nullable Piece awaited;

    private PageMain() {}

    public static void main(String[] args) {
        new PageMain().start();
    }

    private void start() {
        Taps.watch();

        PendingImport.acceptDrops();
        Themes.start(services.settings());
        InstallOffer.start(shell::redraw);
        Updates.start(services.library(), () -> shell.messages().toast(translated(InstallWords.UPDATE_WAITS)));
        Piece.watch(this::pieceSettled);
        ReplacedBuildDialog.watch(services.library());
        Dom.onFirstInput(PageMain::loadTheRest);

        if (Migration.isDue(services.library())) {
            Piece.EXTRAS.load(this::migrate);
        } else {
            showFirstScreen();
        }
    }

    /** Where its code cannot be fetched, storage stays as it is until the next start. */
    private void migrate() {
        if (Piece.EXTRAS.isLoaded()) {
            Piece.enterExtras(() -> {
                Migration.complete(services.library());
                return this;
            });
            services.settings().reload();
        }
        showFirstScreen();
    }

    private void showFirstScreen() {
        PageLanguage.start(services, () -> shell.start(this::open));
    }

    /** The screen that was left may have made room in storage, and a language that failed may load by now. */
    private Screen open(Route route) {
        services.library().storeHeld();
        services.host().follow(services.settings());
        awaited = null;
        return screen(route);
    }

    /** The one table of screens: what draws each place, and the piece that it is downloaded in. */
    private Screen screen(Route route) {

        return switch (route.place()) {
            case HOME -> inHome(() -> new HomeScreen(services, supply));
            case UNKNOWN -> inHome(MessageScreen::notFound);
            case MATHRAX ->
                route.isBoard()
                        ? inPlay(() -> new BoardScreen(services, supply, route, Opener::startChart))
                        : inHome(() -> new AtlasScreen(services, supply));
            case CALCUDOKU, SEALED, PLAY, DAILY, NEW ->
                inRequests(() -> new BoardScreen(services, supply, route, Opener::start));
            case LOGBOOK, SAVES, ARCHIVE, ACTIVITY -> inScreens(() -> new LogbookScreen(services, route));
            case OPEN, CONTINUE -> inScreens(() -> new OpenScreen(services, route));
            case RACE, CLAIM -> inScreens(() -> new RaceScreen(services, route));
            case REPLAY, REVIEW -> inScreens(() -> ReplayScreen.at(services, route));
            case HELP, ABOUT -> inScreens(() -> HelpScreen.at(route, services.host()));

            case LEARN, FIRST_GAME -> inScreens(() -> LearnScreens.at(services, route));
            case MAKE -> inScreens(MakeScreen::new);
            case WORKSHOP -> inScreens(() -> new WorkshopScreen(services, route, scan()));
            case SCAN -> inScreens(() -> ScanScreen.at(services, scan(), route));
            case WORKSHEETS, SET -> inScreens(() -> worksheets().at(services, route));
        };
    }

    private WorksheetScreens worksheets() {
        if (worksheets == null) {
            worksheets = new WorksheetScreens();
        }
        return worksheets;
    }

    private ScanPresenter scan() {
        if (scan == null) {
            scan = new ScanPresenter(services);
        }
        return scan;
    }

    private Screen inHome(Piece.Home<Screen> screen) {
        services.heldFinish().end();
        scan = null;
        return Piece.HOME.isLoaded() ? Piece.enterHome(screen) : await(Piece.HOME);
    }

    private Screen inPlay(Piece.Play<Screen> screen) {
        return Piece.PLAY.isLoaded() ? Piece.enterPlay(screen) : await(Piece.PLAY);
    }

    private Screen inRequests(Piece.Requests<Screen> screen) {
        return Piece.REQUESTS.isLoaded() ? Piece.enterRequests(screen) : await(Piece.REQUESTS);
    }

    private Screen inScreens(Piece.Screens<Screen> screen) {
        return Piece.SCREENS.isLoaded() ? Piece.enterScreens(screen) : await(Piece.SCREENS);
    }

    private Screen await(Piece piece) {
        awaited = piece;
        piece.load();
        return new LoadingScreen(piece::hasFailed, piece::load);
    }

    private void pieceSettled() {
        if (awaited != null && awaited.isLoaded()) {
            awaited = null;
            shell.changeScreen();
        }
        shell.redraw();
    }

    private static void loadTheRest() {
        // After a failure the player is offered Try again, which must not vanish under the pointer.
        for (Piece piece : Piece.values()) {
            if (piece.hasFailed()) {
                return;
            }
        }
        Piece.EXTRAS.load();
    }
}
