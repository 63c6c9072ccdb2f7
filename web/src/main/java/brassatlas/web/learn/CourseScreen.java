package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.learn.Course;
import brassatlas.app.learn.Topic;
import brassatlas.puzzle.Level;
import brassatlas.text.LearnWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.TechniqueWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Icon;
import java.util.ArrayList;
import java.util.List;

/** The list of lessons, level by level, with the player's progress. */
record CourseScreen(Host host, Course course) implements Screen {
    @Override
    public String title() {
        return translated(LearnWords.TITLE);
    }

    @Override
    public Node view() {
        List<Topic> topics = Course.topics(course.track());
        List<Topic> ahead = course.ahead(course.track());
        int learnt = topics.size() - ahead.size();
        Node rules = entry(
                Place.HELP.route(course.track().id()),
                div("learn-medal", Icon.BOOK.node()),
                translated(LearnWords.RULES),
                translated(LearnWords.RULES_ABOUT));
        Node levels = div("learn-levels", level(translated(LearnWords.FIRST), div("rows", rules)));
        for (Level level : Level.values()) {
            List<Topic> ofLevel = new ArrayList<>(topics);
            ofLevel.removeIf(topic -> topic.technique().level() != level);
            if (!ofLevel.isEmpty()) {
                levels.add(level(
                        PuzzleWords.level(level),
                        div("rows").addEach(ofLevel, topic -> lesson(topic, topics.indexOf(topic) + 1))));
            }
        }
        Node start = div(
                "learn-start",
                Controls.choice(
                        translated(LearnWords.TRACK),
                        Topic.TRACKS,
                        course.track(),
                        LearnWords::track,
                        track -> true,
                        course::choose),
                ahead.isEmpty()
                        ? paragraph("", translated(LearnWords.ALL_LEARNT))
                        : link(
                                "button primary",
                                ahead.get(0).lesson(),
                                learnt > 0 ? LearnWords.carryOn(ahead.get(0).name()) : translated(LearnWords.BEGIN)));
        return Frame.widePage(
                Frame.Section.LEARN,
                Frame.head(translated(LearnWords.TITLE), LearnWords.learnt(learnt, topics.size())),
                when(learnt == 0, () -> paragraph("", translated(LearnWords.INTRO))),
                start,
                levels);
    }

    private static Node level(String name, Node lessons) {
        return element("section", "", heading(2, name), lessons);
    }

    @Override
    public void back() {
        host.up(Place.HOME.route());
    }

    private Node lesson(Topic topic, int number) {
        Node medal = course.isLearnt(topic)
                ? div("learn-medal brass", Icon.CHECK.node())
                : div("learn-medal", text(String.valueOf(number)));
        return entry(topic.lesson(), medal, topic.name(), TechniqueWords.description(topic.technique(), topic.game()))
                .add(LearnNodes.dots(course.solved(topic)));
    }

    private static Node entry(Route route, Node medal, String name, String about) {
        return link(
                "learn-entry", route, medal.silent(), div("learn-about", element("b", "", name), span("quiet", about)));
    }
}
