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
import brassatlas.app.PasteBox;
import brassatlas.app.Place;
import brassatlas.app.Services;
import brassatlas.app.classroom.PastSets;
import brassatlas.app.classroom.PastedSet;
import brassatlas.app.classroom.SetMaker;
import brassatlas.app.classroom.SetOrder;
import brassatlas.text.ClassWords;
import brassatlas.text.DateWords;
import brassatlas.text.HomeWords;
import brassatlas.text.SavesWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.board.ReadingNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.BrowserTime;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a {@link SetMaker}, with the past sets and the box for pasted puzzles. */
final class FormScreen implements Screen {
    private static final int PAST_SETS_AT_FIRST = 5;

    private final Host host;
    private final SetMaker maker;
    private final PlanNodes plan;
    private final PasteBox pasted;
    private final List<PastSets.Entry> pastSets;
    private boolean pasting;
    private boolean showsAll;
    private PastSets.@Nullable Entry deleting;

    FormScreen(Services services, SetMaker maker) {
        this.host = services.host();
        this.maker = maker;
        plan = new PlanNodes(maker);
        pasted = new PastedSet(services).box();
        pastSets = maker.pastSets().all();
    }

    @Override
    public String title() {
        return translated(HomeWords.WORKSHEETS);
    }

    @Override
    public Node view() {
        maker.remember();
        Node paste = Controls.labelled("button plain", Icon.NOTES, translated(ClassWords.PASTE), () -> pasting = true);
        return Frame.widePage(
                Frame.Section.MAKE,
                Frame.head(() -> host.back(Place.MAKE.route()), title(), translated(WorksheetWords.INVITATION)),
                div(
                        "plan-form",
                        plan.view(),
                        div("plan-sample", SheetNodes.of(maker.samplePage())).silent(),
                        outcome().add(paste)),
                when(!pastSets.isEmpty(), this::pastSets),
                when(pasting, this::pasteDialog));
    }

    @Override
    public void back() {
        if (maker.isDealing()) {
            maker.cancel();
        } else {
            host.back(Place.MAKE.route());
        }
    }

    @Override
    public void leave() {
        maker.cancel();
        pasted.cancel();
    }

    /**
     * Make and Cancel are one button, so that the focus stays where it is. What is said of it stands above it, since a
     * long form leaves it at the foot of the screen.
     */
    private Node outcome() {
        int count = maker.puzzleCount();
        int made = maker.dealtCount();
        boolean refused = !maker.refusal().isEmpty();
        String fault = maker.form().fault();
        return div(
                "stack",
                when(refused, () -> Pages.alert(maker.refusal())),
                when(
                        refused && made > 0,
                        () -> button(
                                "button",
                                maker::openSet,
                                WorksheetWords.takeThese(Math.min(made, SetOrder.MOST_PUZZLES)))),
                maker.isDealing()
                        ? SetProgress.of(WorksheetWords.making(made, count), made, count)
                        : when(
                                !refused,
                                () -> paragraph(
                                        "quiet set-note",
                                        fault.isEmpty() ? WorksheetWords.extent(count, maker.pageCount()) : fault)),
                maker.isDealing()
                        ? button("button large", maker::cancel, translated(ShellWords.CANCEL))
                        : button("button primary large", maker::make, translated(WorksheetWords.MAKE)));
    }

    private Node pastSets() {
        int shown = showsAll ? pastSets.size() : Math.min(PAST_SETS_AT_FIRST, pastSets.size());
        return element(
                "section",
                "stack",
                heading(2, translated(ClassWords.PAST_SETS)),
                element("ul", "rows past-sets")
                        .addEach(pastSets.subList(0, shown), entry -> cached(entry, () -> pastSet(entry))),
                when(
                        shown < pastSets.size(),
                        () -> button("button", () -> showsAll = true, translated(ClassWords.SHOW_ALL))),
                deleting == null ? nothing() : deleteDialog(deleting));
    }

    private Node pastSet(PastSets.Entry entry) {
        String facts = WorksheetWords.facts(
                List.of(WorksheetWords.puzzles(entry.puzzles()), DateWords.date(BrowserTime.dayAt(entry.opened()))));
        Node title = element("h3", "", element("bdi", "", entry.title()));
        return element(
                "li",
                "",
                link("titles", entry.route(), title, paragraph("quiet", facts)),
                Controls.iconButton(Icon.DELETE, ClassWords.deleteSet(entry.title()), () -> deleting = entry));
    }

    private Node deleteDialog(PastSets.Entry entry) {
        Runnable delete = () -> {
            maker.pastSets().delete(entry);
            pastSets.remove(entry);
            deleting = null;
        };
        return Dialogs.confirm(
                translated(ClassWords.DELETE_TITLE),
                translated(ClassWords.DELETE_QUESTION),
                translated(SavesWords.DELETE),
                delete,
                () -> deleting = null);
    }

    private Node pasteDialog() {
        Runnable close = () -> {
            pasted.cancel();
            pasting = false;
        };
        String title = translated(ClassWords.PASTE);
        Node field = Controls.captioned(translated(ClassWords.PASTE_NOTE), ReadingNodes.field(pasted, title));
        return ReadingNodes.dialog(title, pasted, translated(WorksheetWords.MAKE), close, field);
    }
}
