package brassatlas.web.learn;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.Stop;
import brassatlas.app.learn.Drills;
import brassatlas.app.learn.Lesson;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;

/**
 * The screens under {@code #/learn} and {@code #/first}. Each step leads to the next in the same entry of the history,
 * so that Back returns to where the player came from: the path, Home, or a board.
 */
public final class LearnScreens {
    private LearnScreens() {}

    public static Screen at(Services services, Route route) {
        if (route.equals(Place.LEARN.route())) {
            return new PathScreen(services);
        }
        return Stop.stepAt(route, new Course(services.library()).track())
                .<Screen>map(step -> step instanceof Next.Drills && !step.stop().isRule()
                        ? new DrillScreen(services, new Drills(services, step.stop()))
                        : new LessonScreen(services, new Lesson(services, step)))
                .orElseGet(MessageScreen::notFound);
    }
}
