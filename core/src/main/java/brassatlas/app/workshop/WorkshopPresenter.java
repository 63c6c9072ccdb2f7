package brassatlas.app.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.app.PasteBox;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Figure;
import brassatlas.format.Refusal;
import brassatlas.input.Direction;
import brassatlas.input.Pointer;
import brassatlas.input.StrokeMachine;
import brassatlas.proof.Review;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.store.SaveStatus;
import brassatlas.text.PlayWords;
import brassatlas.text.WorkshopWords;
import java.util.List;
import java.util.Optional;

/** The workshop: one draft, the editor that changes it and the adviser that follows it. */
public final class WorkshopPresenter {
    private final Services services;
    private final Host host;
    private final DraftHistory history;
    private final DraftCursor cursor;
    private final Labeller labeller;
    private final Editor editor;
    private final TypedTarget typedTarget;
    private final Adviser adviser;
    private final PasteBox pasteBox;
    private final SpokenClues spokenClues = new SpokenClues();
    private StrokeMachine strokes;
    private BoardLayout layout;
    private WorkshopDialog dialog = WorkshopDialog.NONE;
    private Values nextValues = Values.ONE;
    private boolean showsAnswer;
    private Route parent = Place.HOME.route();

    /** {@code code} is what follows the workshop's address: nothing, or a puzzle to start from. */
    public WorkshopPresenter(Services services, String code) {
        this.services = services;
        host = services.host();
        history = new DraftHistory(services.library());
        cursor = new DraftCursor(history);
        labeller = new Labeller(history, host, cursor);
        editor = new Editor(history, host, cursor, labeller);
        typedTarget = new TypedTarget(services.library(), cursor, labeller);
        typedTarget.restore(draft());
        adviser = new Adviser(services, draft());
        pasteBox = new PasteBox(services, this::startPasted, () -> open(WorkshopDialog.PASTE));
        strokes = new StrokeMachine(draft().size());
        layout = new BoardLayout(draftView().figure());
        if (!code.isEmpty()) {
            pasteBox.type(code);
            pasteBox.read();
        }
    }

    public Draft draft() {
        return history.draft();
    }

    public DraftCursor cursor() {
        return cursor;
    }

    public Labeller labeller() {
        return labeller;
    }

    public Adviser adviser() {
        return adviser;
    }

    public PasteBox pasteBox() {
        return pasteBox;
    }

    public SaveStatus saveStatus() {
        return history.status();
    }

    public DraftView draftView() {
        return new DraftView(this, strokes, services.settings(), spokenClues);
    }

    public BoardView board(DraftView draftView) {
        Figure figure = draftView.figure();
        boolean same = figure.equals(layout.figure()) && layout.values() == draft().values();
        layout = same ? layout : new BoardLayout(figure, draft().values());
        return draftView.board(layout, showsAnswer);
    }

    /** The draft as a puzzle, once it is known to have one answer. */
    public Optional<Verdict.Proved> proved() {
        return adviser.current().orElse(null) instanceof Review.OneAnswer one
                ? draft().puzzle().map(puzzle -> new Verdict.Proved(puzzle, one.answer(), one.level(), List.of()))
                : Optional.empty();
    }

    public Optional<Exports> exports() {
        return draft().puzzle().filter(any -> !draft().isBlank()).map(puzzle -> new Exports(puzzle, host));
    }

    /** Returns whether it completed a tap or a drag. */
    public boolean pointer(Pointer pointer) {
        List<Integer> cells = dialog == WorkshopDialog.NONE ? strokes.accept(pointer) : List.of();
        if (!cells.isEmpty()) {
            edit(() -> editor.stroke(cells, pointer.at()));
        }
        return !cells.isEmpty();
    }

    public boolean cancelStroke() {
        return strokes.cancel();
    }

    /** A cell has taken the focus, as when a screen reader moves there. */
    public void focus(int cell) {
        if (cell != cursor.cell()) {
            editor.moveTo(cell);
            follow();
        }
    }

    public void choose(Layer layer) {
        edit(() -> editor.choose(layer));
    }

    public void type(int digit) {
        edit(() -> labeller.type(digit));
    }

    public void type(Operation sign) {
        edit(() -> labeller.type(sign));
    }

    public void erase() {
        edit(labeller::erase);
    }

    public void next() {
        edit(editor::next);
    }

    public void toggleJoining() {
        edit(editor::toggleJoining);
    }

    /** With {@code extending}, the cell that the cursor moves to joins the cage that it leaves. */
    void step(Direction direction, boolean extending) {
        if (extending) {
            edit(() -> editor.extend(direction));
        } else {
            editor.step(direction);
            follow();
        }
    }

    void confirm() {
        edit(editor::confirm);
    }

    boolean allowsShortcuts() {
        return services.settings().isOn(Settings.Switch.LETTER_SHORTCUTS);
    }

    public boolean canUndo() {
        return history.canUndo() || !labeller.typed().isEmpty();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    /** A half-typed target goes first. */
    public void undo() {
        if (canUndo()) {
            replaceDraft(labeller.typed().isEmpty() ? history::undo : editor::forget, translated(WorkshopWords.UNDONE));
        }
    }

    public void redo() {
        if (canRedo()) {
            replaceDraft(history::redo, translated(WorkshopWords.REDONE));
        }
    }

    /** A button of the panel. One that belongs to an earlier draft does nothing. */
    public void accept(Status.Offer offer) {
        labeller.settle();
        follow();
        switch (offer) {
            case SUGGEST_CLUE, SUGGEST_FIX, FILL_IN -> adviser.suggest();
            case CANCEL, DISMISS -> adviser.dismiss();
            case TAKE ->
                adviser.suggestion()
                        .ifPresent(taken -> replaceDraft(() -> history.change(taken), translated(WorkshopWords.TAKEN)));
            case TRY_AGAIN -> adviser.review();
            case PLAY -> proved().ifPresent(proved -> host.go(Route.play(proved.puzzle())));
        }
    }

    public void share() {
        close();
        proved().ifPresent(proved -> host.share(PlayWords.shareTitle(proved), Route.play(proved.puzzle())));
    }

    public boolean showsAnswer() {
        return showsAnswer;
    }

    public void toggleAnswer() {
        close();
        showsAnswer = !showsAnswer;
    }

    public void startBlank(int size) {
        start(Draft.blank(size, dialog == WorkshopDialog.NEW ? nextValues : Values.ONE));
    }

    /** The numbers that New draft will use. */
    public Values nextValues() {
        return nextValues;
    }

    public void chooseNextValues(Values values) {
        nextValues = values;
    }

    public WorkshopDialog dialog() {
        return dialog;
    }

    public void open(WorkshopDialog opened) {
        edit(labeller::settle);
        dialog = opened;
        nextValues = draft().values();
    }

    public void close() {
        pasteBox.cancel();
        dialog = WorkshopDialog.NONE;
    }

    /** Escape does the first that applies. */
    public void escape() {
        if (!cancelStroke() && !editor.forget() && !adviser.dismiss()) {
            goBack();
        }
        typedTarget.store(draft());
    }

    public void goBack() {
        host.up(parent);
    }

    /** For a draft that lies over a picture. */
    void leadBackToScan() {
        parent = Place.SCAN.route();
    }

    /** Tabs share one draft and one history, so what another tab did can be undone here. */
    public void storageChanged() {
        if (history.reload()) {
            cancelStroke();
            editor.forget();
            follow();
        }
    }

    public void leave() {
        // A seal's target cannot stand without its sign, so it stays stored for the next visit.
        if (cursor.layer() != Layer.SEALS) {
            labeller.settle();
            typedTarget.store(draft());
        }
        adviser.leave();
        pasteBox.cancel();
    }

    private void startPasted(List<Puzzle> puzzles) {
        if (puzzles.size() > 1) {
            pasteBox.refuse(Refusal.of(Refusal.Cause.SEVERAL_PUZZLES));
        } else {
            pasteBox.type("");
            start(Draft.of(puzzles.get(0)));
        }
    }

    /** The earlier draft stays one Undo away, so nothing has to be asked. */
    void start(Draft fresh) {
        if (!draft().isBlank() && !draft().equals(fresh)) {
            host.toast(translated(WorkshopWords.EARLIER_DRAFT));
        }
        close();
        history.change(fresh);
        editor.begin();
        follow();
        // A reload must bring back the draft as it is by then, and not the puzzle that it started from.
        host.rewriteAddress(Place.WORKSHOP.route());
    }

    private void replaceDraft(Runnable change, String announcement) {
        edit(() -> {
            change.run();
            editor.forget();
            host.announce(announcement);
        });
    }

    private void edit(Runnable change) {
        cancelStroke();
        change.run();
        follow();
        adviser.dismiss();
    }

    private void follow() {
        typedTarget.store(draft());
        if (adviser.follow(draft())) {
            showsAnswer = false;
            strokes = new StrokeMachine(draft().size());
        }
    }
}
