package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.workshop.Backdrop;
import brassatlas.app.workshop.DigitCopier;
import brassatlas.app.workshop.DraftView;
import brassatlas.app.workshop.Layer;
import brassatlas.app.workshop.ScanPresenter;
import brassatlas.app.workshop.WorkshopDialog;
import brassatlas.app.workshop.WorkshopKeys;
import brassatlas.app.workshop.WorkshopPresenter;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Draft;
import brassatlas.text.DraftWords;
import brassatlas.text.PlayWords;
import brassatlas.text.ScanWords;
import brassatlas.text.WorkshopWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardOverlay;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;
import java.util.Optional;

/** The workshop, in the play screen's layout: the bar, the board, the panel and the pad. */
public final class WorkshopScreen implements Screen {
    private static final List<Layer> LAYERS = List.of(Layer.values());

    private final WorkshopPresenter workshop;
    private final ScanPresenter scan;
    private final LabelPad pad;
    private final WorkshopDialogs dialogs;

    /** The picture that the draft was read from, if it was. */
    private final Optional<Backdrop> backdrop;

    private boolean showsPicture = true;

    public WorkshopScreen(Services services, Route route, ScanPresenter scan) {
        workshop = new WorkshopPresenter(services, route.detail());
        this.scan = scan;
        backdrop = scan.enter(workshop);
        pad = new LabelPad(workshop);
        dialogs = new WorkshopDialogs(workshop, services.settings());
    }

    @Override
    public String title() {
        return translated(WorkshopWords.TITLE);
    }

    @Override
    public Node view() {
        DraftView draftView = workshop.draftView();
        Node layout = div(
                "play-layout workshop",
                bar(),
                stage(draftView),
                new StatusPanel(workshop, draftView, addDigits()).view(),
                controls());
        Node main = element(
                "main",
                workshop.proved().isPresent() ? "play prints" : "play",
                layout,
                dialogs.view(),
                dialogs.printout());
        return BoardPointers.listen(main, workshop.draft().size(), workshop::pointer);
    }

    @Override
    public void back() {
        workshop.escape();
    }

    @Override
    public boolean onKey(Key key) {
        boolean used = WorkshopKeys.press(workshop, key, BoardNodes.hasFocus());
        if (used) {
            BoardNodes.focusCursor();
        }
        return used;
    }

    @Override
    public boolean onController(ControllerButton button) {
        return WorkshopKeys.press(workshop, button, BoardNodes.hasFocus());
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.STORAGE_CHANGED) {
            workshop.storageChanged();
        } else {
            workshop.cancelStroke();
        }
    }

    @Override
    public void leave() {
        workshop.leave();
    }

    private Node bar() {
        Node subtitle = element(
                "p",
                "subtitle",
                button("", () -> workshop.open(WorkshopDialog.NEW), DraftWords.kind(workshop.draft())));
        return Pages.header(
                translated(WorkshopWords.TITLE),
                subtitle,
                workshop::goBack,
                when(
                        backdrop.isPresent(),
                        () -> Controls.iconButton(
                                        Icon.PICTURE, translated(ScanWords.PICTURE), () -> showsPicture = !showsPicture)
                                .state("aria-pressed", showsPicture)),
                Controls.iconButton(
                        Icon.BOOK, translated(WorkshopWords.GUIDE), () -> workshop.open(WorkshopDialog.GUIDE)),
                Controls.menuButton(translated(PlayWords.MENU), () -> workshop.open(WorkshopDialog.MENU)));
    }

    private Node stage(DraftView draftView) {
        Draft draft = workshop.draft();
        BoardNodes.Input input = new BoardNodes.Input(
                DraftWords.boardName(draft), "editing", workshop.cursor().cell(), workshop::focus);
        Node board = BoardNodes.grid(workshop.board(draftView), input, draftView::spokenClues)
                .add(BoardOverlay.ink(draft.size(), draftView.trail()))
                .add(div("workshop-corners").silent().addEach(draftView.corners(), this::corner));
        return div(
                backdrop.isPresent() && showsPicture ? "stage traced" : "stage",
                when(backdrop, ReadingCheck::underlay),
                board);
    }

    private Optional<Node> addDigits() {
        return workshop.proved()
                .map(Verdict.Proved::puzzle)
                .filter(puzzle -> backdrop.isPresent() && DigitCopier.suits(puzzle))
                .map(puzzle -> button("unfold quiet", () -> scan.addDigits(puzzle), translated(ScanWords.ADD_DIGITS)));
    }

    /** A dot on an empty corner, and a ring round the chosen one. */
    private Node corner(int cell) {
        Draft draft = workshop.draft();
        return div(cell == workshop.cursor().corner()
                        ? "corner-ring"
                        : draft.sealAt(cell).isEmpty() ? "corner-dot" : "")
                .attr("style", "--x:" + (cell % draft.size() + 1) + ";--y:" + (cell / draft.size() + 1));
    }

    private Node controls() {
        Node layers = Controls.choice(
                translated(WorkshopWords.LAYERS),
                LAYERS,
                workshop.cursor().layer(),
                WorkshopScreen::name,
                workshop.cursor()::offers,
                workshop::choose);
        Node tools = div(
                "tools",
                layers,
                Controls.iconButton(Icon.UNDO, translated(PlayWords.UNDO), workshop::undo)
                        .usable(workshop.canUndo()),
                Controls.iconButton(Icon.REDO, translated(PlayWords.REDO), workshop::redo)
                        .usable(workshop.canRedo()));
        return div(
                "play-controls",
                tools,
                workshop.adviser().fixes().isEmpty() ? pad.view() : fixes(),
                div("extras", dialogs.exportButtons("button")));
    }

    /** They stand in the pad's place, which has room for them all. */
    private Node fixes() {
        Draft shown = workshop.adviser().suggestion().orElseThrow();
        return div("pad workshop-fixes")
                .key("fixes")
                .group(translated(WorkshopWords.POSSIBLE_FIXES))
                .addEach(
                        workshop.adviser().fixes(),
                        fix -> button(
                                        "button",
                                        () -> workshop.adviser().preview(fix),
                                        DraftWords.fix(workshop.draft(), fix.draft()))
                                .state("aria-pressed", fix.draft().equals(shown)));
    }

    private static String name(Layer layer) {
        return switch (layer) {
            case CAGES -> translated(WorkshopWords.CAGES);
            case SEALS -> translated(WorkshopWords.SEALS);
            case GIVENS -> translated(WorkshopWords.GIVENS);
        };
    }
}
