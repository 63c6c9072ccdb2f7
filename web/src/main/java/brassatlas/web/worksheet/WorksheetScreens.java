package brassatlas.web.worksheet;

import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.web.shell.Screen;

/** The way into this package. */
public final class WorksheetScreens {
    private WorksheetScreens() {}

    /** The form, or the set that the route carries. */
    public static Screen of(Services services, Route route) {
        return route.detail().isEmpty() ? new FormScreen(services) : new SetScreen(services, route.detail());
    }
}
