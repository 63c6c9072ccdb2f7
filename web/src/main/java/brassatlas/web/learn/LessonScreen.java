package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Services;
import brassatlas.app.learn.Lesson;
import brassatlas.text.HelpWords;
import brassatlas.text.RuleLessonWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;

/** A guided board, with its guide in the place of panel and tools. */
final class LessonScreen extends ExerciseScreen {
    private final Lesson lesson;

    LessonScreen(Services services, Lesson lesson) {
        super(services, lesson);
        this.lesson = lesson;
    }

    @Override
    public Node view() {
        if (lesson.isOver()) {
            return around("guided", ending(), nothing());
        }
        String cue = lesson.asksForCell() ? "board" : String.valueOf(lesson.askedDigit());
        return around("guided cue-" + cue, guide(), nothing());
    }

    private Node guide() {
        Node words = div(
                "panel-text",
                paragraph("", lesson.reason()),
                element("p", "guide-next", span("guide-miss", lesson.correction()), text(" " + lesson.instruction())));
        return element(
                        "section",
                        "panel",
                        when(!lesson.isDrill(), this::progress),
                        words.afterDraw(Dom::makeReachableIfScrolling))
                .named(translated(RuleLessonWords.GUIDE));
    }

    private Node progress() {
        Node progress =
                div("guide-progress").role("img").named(HelpWords.position(lesson.stepsDone(), lesson.stepCount()));
        for (int step = 0; step < lesson.stepCount(); step++) {
            progress.add(span(step <= lesson.stepsDone() ? "reached" : "", ""));
        }
        return progress;
    }

    private Node ending() {
        return div(
                "guide-ending",
                heading(2, lesson.verdict()),
                when(lesson.isUncounted(), () -> paragraph("quiet", translated(RuleLessonWords.NOT_COUNTED))),
                unsaved(),
                when(!lesson.tip().isEmpty(), () -> paragraph("", lesson.tip())),
                waysOn(div("actions"), "large"));
    }
}
