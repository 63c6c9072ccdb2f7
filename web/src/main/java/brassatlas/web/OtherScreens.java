package brassatlas.web;

import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.web.classroom.WorksheetScreens;
import brassatlas.web.learn.FirstGameScreen;
import brassatlas.web.learn.HelpScreen;
import brassatlas.web.learn.LearnScreens;
import brassatlas.web.logbook.ClaimScreen;
import brassatlas.web.logbook.LogbookScreen;
import brassatlas.web.logbook.OpenScreen;
import brassatlas.web.logbook.ReplayScreen;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;
import brassatlas.web.workshop.MakeScreen;
import brassatlas.web.workshop.WorkshopScreen;

/** The screens of screens.js: all but Home, the atlas and the board in play. */
final class OtherScreens {
    private static final WorksheetScreens SETS = new WorksheetScreens();

    private OtherScreens() {}

    static Screen at(Services services, Route route) {
        return switch (route.place()) {
            case LOGBOOK, SAVES, ARCHIVE, ACTIVITY -> new LogbookScreen(services, route);
            case MAKE -> new MakeScreen(services.host());
            case OPEN -> new OpenScreen(services);
            case REPLAY, REVIEW -> ReplayScreen.at(services, route);
            case CLAIM -> new ClaimScreen(services, route.detail());

            case WORKSHEETS, SET -> SETS.at(services, route);
            case WORKSHOP -> new WorkshopScreen(services, route);
            case HELP, ABOUT -> HelpScreen.at(route, services.host());
            case FIRST_GAME -> FirstGameScreen.at(services, route);
            case LEARN -> LearnScreens.of(services, route);
            default -> MessageScreen.notFound(services.host());
        };
    }
}
