package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Course;
import brassatlas.app.Host;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.Stop;
import brassatlas.app.learn.Exercise;
import brassatlas.drawing.BoardView;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.BoardWords;
import brassatlas.text.HomeWords;
import brassatlas.text.LearnWords;
import brassatlas.text.PathWords;
import brassatlas.text.PuzzleWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.dom.Node;
import brassatlas.web.play.PadNodes;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;

/** The frame of every lesson and drill: the play screen's own layout, board and pad. */
abstract class ExerciseScreen implements Screen {
    /** A longer name needs smaller type to fit a phone's bar. */
    private static final int SHORT_NAME = 26;

    final Host host;
    final Signs signs;
    private final Exercise exercise;
    private final PadNodes pad;

    ExerciseScreen(Services services, Exercise exercise) {
        this.exercise = exercise;
        host = services.host();
        signs = services.settings().signs();
        pad = new PadNodes(host, exercise::run);
    }

    @Override
    public String title() {
        return signs.applyTo(exercise.stop().name());
    }

    @Override
    public void back() {
        leaveScreen();
    }

    @Override
    public boolean onKey(Key key) {
        boolean used = exercise.key(key, BoardNodes.hasFocus());
        if (used && key.direction().isPresent()) {
            BoardNodes.focusCursor();
        }
        return used;
    }

    @Override
    public boolean onController(ControllerButton button) {
        return exercise.controller(button, BoardNodes.hasFocus());
    }

    /** The screen without a board, while one is sought. */
    Node waitingFor(Node notice) {
        return element("main", classes(), div("play-layout", bar(), div("learn-wait", notice)))
                .key("wait");
    }

    /** {@code tools} stand over the pad, and both go when the exercise is over. */
    Node around(String layoutClasses, Node panel, Node tools) {
        Puzzle puzzle = exercise.bare();
        BoardView view = exercise.view();
        BoardNodes.Input input = new BoardNodes.Input(
                BoardWords.boardName(exercise.stop().game(), puzzle.size()),
                exercise.isOver() ? "solved" : "playing",
                exercise.cursor(),
                exercise::focus);
        Node layout = div(
                PadNodes.layoutClasses(puzzle.size()) + " in-play " + layoutClasses,
                bar(),
                div(
                        "stage",
                        BoardNodes.grid(
                                view,
                                input,
                                cell -> BoardWords.cellClues(puzzle.size(), exercise.cluesAt(cell), cell))),
                panel,
                when(
                        !exercise.isOver(),
                        () -> div(
                                exercise.crossesOut() ? "play-controls learn-crossing" : "play-controls",
                                tools,
                                pad.withoutEraser(puzzle, exercise.inputState(), digit -> left(view, digit)))));
        return BoardPointers.listen(element("main", classes(), layout).key("board"), puzzle.size(), exercise::pointer);
    }

    Node unsaved() {
        return when(exercise.isUnsaved(), () -> Pages.alert(translated(LearnWords.NOT_SAVED)));
    }

    /** Adds the buttons that follow an exercise, in this size. The main one leads on where the path does. */
    Node waysOn(Node row, String size) {
        Next onwards = exercise.onwards().orElse(null);
        Node another = button(
                "button " + size + (onwards == null ? " primary" : ""),
                exercise::next,
                translated(LearnWords.NEXT_DRILL));
        if (onwards == null) {
            return row.add(another.focusOnArrival());
        }
        String label = translated(
                onwards instanceof Next.Drills && !exercise.isDrill() ? LearnWords.PRACTISE : HomeWords.CONTINUE);
        return row.add(
                exercise.isDrill() ? another : nothing(),
                button("button primary " + size, exercise::goOn, label)
                        .key("onwards")
                        .focusOnArrival());
    }

    private void leaveScreen() {
        boolean opensThePath = Stop.path(exercise.stop().game()).indexOf(exercise.stop()) == 0;
        host.back((opensThePath ? Place.HOME : Place.LEARN).route());
    }

    private String classes() {
        return title().length() > SHORT_NAME ? "play exercise learn-long-name" : "play exercise";
    }

    private Node bar() {
        if (!exercise.isDrill()) {
            return Pages.header(
                    title(),
                    PathWords.joined(PuzzleWords.game(exercise.stop().game()), translated(PathWords.LESSON)),
                    this::leaveScreen,
                    when(
                            !exercise.isOver(),
                            () -> button("button plain", exercise::goOn, translated(LearnWords.SKIP))));
        }
        Node dots = element("span", "learn-dots").silent();
        for (int dot = 0; dot < Course.DRILLS_TO_LEARN; dot++) {
            dots.add(span(dot < exercise.solved() ? "learn-dot filled" : "learn-dot", ""));
        }
        Route lesson = new Next.Lesson(exercise.stop()).route();
        return Pages.header(
                title(),
                element("p", "subtitle", dots, text(LearnWords.progress(exercise.solved(), Course.DRILLS_TO_LEARN))),
                this::leaveScreen,
                Controls.iconButton(Icon.BOOK, translated(PathWords.LESSON), () -> host.redirect(lesson)));
    }

    private static int left(BoardView view, int digit) {
        int left = view.size();
        for (int cell = 0; cell < view.size() * view.size(); cell++) {
            left -= view.cell(cell).digit() == digit ? 1 : 0;
        }
        return left;
    }
}
