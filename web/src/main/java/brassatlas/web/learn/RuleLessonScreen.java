package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Services;
import brassatlas.app.Stop;
import brassatlas.app.learn.RuleLesson;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.BoardWords;
import brassatlas.text.PathWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RuleLessonWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.dom.Node;
import brassatlas.web.play.PadNodes;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Pages;

/** The play screen's own board and pad, with a guide in the place of panel and tools. */
final class RuleLessonScreen implements Screen {
    private final Host host;
    private final RuleLesson lesson;
    private final PadNodes pad;

    RuleLessonScreen(Services services, Stop stop) {
        host = services.host();
        lesson = new RuleLesson(services, stop);
        pad = new PadNodes(host, lesson::run);
    }

    @Override
    public String title() {
        return lesson.stop().name();
    }

    @Override
    public Node view() {
        Puzzle puzzle = lesson.board().puzzle();
        boolean solved = lesson.isSolved();
        Node skip = when(!solved, () -> button("button plain", lesson::goOn, translated(RuleLessonWords.SKIP)));
        Node layout = div(
                "play-layout in-play first-game cue-" + (solved ? 0 : lesson.askedDigit()),
                Pages.header(
                        title(),
                        PathWords.joined(PuzzleWords.game(lesson.stop().game()), translated(PathWords.LESSON)),
                        this::back,
                        skip),
                stage(puzzle),
                solved ? ending() : guide(),
                when(!solved, () -> div("play-controls", pad.withoutEraser(puzzle, lesson.inputState(), this::left))));
        return BoardPointers.listen(element("main", "play", layout), puzzle.size(), lesson::pointer)
                .on("mousedown", BoardNodes::leaveFocusOnBoard);
    }

    @Override
    public void back() {
        host.back(Place.HOME.route());
    }

    @Override
    public boolean onKey(Key key) {
        boolean used = lesson.key(key, BoardNodes.hasFocus());
        if (used && key.direction().isPresent()) {
            BoardNodes.focusCursor();
        }
        return used;
    }

    @Override
    public boolean onController(ControllerButton button) {
        return lesson.controller(button, BoardNodes.hasFocus());
    }

    private int left(int digit) {
        return lesson.board().size() - lesson.board().digits().count(digit);
    }

    private Node stage(Puzzle puzzle) {
        BoardNodes.Input input = new BoardNodes.Input(
                BoardWords.boardName(puzzle),
                lesson.isSolved() ? "solved" : "playing",
                lesson.inputState().cursor(),
                lesson::focus);
        return div(
                "stage",
                BoardNodes.grid(lesson.view(), input, cell -> BoardWords.cellClues(puzzle, cell)),
                when(lesson.isSolved(), () -> div("flourish")));
    }

    private Node guide() {
        Node progress = div("first-progress")
                .role("img")
                .named(RuleLessonWords.progress(lesson.stepsDone() + 1, lesson.stepCount()));
        for (int step = 0; step < lesson.stepCount(); step++) {
            progress.add(span(step <= lesson.stepsDone() ? "reached" : "", ""));
        }
        Node words = div(
                        "panel-text",
                        paragraph("", lesson.reason()),
                        element(
                                "p",
                                "first-next",
                                span("first-miss", lesson.correction()),
                                text(" " + lesson.instruction())))
                .attr("aria-live", "polite");
        return element("section", "panel", progress, words).named(translated(RuleLessonWords.GUIDE));
    }

    private Node ending() {
        return div(
                "first-ending",
                heading(2, translated(RuleLessonWords.SOLVED)),
                button("button primary large", lesson::goOn, label()).focusOnArrival());
    }

    /** At the end of a path there is no board that a new one could be like. */
    private String label() {
        return lesson.next() instanceof Next.Step step ? step.label() : translated(PathWords.FIRST_BOARD);
    }
}
