package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Course;
import brassatlas.app.Host;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Walkthrough;
import brassatlas.app.learn.DrillBoard;
import brassatlas.app.learn.Drills;
import brassatlas.app.learn.Topic;
import brassatlas.input.Pointer;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.BoardWords;
import brassatlas.text.HomeWords;
import brassatlas.text.LearnWords;
import brassatlas.text.LessonWords;
import brassatlas.text.PathWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.ShellWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.board.ExplanationNodes;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import brassatlas.web.play.PadNodes;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;

/** A drill or a technique's lesson, laid out as the play screen is: the board, a panel, and the tools and pad. */
record DrillNodes(Host host, Topic topic, Drills drills, Signs signs) {
    /** A longer name needs smaller type to fit a phone's bar. */
    private static final int SHORT_NAME = 26;

    static void focusPad() {
        DomElement key = Dom.root().querySelector(".pad [aria-disabled=false]");
        if (key != null) {
            key.focus();
        }
    }

    Node view() {
        Node bar = bar();
        String classes = topic.name().length() > SHORT_NAME ? "play learn-drill learn-long-name" : "play learn-drill";
        DrillBoard board = drills.board().orElse(null);
        if (board == null) {
            Node wait = drills.stage() == Drills.Stage.FAILED
                    ? Pages.emptyState(
                            Pages.alert(translated(LearnWords.NO_DRILL)),
                            button("button primary", drills::next, translated(ShellWords.TRY_AGAIN))
                                    .focusOnArrival())
                    : Pages.waiting(translated(LearnWords.SEEKING));
            return element("main", classes, div("play-layout", bar, div("learn-wait", wait)))
                    .key("wait");
        }
        int size = board.puzzle().size();
        Node layout = div(
                PadNodes.layoutClasses(size) + " in-play",
                bar,
                stage(board),
                panel(),
                when(
                        !drills.isOver() && drills.stage() != Drills.Stage.TEACHING,
                        () -> div("play-controls", when(!drills.isLesson(), this::tools), pad(board))));
        Node main = element("main", classes, layout).key("drill");
        return BoardPointers.listen(main, size, pointer -> {
            if (pointer.phase() == Pointer.Phase.DOWN && pointer.at().isOnBoard(size)) {
                drills.select(pointer.at().cell(size));
            }
        });
    }

    private Node bar() {
        Runnable back = () -> host.back(Place.LEARN.route());
        if (drills.isLesson()) {
            String subtitle = PathWords.joined(PuzzleWords.game(topic.game()), translated(PathWords.LESSON));
            return Pages.header(
                    topic.name(),
                    subtitle,
                    back,
                    button("button plain", () -> host.redirect(topic.drills()), translated(LearnWords.SKIP)));
        }
        Node subtitle = element(
                "p",
                "subtitle",
                LearnNodes.dots(drills.solved()).silent(),
                text(LearnWords.progress(drills.solved(), Course.DRILLS_TO_LEARN)));
        Route lesson = Route.lesson(topic.technique(), topic.game());
        return Pages.header(
                topic.name(),
                subtitle,
                back,
                Controls.iconButton(Icon.BOOK, translated(PathWords.LESSON), () -> host.redirect(lesson)));
    }

    private Node stage(DrillBoard board) {
        Puzzle puzzle = board.puzzle();
        BoardNodes.Input input = new BoardNodes.Input(
                BoardWords.boardName(puzzle), drills.isOver() ? "solved" : "playing", drills.cursor(), drills::select);
        return div("stage", BoardNodes.grid(drills.view(board), input, cell -> BoardWords.cellClues(puzzle, cell)));
    }

    private Node panel() {
        Drills.Stage stage = drills.stage();
        boolean trying = stage == Drills.Stage.TRYING;
        Walkthrough steps = trying ? null : drills.steps().orElse(null);
        String tone = switch (stage) {
            case SOLVED -> " learn-right";
            case MISSED -> " learn-missed";
            case TEACHING -> " learn-teaching";
            default -> "";
        };
        String aside =
                !drills.notice().isEmpty() ? drills.notice() : steps == null ? LearnWords.modeHelp(drills.mode()) : "";
        Node text = div(
                "panel-text",
                when(
                        stage != Drills.Stage.TEACHING,
                        () -> paragraph("panel-title", stage.heading(drills.isJustLearnt()))),
                steps == null
                        ? paragraph(
                                "",
                                trying
                                        ? translated(LearnWords.NOW_YOU)
                                        : LessonWords.task(topic.technique(), topic.game()))
                        : new ExplanationNodes(steps, signs).view(),
                when(!aside.isEmpty(), () -> paragraph("quiet", aside)));
        return element(
                        "section",
                        "panel" + tone,
                        when(drills.isUnsaved(), () -> Pages.alert(translated(LearnWords.NOT_SAVED))),
                        text.afterDraw(Dom::makeReachableIfScrolling),
                        steps == null ? nothing() : actions(steps))
                .named(translated(LearnWords.DRILL));
    }

    private Node actions(Walkthrough steps) {
        boolean teaching = drills.stage() == Drills.Stage.TEACHING;
        Node actions =
                div("actions", teaching ? LearnNodes.backPager(steps) : LearnNodes.pager(steps), span("spread", ""));
        if (teaching) {
            return actions.add(button("button small primary", drills::readOn, translated(HomeWords.CONTINUE))
                    .focusOnArrival());
        }
        if (!drills.isOver()) {
            return when(steps.count() > 1, () -> actions);
        }
        Next onwards = drills.onwards().orElse(null);
        if (onwards == null) {
            return actions.add(button("button small primary", drills::next, translated(LearnWords.NEXT_DRILL))
                    .focusOnArrival());
        }
        String label = translated(drills.isLesson() ? LearnWords.PRACTISE : HomeWords.CONTINUE);
        return actions.add(
                when(!drills.isLesson(), () -> button("button small", drills::next, translated(LearnWords.NEXT_DRILL))),
                button("button small primary", () -> host.redirect(onwards.route()), label)
                        .key("onwards")
                        .focusOnArrival());
    }

    private Node tools() {
        return div(
                        "tools",
                        mode(Icon.ERASE, Hint.Kind.REMOVE_NOTE),
                        mode(Icon.GRID, Hint.Kind.ENTER_DIGIT),
                        Controls.labelled(
                                "tool",
                                Icon.HINT,
                                drills.hasPointed() ? translated(LearnWords.SHOW_ME) : translated(PlayWords.HINT),
                                drills::hint),
                        Controls.labelled("tool", Icon.FORWARD, translated(LearnWords.SKIP), drills::next))
                .role("group")
                .named(translated(PlayWords.TOOLS));
    }

    private Node mode(Icon icon, Hint.Kind mode) {
        return Controls.labelled("tool", icon, LearnWords.mode(mode), () -> drills.setMode(mode))
                .state("aria-pressed", drills.mode() == mode);
    }

    /** Only the candidates of the cursor's cell are lit. */
    private Node pad(DrillBoard board) {
        int size = board.puzzle().size();
        int usable = board.notes(drills.cursor());
        return div(drills.mode() == Hint.Kind.REMOVE_NOTE ? "pad learn-crossing" : "pad")
                .role("group")
                .named(translated(PlayWords.PAD))
                .attr("style", "--keys:" + size + ";--half:" + (size + 1) / 2)
                .addEach(
                        Digits.list(Digits.upTo(size)),
                        digit -> button("button", () -> drills.play(digit), element("b", "", String.valueOf((int)
                                        digit)))
                                .state("aria-disabled", !Digits.contains(usable, digit)));
    }
}
