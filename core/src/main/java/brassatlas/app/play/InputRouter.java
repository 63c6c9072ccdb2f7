package brassatlas.app.play;

import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.input.Command;
import brassatlas.input.Pointer;
import brassatlas.input.Zoom;
import java.util.function.BooleanSupplier;

/** Sends each command and touch to the part that it concerns, where the state of the board allows it. */
final class InputRouter {
    private final Toolbox toolbox;
    private final LiveBoard liveBoard;
    private final BoardInput input;
    private final DialogState dialogs;
    private final BooleanSupplier allowsHints;
    private final Zoom zoom;
    private final PlayKeys keys;

    InputRouter(Services services, Toolbox toolbox, DialogState dialogs, BooleanSupplier allowsHints) {
        this.toolbox = toolbox;
        this.liveBoard = toolbox.liveBoard();
        this.input = toolbox.input();
        this.dialogs = dialogs;
        this.allowsHints = allowsHints;
        this.zoom = new Zoom(liveBoard.board().size());
        this.keys = new PlayKeys(services, liveBoard, input, this::run);
    }

    Zoom zoom() {
        return zoom;
    }

    PlayKeys keys() {
        return keys;
    }

    void run(Command command) {
        if (!(command instanceof Command.Hold)) {
            keys.finishNumber();
            input.cancelStroke();
        }
        if (command == Command.Tool.SETTINGS || command == Command.Tool.RULES) {
            dialogs.open(command == Command.Tool.RULES ? PlayDialog.RULES : PlayDialog.SETTINGS);
        } else if (command == Command.Tool.PAUSE) {
            togglePause();
        } else if (command == Command.Tool.ENLARGE) {
            zoom.toggle(input.inputState().cursor());
        } else if (liveBoard.state() != LiveBoard.State.PLAYING) {
            // The cursor still walks a finished board, so that a screen reader can read it.
            if (command instanceof Command.Step && liveBoard.state() != LiveBoard.State.PAUSED) {
                input.follow(command);
            }
        } else if (command instanceof Command.Tool tool) {
            use(tool);
        } else {
            input.follow(command);
        }
        if (command instanceof Command.Step || command instanceof Command.Extend) {
            zoom.reveal(input.inputState().cursor());
        } else if (command == Command.Tool.HINT || command == Command.Tool.CHECK || command == Command.Tool.PAUSE) {
            // What they show may lie anywhere on the board.
            zoom.showAll();
        }
    }

    void pointer(Pointer pointer) {
        if (pointer.phase() == Pointer.Phase.DOWN) {
            keys.finishNumber();
            input.useController(false);
        }
        if (liveBoard.state() == LiveBoard.State.PLAYING && dialogs.current() == PlayDialog.NONE) {
            input.follow(zoom.follow(pointer));
        }
    }

    void focus(int cell) {
        if (cell != input.inputState().cursor()) {
            keys.finishNumber();
            input.focus(cell);
            zoom.reveal(cell);
        }
    }

    private void use(Command.Tool tool) {
        if (tool == Command.Tool.RESTART) {
            dialogs.open(PlayDialog.RESTART);
        } else if (toolbox.needsConsent(tool)) {
            dialogs.askConsentFor(tool);
        } else if (allowsHints.getAsBoolean() || (tool != Command.Tool.HINT && tool != Command.Tool.CHECK)) {
            toolbox.use(tool);
        }
    }

    private void togglePause() {
        if (liveBoard.state() == LiveBoard.State.PAUSED) {
            liveBoard.resume();
        } else if (liveBoard.canPause()) {
            toolbox.aids().closeAll();
            liveBoard.pause();
        }
    }
}
