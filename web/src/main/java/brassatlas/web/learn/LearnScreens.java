package brassatlas.web.learn;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.Stop;
import brassatlas.app.learn.Drills;
import brassatlas.app.learn.Lesson;
import brassatlas.app.learn.Topic;
import brassatlas.puzzle.Game;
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
        for (Game game : Game.values()) {
            for (Stop stop : Stop.path(game)) {
                for (Next.Step step : stop.steps()) {
                    if (stop.isRule() && step.route().equals(route)) {
                        return new LessonScreen(services, new Lesson(services, step));
                    }
                }
            }
        }
        return Topic.parse(route.detail(), new Course(services.library()).track())
                .filter(topic -> route.place() == Place.LEARN)
                .<Screen>map(topic -> Topic.isDrills(route.detail())
                        ? new DrillScreen(services, new Drills(services, topic))
                        : new LessonScreen(services, new Lesson(services, new Next.Lesson(topic.stop()))))
                .orElseGet(() -> MessageScreen.notFound(services.host()));
    }
}
