package brassatlas.web.learn;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.learn.Drills;
import brassatlas.app.learn.Topic;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;

/** A technique's lesson, or its drills. */
final class TopicScreen implements Screen {
    private final Host host;
    private final Topic topic;
    private final Drills drills;
    private final Settings settings;

    TopicScreen(Services services, Topic topic, boolean isLesson) {
        this.topic = topic;
        host = services.host();
        settings = services.settings();
        drills = new Drills(services, topic, isLesson);
        drills.next();
    }

    @Override
    public String title() {
        return topic.name();
    }

    @Override
    public Node view() {
        return new DrillNodes(host, topic, drills, settings.signs()).view();
    }

    @Override
    public void back() {
        if (!drills.dismiss()) {
            host.back(Place.LEARN.route());
        }
    }

    @Override
    public boolean onKey(Key key) {
        boolean used = drills.key(key);
        if (used && key.direction().isPresent()) {
            BoardNodes.focusCursor();
        }
        return used;
    }

    /** On the board the D-pad moves the cursor, and A goes to the cell's first candidate on the pad. */
    @Override
    public boolean onController(ControllerButton button) {
        if (!BoardNodes.hasFocus()) {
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

            drills.reword();
        }
    }

    @Override
    public void leave() {

        drills.leave();
    }
}
