package brassatlas.web.worksheet;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.puzzle.Grid;
import brassatlas.screen.Host;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.worksheet.SetViewer;
import brassatlas.screen.worksheet.Sheet;
import brassatlas.text.HomeWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;

/** Draws a {@link SetViewer}: its pages as they will print, or its answers. */
final class SetScreen implements Screen {
    private final Host host;
    private final SetViewer viewer;

    SetScreen(Services services, String detail) {
        host = services.host();
        viewer = new SetViewer(services, detail);
    }

    @Override
    public String title() {
        return translated(HomeWords.WORKSHEETS);
    }

    @Override
    public Node view() {
        if (!viewer.refusal().isEmpty()) {
            return Pages.failure(title(), viewer.refusal(), this::back, another());
        }
        int count = viewer.puzzleCount();
        Node header = Pages.header(
                title(), WorksheetWords.extent(count, viewer.style().pageCount(count)), this::back);
        if (viewer.isChecking()) {
            int checked = viewer.exercises().size();
            Node progress = SetProgress.of(WorksheetWords.checking(checked, count), checked, count);
            return element(
                    "main",
                    "page wide",
                    header,
                    div("stack waiting", progress, button("button", this::back, translated(ShellWords.CANCEL))));
        }
        List<Grid> answers = viewer.shownAnswers();
        Node sheets =
                div(answers.isEmpty() ? "printout previewed" : "printout").addEach(viewer.sheets(), SheetNodes::of);
        return element(
                "main",
                "page wide set prints",
                header,
                tools(),
                sheets,
                when(!answers.isEmpty(), () -> answers(answers)));
    }

    @Override
    public void back() {
        host.back(Place.WORKSHEETS.route());
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.PRINTING || event == PageEvent.PRINTED) {
            viewer.setPrinting(event == PageEvent.PRINTING);
        }
    }

    @Override
    public void leave() {
        viewer.leave();
    }

    private Node tools() {
        return div(
                "stack set-tools",
                div(
                        "card stack",
                        div(
                                "set-pair",
                                Controls.labelled(
                                        "button primary", Icon.PRINT, translated(WorksheetWords.PRINT), Dom::print),
                                Controls.labelled(
                                        "button", Icon.SHARE, translated(WorksheetWords.SHARE), viewer::share)),
                        paragraph("quiet", translated(WorksheetWords.PRINT_ADVICE)),
                        Controls.toggle(
                                translated(WorksheetWords.SHOW_ANSWERS),
                                viewer.areAnswersWanted(),
                                viewer::wantAnswers),
                        div(
                                "set-pair",
                                Controls.labelled(
                                        "button",
                                        Icon.DOWNLOAD,
                                        translated(WorksheetWords.DOWNLOAD),
                                        viewer::downloadAnswers),
                                another())),
                when(
                        !viewer.areAnswersWanted(),
                        () -> StyleControls.of(viewer.style(), viewer.largestSize(), viewer::restyle)));
    }

    private static Node another() {
        return link("button", Place.WORKSHEETS.route(), translated(WorksheetWords.ANOTHER));
    }

    private Node answers(List<Grid> answers) {
        boolean slash = viewer.style().slash();
        return cached(
                slash,
                () -> element(
                        "section",
                        "stack set-answers",
                        heading(2, translated(WorksheetWords.ANSWERS)),
                        paragraph("quiet", translated(WorksheetWords.ANSWERS_STAY)),
                        div("set-answer-list")
                                .addEach(
                                        viewer.exercises(),
                                        exercise -> answer(exercise, answers.get(exercise.number() - 1), slash))));
    }

    private static Node answer(Sheet.Exercise exercise, Grid answer, boolean slash) {
        Node play = link("button small", Route.play(exercise.puzzle()), translated(WorksheetWords.PLAY))
                .named(translated(WorksheetWords.PLAY) + " " + WorksheetWords.described(exercise));
        return div(
                "card stack",
                div("actions", element("h3", "spread", WorksheetWords.puzzle(exercise)), play),
                BoardNodes.still(
                        SheetNodes.boardView(exercise, slash).entries(answer),
                        WorksheetWords.spokenAnswer(exercise, answer)));
    }
}
