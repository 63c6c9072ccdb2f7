package brassatlas.web;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.text.InstallWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Taps;
import brassatlas.web.home.AtlasScreen;
import brassatlas.web.home.HomeScreen;
import brassatlas.web.platform.Piece;
import brassatlas.web.platform.WorkerEngine;
import brassatlas.web.play.BoardScreen;
import brassatlas.web.shell.Address;
import brassatlas.web.shell.InstallOffer;
import brassatlas.web.shell.LoadingScreen;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.PendingImport;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.shell.Updates;
import brassatlas.web.ui.LanguageChoice;
import brassatlas.web.ui.Themes;
import org.jspecify.annotations.Nullable;

/** The program of {@code index.html}. Each screen lies in a {@link Piece}, which is fetched on its route. */
public final class PageMain {
    private final Shell shell = new Shell();
    private final Services services = BrowserServices.of(shell);
    private final BoardSupply supply = new BoardSupply(services, WorkerEngine.onDemand());

    private @Nullable Piece awaited;

    private PageMain() {}

    public static void main(String[] args) {
        new PageMain().start();
    }

    private void start() {
        Taps.watch();
        Address.markHistory();
        PendingImport.acceptDrops();
        Themes.follow(services.settings());
        InstallOffer.start(shell::redraw);
        Updates.start(() -> shell.messages().toast(translated(InstallWords.UPDATE_WAITS)));
        Piece.watch(this::pieceSettled);
        Dom.onFirstInput(PageMain::loadTheRest);
        Dom.window().addEventListener("hashchange", event -> awaited = null);
        new LanguageChoice(services.settings(), shell.messages()::toast).start(() -> shell.start(this::screen));
    }

    private Screen screen(Route route) {
        Piece piece = pieceOf(route);
        if (!piece.isLoaded()) {
            return await(piece);
        }
        return switch (piece) {
            case HOME -> Piece.enterHome(() -> home(route));
            case PLAY -> Piece.enterPlay(() -> new BoardScreen(services, supply, route, Opener::startChart));
            case REQUESTS -> Piece.enterRequests(() -> new BoardScreen(services, supply, route, Opener::start));
            case EXTRAS, SCREENS -> Piece.enterScreens(() -> OtherScreens.at(services, route));
        };
    }

    private static Piece pieceOf(Route route) {
        if (route.place().bundle() == Place.Bundle.SCREENS) {
            return Piece.SCREENS;
        }
        return switch (route.place()) {
            case HOME, UNKNOWN -> Piece.HOME;
            case MATHRAX -> route.detail().isEmpty() ? Piece.HOME : Piece.PLAY;
            default -> Piece.REQUESTS;
        };
    }

    private Screen home(Route route) {
        services.heldFinish().end();
        return switch (route.place()) {
            case HOME -> new HomeScreen(services, supply);
            case MATHRAX -> new AtlasScreen(services, supply);
            default -> MessageScreen.notFound(services.host());
        };
    }

    private Screen await(Piece piece) {
        awaited = piece;
        piece.load();
        return new LoadingScreen(services.host(), piece::hasFailed, piece::load);
    }

    private void pieceSettled() {
        if (awaited != null && awaited.isLoaded()) {
            awaited = null;
            shell.reopen();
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
