package brassatlas.web;

import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.web.first.FirstGameScreen;
import brassatlas.web.help.HelpScreen;
import brassatlas.web.learn.LearnScreens;
import brassatlas.web.logbook.LogbookScreen;
import brassatlas.web.make.MakeScreen;
import brassatlas.web.replay.ReplayScreen;
import brassatlas.web.saves.ClaimScreen;
import brassatlas.web.saves.OpenScreen;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.worksheet.WorksheetScreens;
import brassatlas.web.workshop.WorkshopScreen;

/** The bundle that is loaded on its own routes: all that a first board does not need. */
public final class StudioMain {
    private final Shell shell = new Shell(Place.Bundle.STUDIO);
    private final Services services = BrowserServices.of(shell);

    private final WorksheetScreens worksheets = new WorksheetScreens();

    private StudioMain() {}

    public static void main(String[] args) {
        StudioMain studio = new StudioMain();
        studio.shell.start(studio::screen);
    }

    private Screen screen(Route route) {
        services.settings().reload();
        return switch (route.place()) {
            case LOGBOOK, SAVES, ARCHIVE, ACTIVITY -> new LogbookScreen(services, route);
            case MAKE -> new MakeScreen(services.host());
            case OPEN -> new OpenScreen(services);
            case REPLAY, REVIEW -> ReplayScreen.at(services, route);
            case CLAIM -> new ClaimScreen(services, route.detail());

            case WORKSHEETS, SET -> worksheets.at(services, route);
            case WORKSHOP -> new WorkshopScreen(services, route);
            case HELP, ABOUT -> HelpScreen.at(route, services.host());
            case FIRST_GAME -> FirstGameScreen.at(services, route);
            case LEARN -> LearnScreens.of(services, route);
            default -> MessageScreen.notFound(services.host());
        };
    }
}
