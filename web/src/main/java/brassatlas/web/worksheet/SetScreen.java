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

import brassatlas.input.Key;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Signs;
import brassatlas.save.SaveStatus;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.worksheet.AnswerKey;
import brassatlas.screen.worksheet.Presentation;
import brassatlas.screen.worksheet.SetViewer;
import brassatlas.screen.worksheet.Sheet;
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

/** Draws a {@link SetViewer}: its pages as they will print, or its answers. */
final class SetScreen implements Screen {
    /** A term's set has hundreds of pages, which are drawn only on request and for the printer. */
    private static final int PAGES_AT_FIRST = 12;

    private final Services services;
    private final SetViewer viewer;
    private final StyleControls styleControls;
    private final ProjectorNodes projector;
    private @Nullable PresentationNodes slides;
    private boolean projecting;
    private boolean showsAll;

    SetScreen(Services services, SetViewer viewer) {
        this.services = services;
        this.viewer = viewer;
        styleControls = new StyleControls(viewer);
        projector = new ProjectorNodes(viewer);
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
        if (slides != null && !viewer.isPrinting()) {
            return slides.view();
        }
        int count = viewer.puzzleCount();
        Node head = Frame.head(this::back, title(), WorksheetWords.extent(count, viewer.pageCount()));
        if (viewer.isChecking()) {
            int checked = viewer.checkedCount();
            Node progress = SetProgress.of(WorksheetWords.checking(checked, count), checked, count);
            return Frame.page(
                    Frame.Section.MAKE,
                    head,
                    div("stack waiting", progress, button("button", this::back, translated(ShellWords.CANCEL))));
        }
        return Frame.around(
                Frame.Section.MAKE,
                "wide set",
                head,
                div("frame-body", tools(), pages()),
                when(projecting, () -> projector.dialog(() -> projecting = false)));
    }

    @Override
    public void back() {
        if (slides != null) {
            stopPresenting();
        } else {
            services.host().back(Place.WORKSHEETS.route());
        }
    }

    @Override
    public boolean onKey(Key key) {
        return slides != null && slides.presentation().key(key);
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
        stopPresenting();
    }

    private void downloadKey() {
        services.host().download(AnswerKey.of(viewer.title(), viewer.sheets(), viewer.answers()));
    }

    private void present() {
        slides = new PresentationNodes(
                new Presentation(services, viewer.exercises(), viewer.style().signs()), this::stopPresenting);
    }

    private void stopPresenting() {
        if (slides != null) {
            slides.presentation().leave();
        }
        slides = null;
    }

    private Node tools() {
        Node actions = div(
                "set-actions",
                Controls.labelled("button primary large", Icon.PRINT, translated(WorksheetWords.PRINT), Dom::print),
                Controls.labelled("button", Icon.GRID, translated(ClassWords.PUPIL_LINK), () -> projecting = true),
                Controls.labelled("button", Icon.PLAY, translated(ClassWords.PRESENT), this::present),
                Controls.labelled("button", Icon.DOWNLOAD, translated(ClassWords.KEY), this::downloadKey));
        return div(
                "stack set-tools",
                when(viewer.status() != SaveStatus.SAVED, () -> Pages.alert(SaveWords.notSaved(viewer.status()))),
                actions,
                styleControls.view(),
                Controls.toggle(
                        translated(WorksheetWords.SHOW_ANSWERS), viewer.areAnswersWanted(), viewer::wantAnswers),
                paragraph("quiet", translated(WorksheetWords.PRINT_ADVICE)),
                Controls.labelled("button plain", Icon.SHARE, translated(ClassWords.TEACHER_LINK), viewer::share));
    }

    private Node pages() {
        List<Sheet> all = viewer.sheets();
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
