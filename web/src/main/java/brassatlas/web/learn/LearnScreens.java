package brassatlas.web.learn;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.Stop;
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
                if (stop.isRule() && new Next.Lesson(stop).route().equals(route)) {
                    return new RuleLessonScreen(services, stop);
                }
            }
        }
        return Topic.parse(route.detail(), new Course(services.library()).track())
                .filter(topic -> route.place() == Place.LEARN)
                .<Screen>map(topic -> new TopicScreen(services, topic, !Topic.isDrills(route.detail())))
                .orElseGet(() -> MessageScreen.notFound(services.host()));
    }
}
