package brassatlas.web.learn;

import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.learn.Course;
import brassatlas.screen.learn.Topic;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;

/** Chooses the screen for a route under {@code #/learn}. */
public final class LearnScreens {
    private LearnScreens() {}

    public static Screen of(Services services, Route route) {
        Course course = new Course(services.library());
        if (route.detail().isEmpty()) {
            return new CourseScreen(services.host(), course);
        }
        return Topic.parse(route.detail(), course.track())
                .<Screen>map(topic -> new TopicScreen(services, topic, Topic.isDrills(route.detail())))
                .orElseGet(() -> MessageScreen.notFound(services.host()));
    }
}
