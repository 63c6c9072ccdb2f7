package brassatlas.web.learn;

import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.learn.Course;
import brassatlas.app.learn.Topic;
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
