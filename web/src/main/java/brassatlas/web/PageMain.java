package brassatlas.web;

import static brassatlas.text.Message.translated;

import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.text.InstallWords;
import brassatlas.web.atlas.AtlasScreen;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Taps;
import brassatlas.web.home.HomeScreen;
import brassatlas.web.language.LanguageChoice;
import brassatlas.web.offline.InstallOffer;
import brassatlas.web.offline.Updates;
import brassatlas.web.play.BoardScreen;
import brassatlas.web.settings.Themes;
import brassatlas.web.shell.Address;
import brassatlas.web.shell.Handover;
import brassatlas.web.shell.LoadingScreen;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.site.Piece;
import brassatlas.web.worker.WorkerEngine;
import org.jspecify.annotations.Nullable;

/** The program that every visit runs: Home, the atlas and the play screen, each a {@link Piece} of it. */
public final class PageMain {
    private final Shell shell = new Shell(Place.Bundle.PAGE);
    private final Services services = BrowserServices.of(shell);
    private final BoardSupply supply = new BoardSupply(services, new WorkerEngine());

    private @Nullable Piece awaited;

    private PageMain() {}

    public static void main(String[] args) {
        new PageMain().start();
    }

    private void start() {
        Taps.watch();
        Address.markHistory();
        Handover.acceptDrops();
        Themes.follow(services.settings());
        InstallOffer.start(shell::redraw);
        Updates.start(() -> shell.messages().toast(translated(InstallWords.UPDATE_WAITS)));
        Piece.watch(this::pieceSettled);
        Dom.onFirstInput(PageMain::loadTheRest);
        Dom.window().addEventListener("hashchange", event -> awaited = null);
        new LanguageChoice(services.settings(), shell.messages()::toast).start(() -> {
            shell.start(this::screen);
            new StudioLoader(shell, services.host()).start();
        });
    }

    private Screen screen(Route route) {
        if (route.detail().isEmpty()) {
            services.interlude().end();
        }
        return switch (route.place()) {
            case HOME -> inHome(() -> new HomeScreen(services, supply));
            case MATHRAX -> route.detail().isEmpty() ? inHome(() -> new AtlasScreen(services, supply)) : board(route);
            case CALCUDOKU, SEALED, PLAY, DAILY -> board(route);
            default -> MessageScreen.notFound(services.host());
        };
    }

    private Screen inHome(Piece.Home<Screen> screen) {
        return Piece.HOME.isLoaded() ? Piece.enterHome(screen) : await(Piece.HOME);
    }

    private Screen board(Route route) {
        return Piece.PLAY.isLoaded()
                ? Piece.enterPlay(() -> new BoardScreen(services, supply, route))
                : await(Piece.PLAY);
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
        if (!Piece.HOME.hasFailed() && !Piece.PLAY.hasFailed() && !Piece.EXTRAS.hasFailed()) {
            Piece.EXTRAS.load();
        }
    }
}
