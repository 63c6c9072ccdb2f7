package brassatlas.screen.play;

import brassatlas.api.Internal;
import brassatlas.input.Bindings;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.Hand;
import brassatlas.input.Key;
import brassatlas.input.Pointer;
import brassatlas.play.Board;
import brassatlas.play.Edits;
import brassatlas.play.Mode;
import brassatlas.play.Origin;
import brassatlas.screen.Host;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.screen.settings.Settings;
import brassatlas.screen.sitting.Sitting;
import brassatlas.text.ClueWords;
import brassatlas.text.DailyWords;
import brassatlas.text.MoveWords;
import brassatlas.text.PlayWords;

/** The play screen: sends each command to the part that it concerns. */
public final class PlayPresenter {
    private final Services services;
    private final Sitting sitting;
    private final BoardInput input;
    private final Aids aids;
    private final Scene scene;
    private final Feedback feedback;
    private final Sequel sequel;
    private PlayDialog dialog = PlayDialog.NONE;
    private Command.Tool awaitingConsent = Command.Tool.HINT;
    private PrintPreview printPreview;
    private Board seenBoard;
    private int seenRevision;

    public PlayPresenter(Services services, Sitting sitting, BoardSupply supply) {
        this.services = services;
        this.sitting = sitting;
        this.input = new BoardInput(sitting, services.settings());
        this.aids = new Aids(services, sitting);
        this.scene = new Scene(sitting, services.settings(), input, aids);
        this.feedback = new Feedback(services, sitting, scene);
        this.sequel = new Sequel(services, sitting, supply);
        this.printPreview = PrintPreview.clean(sitting.board());
        this.seenBoard = sitting.board();
        this.seenRevision = sitting.revision();
        sitting.onChange(this::sittingChanged);
        tick();
    }

    public Sitting sitting() {
        return sitting;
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
        return dialog;
    }

    public void open(PlayDialog opened) {
        cancelStroke();
        dialog = opened;
        printPreview = PrintPreview.clean(sitting.board());
    }

    /** Meaningful while {@link PlayDialog#PRINT} is open. */
    public PrintPreview printPreview() {
        return printPreview;
    }

    public void choosePrint(boolean withDigits, boolean withNotes) {
        printPreview = new PrintPreview(printPreview.board(), withDigits, withNotes);
    }

    public void closeDialog() {
        sequel.newBoard().cancel();
        dialog = PlayDialog.NONE;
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

    /** A modal dialog would hide the message that the link was copied. */
    public void shareClaim() {
        closeDialog();
        sequel.shareClaim();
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
    @Internal
    public void mendNotes() {
        sitting.play(Edits.mendNotes(
                sitting.board(), aids.findings().lostNotes(), sitting.proved().answer()));
    }

    public void pageHidden() {
        cancelStroke();
        sitting.pageHidden();
    }

    /** The player has agreed to what the open dialog asks. */
    public void confirm() {
        PlayDialog asked = dialog;
        closeDialog();
        if (asked == PlayDialog.RESTART) {
            aids.closeAll();
            sitting.restart();
        } else if (asked == PlayDialog.ASSISTANCE) {
            sitting.agreeToAssistance();
            run(awaitingConsent);
        } else if (asked == PlayDialog.PLAY_AGAIN) {
            playAgain();
        }
    }

    public void run(Command command) {
        if (!(command instanceof Command.Hold)) {
            cancelStroke();
        }
        if (command == Command.Tool.SETTINGS || command == Command.Tool.RULES) {
            open(command == Command.Tool.RULES ? PlayDialog.RULES : PlayDialog.SETTINGS);
        } else if (command == Command.Tool.PAUSE) {
            togglePause();
        } else if (sitting.state() != Sitting.State.PLAYING) {
            // The cursor still walks a finished board, so that a screen reader can read it.
            if (command instanceof Command.Step && sitting.state() != Sitting.State.PAUSED) {
                input.follow(command);
            }
        } else if (command instanceof Command.Tool tool) {
            use(tool);
        } else {
            input.follow(command);
        }
    }

    public void pointer(Pointer pointer) {
        if (pointer.phase() == Pointer.Phase.DOWN) {
            input.useController(false);
        }
        if (sitting.state() == Sitting.State.PLAYING && dialog == PlayDialog.NONE) {
            input.follow(pointer);
        }
    }

    /** Returns whether the key was used. Away from the board, Enter and Space belong to the control in focus. */
    public boolean key(Key key, boolean boardHasFocus) {
        boolean shortcuts = services.settings().isOn(Settings.Switch.LETTER_SHORTCUTS);
        Command command = Bindings.of(key, shortcuts).orElse(null);
        boolean activates = command == Command.Tool.APPLY_BRUSH || command == Command.Tool.APPLY_HIGHLIGHT;
        boolean needsFocus = activates || (!shortcuts && !key.control()) || sitting.state() == Sitting.State.SOLVED;
        if (command == null || (needsFocus && !boardHasFocus)) {
            // A held Enter that has finished the board must not go on to press the button that then takes the focus.
            return command == Command.Tool.APPLY_BRUSH && key.repeat();
        }
        input.useController(false);
        if (!key.repeat() || Bindings.mayRepeat(command)) {
            run(command);
        }
        return true;
    }

    /** Returns whether the button was used. At the board's edge the D-pad is not, and so passes on to the controls. */
    public boolean controller(ControllerButton button, boolean boardHasFocus) {
        input.useController(true);
        int cursor = hand().cursor();
        boolean onBoard = boardHasFocus && sitting.state() == Sitting.State.PLAYING;
        boolean leavesBoard = button.direction()
                .map(direction -> !onBoard || direction.from(seenBoard.size(), cursor) == cursor)
                .orElse(button == ControllerButton.A && !onBoard);
        if (!leavesBoard) {
            Bindings.of(button).ifPresent(this::run);
        }
        return !leavesBoard;
    }

    /** A cell has taken the focus, as when a screen reader moves there. */
    public void focus(int cell) {
        if (cell != hand().cursor()) {
            input.moveCursor(cell);
        }
    }

    /** Escape does the first that applies. An open dialog takes it before it comes here. */
    public void escape() {
        boolean nothingShows = sitting.state() == Sitting.State.SOLVED || sitting.state() == Sitting.State.PAUSED;
        if (nothingShows || (!cancelStroke() && !closePanel() && !hand().releaseLock())) {
            goBack();
        }
    }

    /** Returns whether a hint, Check, the combinations or an inspection was there to close. */
    public boolean closePanel() {
        return aids.closeOne() || input.inspection().close();
    }

    public void goBack() {
        if (sitting.origin() instanceof Origin.Chart) {
            services.host().up(Place.MATHRAX.route());
        } else {
            services.host().back(Place.HOME.route());
        }
    }

    /** For a resize, a blur or a hidden page, any of which may swallow a release. Returns whether there was a stroke. */
    public boolean cancelStroke() {
        input.follow(new Command.Hold(0));
        return input.stroke().cancel();
    }

    public void share() {
        closeDialog();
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
        aids.closeAll();
        sitting.leave();
    }

    private void use(Command.Tool tool) {
        if (Aids.includes(tool) && sitting.mustAskBeforeAssistance()) {
            awaitingConsent = tool;
            open(PlayDialog.ASSISTANCE);
        } else if (Aids.includes(tool)) {
            aids.use(tool);
        } else {
            switch (tool) {
                case UNDO -> sitting.undo();
                case REDO -> sitting.redo();
                case RESTART -> open(PlayDialog.RESTART);
                case ENTER_SINGLE_NOTES -> sitting.play(Edits.enterSingleNotes(sitting.board()));
                case INSPECT -> inspect();
                default -> useHand(tool);
            }
        }
    }

    private void useHand(Command.Tool tool) {
        input.follow(tool);
        if (tool == Command.Tool.NOTES) {
            services.host().announce(MoveWords.notesMode(hand().isInNotesMode()));
        }
    }

    private void inspect() {
        if (seenBoard.puzzle().seals().isEmpty()) {
            if (!aids.combinations().close()) {
                use(Command.Tool.COMBINATIONS);
            }
            return;
        }
        aids.closeAll();
        input.inspection().press(hand().cursor());
        input.inspection()
                .seal()
                .ifPresent(seal -> services.host().announce(ClueWords.inspected(seal, seenBoard.digits())));
    }

    private void togglePause() {
        if (sitting.state() == Sitting.State.PAUSED) {
            sitting.resume();
        } else if (sitting.canPause()) {
            aids.closeAll();
            sitting.pause();
        }
    }

    private void sittingChanged() {
        if (sitting.revision() != seenRevision) {
            Board before = seenBoard;
            seenBoard = sitting.board();
            seenRevision = sitting.revision();
            cancelStroke();
            aids.boardChanged();
            sequel.prepareAnother();
            feedback.give(before);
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
