package brassatlas.app.play;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.Sitting;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.Hand;
import brassatlas.input.Key;
import brassatlas.input.Lens;
import brassatlas.input.Pointer;
import brassatlas.input.Selection;
import brassatlas.puzzle.Clue;
import brassatlas.text.DailyWords;
import brassatlas.text.PlayWords;
import java.util.Optional;
import java.util.function.Consumer;

/** The play screen: builds its parts, and keeps them in step with the sitting. */
public final class PlayPresenter {
    private final Services services;
    private final Sitting sitting;
    private final BoardInput input;
    private final Aids aids;
    private final Toolbox toolbox;
    private final Scene scene;
    private final Feedback feedback;
    private final Sequel sequel;
    private final Consumer<Sequel> afterMove;
    private final DialogState dialogs;
    private final InputRouter router;
    private Board seenBoard;
    private int seenRevision;
    private int sharedRevision = -1;
    private Optional<Assignment> assignment = Optional.empty();

    public PlayPresenter(Services services, Sitting sitting, BoardSupply supply) {
        this(services, sitting, supply, Sequel::prepareAnother);
    }

    /** A chart leads on to another chart, so it deals nothing ahead, and downloads without the means to. */
    public static PlayPresenter ofChart(Services services, Sitting sitting, BoardSupply supply) {
        return new PlayPresenter(services, sitting, supply, sequel -> {});
    }

    private PlayPresenter(Services services, Sitting sitting, BoardSupply supply, Consumer<Sequel> afterMove) {
        this.afterMove = afterMove;
        this.services = services;
        this.sitting = sitting;
        this.input = new BoardInput(services, sitting);
        this.aids = new Aids(services, sitting, input);
        this.scene = new Scene(sitting, services.settings(), input, aids);
        this.toolbox = new Toolbox(services.host(), sitting, input, aids, scene.panels());
        this.dialogs = new DialogState(sitting, input);
        this.router = new InputRouter(services, toolbox, dialogs, this::allowsHints);
        this.feedback = new Feedback(services, sitting, scene);
        this.sequel = new Sequel(services, sitting, supply);
        this.seenBoard = sitting.board();
        this.seenRevision = sitting.revision();
        sitting.onChange(this::sittingChanged);
        tick();
    }

    public Sitting sitting() {
        return sitting;
    }

    /** Present where the board is one of a teacher's set. */
    public Optional<Assignment> assignment() {
        return assignment;
    }

    public void assign(Assignment set) {
        assignment = Optional.of(set);
        scene.insistOn(set.signs());
    }

    /** Whether Hint and Check are on offer. */
    public boolean allowsHints() {
        return assignment.isEmpty() || assignment.get().hints();
    }

    public Host host() {
        return services.host();
    }

    public Scene scene() {
        return scene;
    }

    public Sequel sequel() {
        return sequel;
    }

    public Hand hand() {
        return input.hand();
    }

    public Selection selection() {
        return input.selection();
    }

    public Panels panels() {
        return scene.panels();
    }

    /** A clue's enlarged label was pressed. */
    public void choose(Clue clue) {
        input.inspection().close();
        input.choose(clue);
    }

    public Lens lens() {
        return router.lens();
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
        sequel.newBoard().cancel();
        dialogs.close();
    }

    public void runFromMenu(Command command) {
        closeDialog();
        run(command);
    }

    /** The New dialog shows the deal's progress, and its Cancel. */
    public void dealAnother() {
        sequel.dealAnother();
        if (sequel.newBoard().isDealing()) {
            open(PlayDialog.NEW);
        }
    }

    /** A board that was played as a challenge starts as one again. */
    public void playAgain() {
        boolean challenge = sitting.attempt().mode() == Mode.CHALLENGE;
        sitting.playAgain();
        if (challenge) {
            sitting.chooseChallenge(true);
        }
    }

    /** Gives back the true digit wherever Check found it missing from the notes, and leaves every entry. */
    public void mendNotes() {
        sitting.play(Edits.mendNotes(
                sitting.board(), aids.findings().lostNotes(), sitting.proved().answer()));
    }

    public void pageHidden() {
        router.keys().finishNumber();
        cancelStroke();
        sitting.pageHidden();
    }

    /** The player has agreed to what the open dialog asks. */
    public void confirm() {
        PlayDialog asked = dialog();
        closeDialog();
        if (asked == PlayDialog.RESTART) {
            aids.closeAll();
            sitting.restart();
        } else if (asked == PlayDialog.ASSISTANCE) {
            sitting.agreeToAssistance();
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
        boolean nothingShows = sitting.state() == Sitting.State.SOLVED || sitting.state() == Sitting.State.PAUSED;
        if (nothingShows
                || (!cancelStroke()
                        && !closePanel()
                        && !hand().releaseLock()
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
        } else if (sitting.origin() instanceof Origin.Chart) {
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
        if (sitting.origin() instanceof Origin.Daily daily) {
            services.host()
                    .share(
                            DailyWords.titleAndDate(daily.series(), daily.day()),
                            Route.daily(daily.series(), daily.day()));
        } else {
            services.host().share(PlayWords.shareTitle(sitting.proved()), Route.play(seenBoard.puzzle()));
        }
    }

    public void download() {
        closeDialog();
        services.host().download(sitting.download());
    }

    public void leave(Route next) {
        router.keys().finishNumber();
        aids.closeAll();
        sitting.leave();
    }

    private void sittingChanged() {
        if (sitting.revision() != seenRevision) {
            Board before = seenBoard;
            seenBoard = sitting.board();
            seenRevision = sitting.revision();
            cancelStroke();
            aids.boardChanged();
            panels().boardChanged();
            afterMove.accept(sequel);
            feedback.give(before);
            if (sitting.state() != Sitting.State.PLAYING) {
                lens().showAll();
            }
        }
        services.host().redraw();
    }

    /** Wakes as the clock turns to its next second. */
    private void tick() {
        sitting.tick();
        boolean running = sitting.state() == Sitting.State.PLAYING;
        services.host().later(running ? 1005 - (int) (sitting.attempt().millis() % 1000) : 1000, this::tick);
    }
}
