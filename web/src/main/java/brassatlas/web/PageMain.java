package brassatlas.web;

import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.text.InstallWords;
import brassatlas.web.atlas.AtlasScreen;
import brassatlas.web.dom.Taps;
import brassatlas.web.home.HomeScreen;
import brassatlas.web.offline.InstallOffer;
import brassatlas.web.offline.Updates;
import brassatlas.web.play.BoardScreen;
import brassatlas.web.settings.Themes;
import brassatlas.web.shell.Address;
import brassatlas.web.shell.Handover;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.worker.WorkerEngine;

/** The bundle that every visit loads: Home, the atlas and the play screen. */
public final class PageMain {
    private final Shell shell = new Shell(Place.Bundle.PAGE);
    private final Services services = BrowserServices.of(shell);
    private final BoardSupply supply = new BoardSupply(services, new WorkerEngine());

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
        Updates.start(() -> shell.messages().toast(InstallWords.UPDATE_WAITS));
        shell.start(this::screen);
        new StudioLoader(shell, services.host()).start();
    }

    private Screen screen(Route route) {
        return switch (route.place()) {
            case HOME -> new HomeScreen(services, supply);
            case MATHRAX ->
                route.detail().isEmpty() ? new AtlasScreen(services, supply) : new BoardScreen(services, supply, route);
            case CALCUDOKU, SEALED, PLAY, DAILY -> new BoardScreen(services, supply, route);
            default -> MessageScreen.notFound(services.host());
        };
    }
}
