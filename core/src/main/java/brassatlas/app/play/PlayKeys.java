package brassatlas.app.play;

import brassatlas.app.Countdown;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.input.Bindings;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.input.NumberEntry;
import java.util.function.Consumer;

/** Decides whether a key or a controller's button is the board's, or belongs to the control that has the focus. */
public final class PlayKeys {
    private final Countdown nextKey;
    private final Settings settings;
    private final LiveBoard liveBoard;
    private final BoardInput input;
    private final Consumer<Command> run;
    private final NumberEntry numberEntry;

    PlayKeys(Services services, LiveBoard liveBoard, BoardInput input, Consumer<Command> run) {
        this.nextKey = new Countdown(services.host());
        this.settings = services.settings();
        this.liveBoard = liveBoard;
        this.input = input;
        this.run = run;
        this.numberEntry = new NumberEntry(
                liveBoard.board().puzzle().values(), liveBoard.board().size(), run);
    }

    /** A number that was waiting for its next key belongs before whatever comes now. */
    void finishNumber() {
        numberEntry.finish();
    }

    /** Returns whether the key was used. Away from the board, Enter and Space belong to the control in focus. */
    public boolean key(Key key, boolean boardHasFocus) {
        boolean shortcuts = settings.isOn(Settings.Switch.LETTER_SHORTCUTS);
        if (!liveBoard.board().puzzle().isPlain() && (shortcuts || boardHasFocus) && type(key)) {
            return true;
        }
        Command command = Bindings.inPlay(key, shortcuts).orElse(null);
        boolean activates = command == Command.Tool.APPLY_BRUSH || command == Command.Tool.APPLY_HIGHLIGHT;
        boolean needsFocus = activates || (!shortcuts && !key.control()) || liveBoard.state() == LiveBoard.State.SOLVED;
        if (command == null || (needsFocus && !boardHasFocus)) {
            // A held Enter that has finished the board must not go on to press the button that then takes the focus.
            return command == Command.Tool.APPLY_BRUSH && key.repeat();
        }
        input.useController(false);
        if (!key.repeat() || Bindings.mayRepeat(command)) {
            run.accept(command);
        }
        return true;
    }

    /** Returns whether the button was used. At the board's edge the D-pad is not, and so passes on to the controls. */
    public boolean controller(ControllerButton button, boolean boardHasFocus) {
        numberEntry.finish();
        input.useController(true);
        int cursor = input.state().cursor();
        boolean onBoard = boardHasFocus && liveBoard.state() == LiveBoard.State.PLAYING;
        boolean leavesBoard = button.direction()
                .map(direction -> !onBoard || direction.from(liveBoard.board().size(), cursor) == cursor)
                .orElse(button == ControllerButton.A && !onBoard);
        if (!leavesBoard) {
            Bindings.of(button).ifPresent(run);
        }
        return !leavesBoard;
    }

    /** Returns whether a number was half typed. */
    boolean cancelNumber() {
        return numberEntry.cancel();
    }

    private boolean type(Key key) {
        input.useController(false);
        if (!numberEntry.take(key)) {
            return false;
        }
        nextKey.cancel();
        if (!numberEntry.typed().isEmpty()) {
            nextKey.start(NumberEntry.WAIT_MILLIS, numberEntry::finish);
        }
        return true;
    }
}
