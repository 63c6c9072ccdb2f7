package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Route;
import brassatlas.app.classroom.PupilSet;
import brassatlas.drawing.Picture;
import brassatlas.text.ClassWords;
import brassatlas.text.FinishWords;
import brassatlas.text.OpeningWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;
import java.util.Optional;

/** Draws a {@link PupilSet}: the choice of a sheet, or its puzzles with how far each has come. */
record PupilScreen(Host host, PupilSet set) implements Screen {
    @Override
    public String title() {
        return translated(ClassWords.YOUR_PUZZLES);
    }

    @Override
    public Node view() {
        if (!set.refusal().isEmpty()) {
            return Pages.failure(
                    title(), set.refusal(), this::back, when(set.canTryAgain(), () -> Controls.tryAgain(set::load)));
        }
        if (set.isBusy()) {
            return Pages.waitingPage(title(), translated(OpeningWords.DEALING));
        }
        List<Route> sheets = set.sheets();
        if (!sheets.isEmpty()) {
            return page(
                    translated(ClassWords.WHICH_SHEET),
                    div("number-buttons pupil-sheets")
                            .addEach(
                                    sheets, sheet -> link("button", sheet, String.valueOf(sheets.indexOf(sheet) + 1))));
        }
        List<PupilSet.Task> left = set.unfinished();
        Optional<Route> choice = set.sheetChoice();
        return page(
                WorksheetWords.facts(List.of(
                        choice.isEmpty() ? "" : WorksheetWords.sheet(set.sheet()),
                        ClassWords.finished(
                                set.tasks().size() - left.size(), set.tasks().size()))),
                left.isEmpty()
                        ? element("h2", "set-note", translated(ClassWords.ALL_DONE))
                        : button(
                                "button primary large",
                                () -> host.go(left.get(0).route()),
                                translated(ClassWords.CARRY_ON)),
                div("pupil-tasks").addEach(set.tasks(), task -> cached(task, () -> task(task))),
                when(choice, route -> link("button plain", route, translated(ClassWords.OTHER_SHEET))));
    }

    @Override
    public void leave() {
        set.leave();
    }

    /** Without the bar of sections, so that a class stays with its work. */
    private Node page(String subtitle, Node... content) {
        return element("main", "frame pupil", Frame.head(this::back, title(), subtitle), div("frame-body", content));
    }

    private Node task(PupilSet.Task task) {
        boolean finished = task.progress().isFinished();
        return button(
                "",
                () -> host.go(task.route()),
                BoardNodes.still(Picture.of(task.puzzle(), set.signs()).view(), ""),
                span("", task.caption()),
                when(
                        finished,
                        () -> element("span", "pupil-tick brass", Icon.CHECK.node())
                                .role("img")
                                .named(translated(FinishWords.SOLVED))));
    }
}
