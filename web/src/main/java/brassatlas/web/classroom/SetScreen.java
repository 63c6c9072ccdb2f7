package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.classroom.Presentation;
import brassatlas.app.classroom.SetDesk;
import brassatlas.app.classroom.SetViewer;
import brassatlas.app.classroom.Sheet;
import brassatlas.input.Key;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Signs;
import brassatlas.store.SaveStatus;
import brassatlas.text.ClassWords;
import brassatlas.text.HomeWords;
import brassatlas.text.SaveWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a {@link SetDesk}: its pages as they will print, its answers, its pupil link or its slides. */
final class SetScreen implements Screen {
    /** A term's set has hundreds of pages, which are drawn only on request and for the printer. */
    private static final int PAGES_AT_FIRST = 12;

    private final SetDesk desk;
    private final SetViewer viewer;
    private final StyleControls styleControls;
    private final ProjectorNodes projector;
    private @Nullable PresentationNodes slides;
    private boolean showsAll;

    SetScreen(SetDesk desk) {
        this.desk = desk;
        viewer = desk.viewer();
        styleControls = new StyleControls(viewer);
        projector = new ProjectorNodes(desk);
    }

    @Override
    public String title() {
        return translated(HomeWords.WORKSHEETS);
    }

    @Override
    public Node view() {
        if (!viewer.refusal().isEmpty()) {
            return Pages.failure(
                    title(),
                    viewer.refusal(),
                    this::back,
                    link("button", Place.WORKSHEETS.route(), translated(WorksheetWords.ANOTHER)));
        }
        // The printer gets the clean pages, and never a slide with its digits.
        Presentation presentation = desk.presentation().orElse(null);
        if (presentation != null && !viewer.isPrinting()) {
            slides = slides == null ? new PresentationNodes(presentation, desk::back) : slides;
            return slides.view();
        }
        if (viewer.isChecking()) {
            int count = viewer.puzzleCount();
            int checked = viewer.checkedCount();
            Node progress = SetProgress.of(WorksheetWords.checking(checked, count), checked, count);
            return Frame.page(
                    Frame.Section.MAKE,
                    head(count, viewer.pageCount()),
                    div("stack waiting", progress, button("button", this::back, translated(ShellWords.CANCEL))));
        }
        return Frame.around(
                Frame.Section.MAKE,
                "wide set",
                head(desk.exercises().size(), desk.sheets().size()),
                div("frame-body", tools(), pages()),
                when(desk.view() == SetDesk.View.PUPIL_LINK, projector::dialog));
    }

    @Override
    public void back() {
        desk.back();
    }

    @Override
    public boolean onKey(Key key) {
        return desk.presentation().map(presentation -> presentation.key(key)).orElse(false);
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.PRINTING || event == PageEvent.PRINTED) {
            viewer.setPrinting(event == PageEvent.PRINTING);
        }
    }

    @Override
    public void leave() {
        desk.leave();
    }

    private Node head(int puzzles, int pages) {
        return Frame.head(this::back, title(), WorksheetWords.extent(puzzles, pages));
    }

    private Node tools() {
        Node actions = div(
                "set-actions",
                Controls.labelled("button primary large", Icon.PRINT, translated(WorksheetWords.PRINT), Dom::print),
                Controls.labelled(
                        "button",
                        Icon.GRID,
                        translated(ClassWords.PUPIL_LINK),
                        () -> desk.open(SetDesk.View.PUPIL_LINK)),
                Controls.labelled(
                        "button", Icon.PLAY, translated(ClassWords.PRESENT), () -> desk.open(SetDesk.View.PRESENTING)),
                Controls.labelled("button", Icon.DOWNLOAD, translated(ClassWords.KEY), desk::downloadKey));
        return div(
                "stack set-tools",
                when(viewer.status() != SaveStatus.SAVED, () -> Pages.alert(SaveWords.notSaved(viewer.status()))),
                WeekList.of(desk, SetDesk.ALL_WEEKS),
                actions,
                styleControls.view(),
                Controls.toggle(
                        translated(WorksheetWords.SHOW_ANSWERS), viewer.areAnswersWanted(), viewer::wantAnswers),
                paragraph("quiet", translated(WorksheetWords.PRINT_ADVICE)),
                Controls.labelled("button plain", Icon.SHARE, translated(ClassWords.TEACHER_LINK), viewer::share));
    }

    private Node pages() {
        List<Sheet> all = desk.sheets();
        List<Sheet> shown =
                showsAll || viewer.isPrinting() ? all : all.subList(0, Math.min(all.size(), PAGES_AT_FIRST));
        List<Grid> answers = viewer.shownAnswers();
        return div(
                "stack set-pages",
                div(answers.isEmpty() ? "printout previewed" : "printout").addEach(shown, SheetNodes::of),
                when(!answers.isEmpty(), () -> answers(shown, answers)),
                when(
                        shown.size() < all.size(),
                        () -> button(
                                "button", () -> showsAll = true, ClassWords.morePages(all.size() - shown.size()))));
    }

    private Node answers(List<Sheet> sheets, List<Grid> answers) {
        Signs signs = viewer.style().signs();
        Node list = div("set-answer-list");
        for (Sheet sheet : sheets) {
            list.addEach(
                    sheet.exercises(),
                    exercise -> cached(
                            List.of(exercise, signs),
                            () -> answer(exercise, answers.get(exercise.number() - 1), signs)));
        }
        return element(
                "section",
                "stack set-answers",
                heading(2, translated(WorksheetWords.ANSWERS)),
                paragraph("quiet", translated(WorksheetWords.ANSWERS_STAY)),
                list);
    }

    private static Node answer(Sheet.Exercise exercise, Grid answer, Signs signs) {
        return div(
                "captioned",
                link("", Route.play(exercise.puzzle()), WorksheetWords.puzzle(exercise.number())),
                BoardNodes.still(
                        SheetNodes.boardView(exercise.puzzle(), signs).entries(answer), exercise.spokenAnswer(answer)));
    }
}
