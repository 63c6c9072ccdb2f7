package brassatlas.app.play;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Event;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.InputState;
import brassatlas.input.Key;
import brassatlas.input.Pointer;
import brassatlas.input.Selection;
import brassatlas.input.Zoom;
import brassatlas.puzzle.Clue;
import brassatlas.text.DailyWords;
import brassatlas.text.PlayWords;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The play screen: builds its parts, and keeps them in step with the live board. */
public final class PlayPresenter {
    private final Services services;
    private final LiveBoard liveBoard;
    private final BoardInput input;
    private final Aids aids;
    private final Toolbox toolbox;
    private final PlayView playView;
    private final Feedback feedback;
    private final NextSteps nextSteps;
    private final Consumer<NextSteps> afterMove;
    private final DialogState dialogs;
    private final InputRouter router;
    private Board seenBoard;
    private int seenRevision;
    private int sharedRevision = -1;
    private Optional<Assignment> assignment = Optional.empty();

    public PlayPresenter(Services services, LiveBoard liveBoard, BoardSupply supply) {
        this(services, liveBoard, supply, NextSteps::prepareAnother);
    }

    /** A chart leads on to another chart, so it deals nothing ahead, and downloads without the means to. */
    public static PlayPresenter ofChart(Services services, LiveBoard liveBoard, BoardSupply supply) {
        return new PlayPresenter(services, liveBoard, supply, nextSteps -> {});
    }

    private PlayPresenter(Services services, LiveBoard liveBoard, BoardSupply supply, Consumer<NextSteps> afterMove) {
        this.afterMove = afterMove;
        this.services = services;
        this.liveBoard = liveBoard;
        this.input = new BoardInput(services, liveBoard);
        this.aids = new Aids(services, liveBoard, input);
        this.playView = new PlayView(liveBoard, services.settings(), input, aids);
        this.toolbox = new Toolbox(services.host(), liveBoard, input, aids, playView.panels());
        this.dialogs = new DialogState(liveBoard, input);
        this.router = new InputRouter(services, toolbox, dialogs, this::allowsHints);
        this.feedback = new Feedback(services, liveBoard, playView);
        this.nextSteps = new NextSteps(services, liveBoard, supply);
        this.seenBoard = liveBoard.board();
        this.seenRevision = liveBoard.revision();
        liveBoard.onChange(this::liveBoardChanged);
        tick();
    }

    public LiveBoard liveBoard() {
        return liveBoard;
    }

    /** Present where the board is one of a teacher's set. */
    public Optional<Assignment> assignment() {
        return assignment;
    }

    public void assign(Assignment set) {
        assignment = Optional.of(set);
        playView.insistOn(set.signs());
    }

    /** Whether Hint and Check are on offer. */
    public boolean allowsHints() {
        return assignment.isEmpty() || assignment.get().hints();
    }

    public Host host() {
        return services.host();
    }

    public PlayView playView() {
        return playView;
    }

    public NextSteps nextSteps() {
        return nextSteps;
    }

    public InputState inputState() {
        return input.inputState();
    }

    public Selection selection() {
        return input.selection();
    }

    public Panels panels() {
        return playView.panels();
    }

    /** A clue's enlarged label was pressed. */
    public void choose(Clue clue) {
        input.inspection().close();
        input.choose(clue);
    }

    public Zoom zoom() {
        return router.zoom();
    }

    public HintFlow hint() {
        return aids.hint();
    }

    public CombinationSheet combinations() {
        return aids.combinations();
    }

    public boolean isInspecting() {
        return input.inspection().isOn();
    }

    public PlayDialog dialog() {
        return dialogs.current();
    }

    public void open(PlayDialog opened) {
        dialogs.open(opened);
    }

    /** Meaningful while {@link PlayDialog#PRINT} is open. */
    public PrintPreview printPreview() {
        return dialogs.printPreview();
    }

    public void choosePrint(boolean withDigits, boolean withNotes) {
        dialogs.choosePrint(withDigits, withNotes);
    }

    public void closeDialog() {
        nextSteps.newBoard().cancel();
        dialogs.close();
    }

    public void runFromMenu(Command command) {
        closeDialog();
        run(command);
    }

    /** The New dialog shows the deal's progress, and its Cancel. */
    public void dealAnother() {
        nextSteps.dealAnother();
        if (nextSteps.newBoard().isDealing()) {
            open(PlayDialog.NEW);
        }
    }

    /** A board that was played as a challenge starts as one again. */
    public void playAgain() {
        boolean challenge = liveBoard.attempt().mode() == Mode.CHALLENGE;
        liveBoard.playAgain();
        if (challenge) {
            liveBoard.chooseChallenge(true);
        }
    }

    /** Gives back the true digit wherever Check found it missing from the notes, and leaves every entry. */
    public void mendNotes() {
        liveBoard.play(Edits.mendNotes(
                liveBoard.board(),
                aids.findings().lostNotes(),
                liveBoard.proved().answer()));
    }

    public void pageHidden() {
        router.keys().finishNumber();
        cancelStroke();
        liveBoard.pageHidden();
    }

    /** The player has agreed to what the open dialog asks. */
    public void confirm() {
        PlayDialog asked = dialog();
        closeDialog();
        if (asked == PlayDialog.RESTART) {
            aids.closeAll();
            liveBoard.restart();
        } else if (asked == PlayDialog.ASSISTANCE) {
            liveBoard.agreeToAssistance();
            run(dialogs.awaitingConsent());
        } else if (asked == PlayDialog.PLAY_AGAIN) {
            playAgain();
        }
    }

    public void run(Command command) {
        router.run(command);
    }

    public void pointer(Pointer pointer) {
        router.pointer(pointer);
    }

    /** Returns whether the key was used. Away from the board, Enter and Space belong to the control in focus. */
    public boolean key(Key key, boolean boardHasFocus) {
        return router.keys().key(key, boardHasFocus);
    }

    /** Returns whether the button was used. At the board's edge the D-pad is not, and so passes on to the controls. */
    public boolean controller(ControllerButton button, boolean boardHasFocus) {
        return router.keys().controller(button, boardHasFocus);
    }

    /** A cell has taken the focus, as when a screen reader moves there. */
    public void focus(int cell) {
        router.focus(cell);
    }

    /** Escape does the first that applies. An open dialog takes it before it comes here. */
    public void escape() {
        boolean nothingShows =
                liveBoard.state() == LiveBoard.State.SOLVED || liveBoard.state() == LiveBoard.State.PAUSED;
        if (nothingShows
                || (!cancelStroke()
                        && !closePanel()
                        && !inputState().releaseLock()
                        && !selection().release())) {
            goBack();
        }
    }

    /** Returns whether a hint, Check, the combinations or an inspection was there to close. */
    public boolean closePanel() {
        return toolbox.closeOne();
    }

    public void goBack() {
        if (assignment.isPresent()) {
            services.host().up(assignment.get().overview());
        } else if (liveBoard.origin() instanceof Origin.Chart) {
            services.host().up(Place.MATHRAX.route());
        } else {
            services.host().back(Place.HOME.route());
        }
    }

    /** For a resize, a blur or a hidden page, any of which may swallow a release. Returns whether there was a stroke. */
    public boolean cancelStroke() {
        return input.cancelStroke();
    }

    /** From Share until the next move, the other ways to pass the puzzle on are offered too. */
    public boolean wasJustShared() {
        return sharedRevision == seenRevision;
    }

    public void share() {
        closeDialog();
        sharedRevision = seenRevision;
        if (liveBoard.origin() instanceof Origin.Daily daily) {
            services.host()
                    .share(
                            DailyWords.titleAndDate(daily.series(), daily.day()),
                            Route.daily(daily.series(), daily.day()));
        } else {
            services.host().share(PlayWords.shareTitle(liveBoard.proved()), Route.play(seenBoard.puzzle()));
        }
    }

    public void download() {
        closeDialog();
        services.host().download(liveBoard.download());
    }

    public void leave(Route next) {
        router.keys().finishNumber();
        aids.closeAll();
        liveBoard.leave();
    }

    private void liveBoardChanged(@Nullable Event step) {
        if (liveBoard.revision() != seenRevision) {
            Board before = seenBoard;
            seenBoard = liveBoard.board();
            seenRevision = liveBoard.revision();
            cancelStroke();
            aids.boardChanged();
            panels().boardChanged();
            afterMove.accept(nextSteps);
            feedback.give(before, step);
            if (liveBoard.state() != LiveBoard.State.PLAYING) {
                zoom().showAll();
            }
        }
        services.host().redraw();
    }

    /** Wakes as the clock turns to its next second. */
    private void tick() {
        liveBoard.tick();
        boolean running = liveBoard.state() == LiveBoard.State.PLAYING;
        services.host().later(running ? 1005 - (int) (liveBoard.attempt().millis() % 1000) : 1000, this::tick);
    }
}
