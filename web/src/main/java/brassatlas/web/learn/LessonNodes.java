package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.learn.Lesson;
import brassatlas.app.learn.Topic;
import brassatlas.app.learn.Walkthrough;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Signs;
import brassatlas.text.LearnWords;
import brassatlas.text.LessonWords;
import brassatlas.text.ShellWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.ExplanationNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Pages;

/** A lesson's page: the idea, a worked example, and the way to its drills. */
record LessonNodes(Host host, Topic topic, Lesson lesson, Signs signs) {
    Node view(int solved, Runnable back, Runnable practise) {
        Technique technique = topic.technique();
        Node idea = div("stack learn-idea")
                .addEach(LessonWords.idea(technique, topic.game()), words -> paragraph("", signs.applyTo(words)));
        Node tip = element(
                "section",
                "learn-tip",
                heading(2, translated(LearnWords.HOW_TO_SPOT)),
                paragraph("", signs.applyTo(LessonWords.tip(technique, topic.game()))));
        Node next = div(
                "stack learn-next",
                button("button primary", practise, span("", translated(LearnWords.PRACTISE)), LearnNodes.dots(solved)),
                div(
                        "learn-links",
                        link("button", Place.LEARN.route(), translated(LearnWords.ALL_LESSONS)),
                        when(
                                topic.next().isPresent(),
                                () -> button(
                                        "button",
                                        () -> host.redirect(
                                                topic.next().orElseThrow().lesson()),
                                        translated(LearnWords.NEXT_LESSON)))));
        return Frame.widePage(
                        Frame.Section.LEARN,
                        Frame.head(back, topic.name(), LearnWords.place(technique, topic.game())),
                        div("learn-lesson", idea, example(), tip, next))
                .key("lesson");
    }

    private Node example() {
        Lesson.Example example = lesson.example().orElse(null);
        Node section = element("section", example == null ? "learn-example absent-example" : "learn-example")
                .named(translated(LearnWords.EXAMPLE));
        if (example == null) {
            return section.add(
                    lesson.hasFailed()
                            ? Pages.emptyState(
                                    Pages.alert(translated(LearnWords.NO_DRILL)),
                                    button("button", lesson::load, translated(ShellWords.TRY_AGAIN)))
                            : Pages.waiting(translated(LearnWords.SEEKING)));
        }
        Walkthrough steps = example.steps();
        return section.add(
                div("learn-figure", BoardNodes.still(example.view(), translated(LearnWords.EXAMPLE_BOARD))),
                div(
                        "learn-caption",
                        div("learn-caption-head", heading(2, translated(LearnWords.EXAMPLE)), LearnNodes.pager(steps)),
                        new ExplanationNodes(steps.step(), signs).view()));
    }
}
