package brassatlas.web.worksheet;

import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.worksheet.DealMemo;
import brassatlas.screen.worksheet.PupilSet;
import brassatlas.screen.worksheet.SetMaker;
import brassatlas.screen.worksheet.SetViewer;
import brassatlas.web.shell.Screen;

/** The way into this package. One instance serves a page, so that its screens share what they have dealt. */
public final class WorksheetScreens {
    private final DealMemo memo = new DealMemo();

    /** The form, the teacher's view of a set, or a pupil's. */
    public Screen at(Services services, Route route) {
        if (route.place() == Place.SET) {
            return new PupilScreen(services.host(), new PupilSet(services, memo, route.detail()));
        }
        return route.detail().isEmpty()
                ? new FormScreen(services, new SetMaker(services, memo))
                : new SetScreen(services, new SetViewer(services, memo, route.detail()));
    }
}
