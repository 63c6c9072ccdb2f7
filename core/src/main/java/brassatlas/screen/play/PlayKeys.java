package brassatlas.screen.play;

import brassatlas.input.Bindings;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.screen.settings.Settings;
import brassatlas.screen.sitting.Sitting;
import java.util.function.Consumer;

/** Decides whether a key or a controller's button is the board's, or belongs to the control that has the focus. */
record PlayKeys(Settings settings, Sitting sitting, BoardInput input, Consumer<Command> run) {
    boolean key(Key key, boolean boardHasFocus) {
        boolean shortcuts = settings.isOn(Settings.Switch.LETTER_SHORTCUTS);
        Command command = Bindings.inPlay(key, shortcuts).orElse(null);
        boolean activates = command == Command.Tool.APPLY_BRUSH || command == Command.Tool.APPLY_HIGHLIGHT;
        boolean needsFocus = activates || (!shortcuts && !key.control()) || sitting.state() == Sitting.State.SOLVED;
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

    boolean controller(ControllerButton button, boolean boardHasFocus) {
        input.useController(true);
        int cursor = input.hand().cursor();
        boolean onBoard = boardHasFocus && sitting.state() == Sitting.State.PLAYING;
        boolean leavesBoard = button.direction()
                .map(direction -> !onBoard || direction.from(sitting.board().size(), cursor) == cursor)
                .orElse(button == ControllerButton.A && !onBoard);
        if (!leavesBoard) {
            Bindings.of(button).ifPresent(run);
        }
        return !leavesBoard;
    }
}
