package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.classroom.AnswerKey;
import brassatlas.app.classroom.ClassLink;
import brassatlas.app.classroom.PageStyle;
import brassatlas.app.classroom.Presentation;
import brassatlas.app.classroom.SetPresenter;
import brassatlas.app.classroom.Sheet;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Picture;
import brassatlas.input.Key;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Signs;
import brassatlas.store.SaveStatus;
import brassatlas.text.ClassWords;
import brassatlas.text.HomeWords;
import brassatlas.text.SaveWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.PictureDownloads;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Address;
import brassatlas.web.shell.QrCodes;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Draws a {@link SetPresenter}: its pages as they will print, its answers, its pupil link or its slides. */
final class SetScreen implements Screen {
    /** The other pages are drawn only on request and for the printer. */
    private static final int PAGES_AT_FIRST = 12;
    /** How long the key is written before the screen has its turn. */
    private static final int KEY_MILLIS = 20;

    private final Host host;
    private final SetPresenter set;
    private final StyleControls styleControls;
    private @Nullable PresentationNodes slides;
    private @Nullable AnswerKey unwrittenKey;
    private int part;
    private int group;
    private boolean showsAll;
    private boolean showsAnswers;
    private boolean printing;

    SetScreen(Host host, SetPresenter set) {
        this.host = host;
        this.set = set;
        styleControls = new StyleControls(set);
    }

    @Override
    public String title() {
        return translated(HomeWords.WORKSHEETS);
    }

    @Override
    public Node view() {
        if (!set.refusal().isEmpty()) {
            Node another = link("button", Place.WORKSHEETS.route(), translated(WorksheetWords.ANOTHER));
            return Pages.failure(title(), set.refusal(), this::back, another);
        }
        // The printer gets the clean pages, and never a slide with its digits.
        Presentation presentation = set.presentation().orElse(null);
        if (presentation != null && !printing) {
            slides = slides == null ? new PresentationNodes(presentation, set::back) : slides;
            return slides.view();
        }
        if (set.isChecking()) {
            int count = set.puzzleCount();
            int checked = set.checkedCount();
            Node progress = SetProgress.of(WorksheetWords.checking(checked, count), checked, count);
            return Frame.page(
                    Frame.Section.MAKE,
                    head(count, set.pageCount()),
                    div("stack waiting", progress, Controls.cancel(this::back)));
        }
        List<List<Sheet>> parts = set.parts();
        part = part < parts.size() ? part : 0;
        return Frame.around(
                Frame.Section.MAKE,
                "wide set",
                head(set.exercises().size(), set.sheets().size()),
                div("frame-body", tools(parts), pages(parts.get(part))),
                when(set.view() == SetPresenter.View.PUPIL_LINK, this::pupilLink));
    }

    @Override
    public void back() {
        if (!set.presentation().map(Presentation::closeWhy).orElse(false)) {
            set.back();
        }
    }

    @Override
    public boolean onKey(Key key) {
        return set.presentation().map(presentation -> presentation.key(key)).orElse(false);
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.PRINTING || event == PageEvent.PRINTED) {
            printing = event == PageEvent.PRINTING;
            if (printing) {
                freeMemory();
            }
        } else if (event == PageEvent.LANGUAGE_CHANGED && slides != null) {
            // The engine words its hints, so the puzzle starts again.
            set.leave();
            slides = null;
        }
    }

    @Override
    public void leave() {
        set.leave();
    }

    /**
     * Each printing leaves Chromium up to 140 MB of layouts that it frees only when idle. It also frees them before it
     * refuses a request for memory, so this makes one that is far too large.
     */
    @JSBody(script = "try { new ArrayBuffer(Math.pow(2, 34)); } catch (refused) {}")
    private static native void freeMemory();

    private Node head(int puzzles, int pages) {
        return Frame.head(this::back, title(), WorksheetWords.extent(puzzles, pages));
    }

    private Node tools(List<List<Sheet>> parts) {
        Runnable showLink = () -> set.open(SetPresenter.View.PUPIL_LINK);
        Runnable present = () -> set.open(SetPresenter.View.PRESENTING);
        Node actions = div(
                "set-actions",
                Controls.labelled("button primary large", Icon.PRINT, translated(WorksheetWords.PRINT), Dom::print),
                Controls.labelled("button", Icon.GRID, translated(ClassWords.PUPIL_LINK), showLink),
                Controls.labelled("button", Icon.PLAY, translated(ClassWords.PRESENT), present),
                Controls.labelled("button", Icon.DOWNLOAD, translated(ClassWords.KEY), this::downloadKey));
        AnswerKey key = unwrittenKey;
        return div(
                "stack set-tools",
                when(set.status() != SaveStatus.SAVED, () -> Pages.alert(SaveWords.notSaved(set.status()))),
                weekList(SetPresenter.ALL_WEEKS),
                when(parts.size() > 1, () -> partList(parts)),
                actions,
                key == null
                        ? nothing()
                        : SetProgress.of(
                                translated(ClassWords.WRITING_KEY), key.pages().size(), key.pageCount()),
                styleControls.view(),
                Controls.toggle(translated(WorksheetWords.SHOW_ANSWERS), showsAnswers, on -> showsAnswers = on),
                paragraph("quiet", translated(WorksheetWords.PRINT_ADVICE)),
                Controls.labelled("button plain", Icon.SHARE, translated(ClassWords.TEACHER_LINK), set::share));
    }

    private void downloadKey() {
        if (unwrittenKey == null) {
            write(set.key(), null);
        }
    }

    /** The file grows with each turn, since encoding all its megabytes at the end would hold up the screen. */
    private void write(AnswerKey key, @Nullable JSObject soFar) {
        int first = key.pages().size();
        double until = Dom.now() + KEY_MILLIS;
        do {
            key.writePage();
        } while (!key.isWritten() && Dom.now() < until);
        JSObject file = extended(
                soFar, String.join("", key.pages().subList(first, key.pages().size())));
        unwrittenKey = key.isWritten() ? null : key;
        if (key.isWritten()) {
            PictureDownloads.download(file, key.fileName());
        } else {
            host.later(0, () -> write(key, file));
        }
    }

    @JSBody(
            params = {"blob", "text"},
            script = "return new Blob([blob || '', text], {type: 'text/html'});")
    private static native JSObject extended(@Nullable JSObject blob, String text);

    /** {@code first} is 1, or {@link SetPresenter#ALL_WEEKS} to offer them all at once. */
    private Node weekList(int first) {
        IntFunction<String> name =
                week -> week == SetPresenter.ALL_WEEKS ? translated(ClassWords.ALL_WEEKS) : WorksheetWords.week(week);
        IntConsumer choose = week -> {
            part = 0;
            set.chooseWeek(week);
        };
        return when(
                set.weekCount() > 1,
                () -> list(first, set.weekCount(), set.week(), name, choose).named(translated(ClassWords.WEEK)));
    }

    private Node partList(List<List<Sheet>> parts) {
        IntFunction<String> name = index -> {
            int first = parts.get(index).get(0).number();
            return WorksheetWords.pages(first, first + parts.get(index).size() - 1);
        };
        Node list = list(0, parts.size() - 1, part, name, index -> part = index).named(translated(ClassWords.PART));
        return div("captioned", list, paragraph("quiet", translated(ClassWords.PARTS_NOTE)));
    }

    private static Node list(int first, int last, int chosen, IntFunction<String> name, IntConsumer choose) {
        Node list = element("select", "field")
                .on(
                        "change",
                        event ->
                                choose.accept(Integer.parseInt(event.getTarget().getValue())));
        for (int value = first; value <= last; value++) {
            list.add(element("option", "", name.apply(value))
                    .attr("value", value)
                    .flag("selected", value == chosen));
        }
        // An option that was once picked no longer follows its attribute, so another run of options starts afresh.
        return list.key(name.apply(first) + last);
    }

    /** While the browser prints, the answers leave the page altogether. */
    private Node pages(List<Sheet> all) {
        List<Sheet> shown = showsAll || printing ? all : all.subList(0, Math.min(all.size(), PAGES_AT_FIRST));
        boolean answered = showsAnswers && !printing;
        int others = all.size() - shown.size();
        return div(
                "stack set-pages",
                div(answered ? "printout" : "printout previewed").addEach(shown, SheetNodes::of),
                when(answered, () -> answers(shown)),
                when(others > 0, () -> button("button", () -> showsAll = true, ClassWords.morePages(others))));
    }

    private Node answers(List<Sheet> sheets) {
        Signs signs = set.style().signs();
        Node list = div("set-answer-list");
        for (Sheet sheet : sheets) {
            list.addEach(
                    sheet.exercises(), exercise -> cached(List.of(exercise, signs), () -> answer(exercise, signs)));
        }
        return element(
                "section",
                "stack set-answers",
                heading(2, translated(WorksheetWords.ANSWERS)),
                paragraph("quiet", translated(WorksheetWords.ANSWERS_STAY)),
                list);
    }

    private Node answer(Sheet.Exercise exercise, Signs signs) {
        Grid answer = set.answers().get(exercise.number() - 1);
        BoardView solved = Picture.of(exercise.puzzle(), signs).view().entries(answer);
        return div(
                "captioned",
                link("", Route.play(exercise.puzzle()), WorksheetWords.puzzle(exercise.number())),
                BoardNodes.still(solved, exercise.spokenAnswer(answer)));
    }

    /** With its QR code as large as the screen allows. */
    private Node pupilLink() {
        List<ClassLink> groups = set.classLinks();
        ClassLink link = groups.get(group);
        Node groupChoice = Controls.setting(
                translated(ClassWords.GROUP),
                groups,
                link,
                each -> WorksheetWords.group(each.groupName(), each.group()),
                chosen -> group = chosen.group());
        String advice = link.hasCode() ? translated(ClassWords.FINE_CODE) : translated(ClassWords.NO_CODE);
        Node side = div(
                "stack",
                weekList(1),
                when(groups.size() > 1, () -> groupChoice),
                link.isShort() ? paragraph("projector-address", Address.url(link.route())) : paragraph("", advice),
                StyleControls.toggle(PageStyle.Option.HINTS, set.style(), set::restyle),
                Controls.labelled("button", Icon.SHARE, translated(WorksheetWords.SHARE), () -> set.share(link)));
        Node code = when(link.hasCode(), () -> QrCodes.of(link.route(), translated(ClassWords.QR_CODE)));
        return Dialogs.of(translated(ClassWords.SCAN), set::back, code, side).attr("class", "projector");
    }
}
