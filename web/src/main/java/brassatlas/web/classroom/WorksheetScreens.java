package brassatlas.web.classroom;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.classroom.DealMemo;
import brassatlas.app.classroom.PupilSet;
import brassatlas.app.classroom.SetMaker;
import brassatlas.app.classroom.SetPresenter;
import brassatlas.web.shell.Screen;
import org.jspecify.annotations.Nullable;

/** The way into this package. One instance serves a page, so that its screens share what they have dealt. */
public final class WorksheetScreens {
    private final DealMemo memo = new DealMemo();
    private @Nullable SetPresenter set;

    /** The form, the teacher's view of a set, or a pupil's. */
    public Screen at(Services services, Route route) {
        if (route.place() == Place.SET) {
            return new PupilScreen(services.host(), new PupilSet(services, memo, route.detail()));
        }
        if (route.detail().isEmpty()) {
            set = null;
            return new FormScreen(services, new SetMaker(services, memo));
        }
        if (set == null || !set.follows(route.detail())) {
            set = new SetPresenter(services, memo, route.detail());
        }
        return new SetScreen(services.host(), set);
    }
}
