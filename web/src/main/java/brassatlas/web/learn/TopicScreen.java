package brassatlas.web.learn;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.learn.Course;
import brassatlas.app.learn.Drills;
import brassatlas.app.learn.Lesson;
import brassatlas.app.learn.Topic;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;

/**
 * A lesson and its drills. They share one entry in the history, as do the lessons that follow, so that Back always
 * returns to where the player came from: the list, or a board.
 */
public final class TopicScreen implements Screen {
    private final Host host;
    private final Topic topic;
    private final Course course;
    private final Lesson lesson;
    private final Drills drills;
    private final Settings settings;
    private boolean drilling;

    private TopicScreen(Services services, Topic topic, boolean drilling) {
        this.topic = topic;
        host = services.host();
        settings = services.settings();
        course = new Course(services.library());
        lesson = new Lesson(services, topic);
        drills = new Drills(services, topic);
        show(drilling);
    }

    /** The screen for a route under {@code #/learn}: the list of lessons, or one of them. */
    public static Screen at(Services services, Route route) {
        Course course = new Course(services.library());
        if (route.detail().isEmpty()) {
            return new CourseScreen(services.host(), course);
        }
        return Topic.parse(route.detail(), course.track())
                .<Screen>map(topic -> new TopicScreen(services, topic, Topic.isDrills(route.detail())))
                .orElseGet(() -> MessageScreen.notFound(services.host()));
    }

    @Override
    public String title() {
        return topic.name();
    }

    @Override
    public Node view() {
        Runnable leave = () -> host.back(Place.LEARN.route());
        return drilling
                ? new DrillNodes(host, topic, drills, settings.signs()).view(leave, () -> switchTo(false))
                : new LessonNodes(host, topic, lesson, settings.signs())
                        .view(course.solved(topic), leave, () -> switchTo(true));
    }

    @Override
    public void back() {
        if (!drilling || !drills.dismiss()) {
            host.back(Place.LEARN.route());
        }
    }

    @Override
    public boolean onKey(Key key) {
        boolean used = drilling && drills.key(key);
        if (used && key.direction().isPresent()) {
            BoardNodes.focusCursor();
        }
        return used;
    }

    /** On the board the D-pad moves the cursor, and A goes to the cell's first candidate on the pad. */
    @Override
    public boolean onController(ControllerButton button) {
        if (!drilling || !BoardNodes.hasFocus()) {
            return false;
        }
        if (button == ControllerButton.A) {
            DrillNodes.focusPad();
            return true;
        }
        return button.direction().map(drills::step).orElse(false);
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.LANGUAGE_CHANGED) {
            lesson.reword();
            drills.reword();
        }
    }

    @Override
    public void leave() {
        lesson.leave();
        drills.leave();
    }

    private void switchTo(boolean toDrills) {
        host.rewriteAddress(toDrills ? topic.drills() : topic.lesson());
        show(toDrills);
    }

    private void show(boolean showDrills) {
        leave();
        drilling = showDrills;
        if (drilling) {
            drills.resume();
        } else {
            lesson.load();
        }
    }
}
