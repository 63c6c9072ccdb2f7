package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.app.live.LiveBoard;
import brassatlas.input.Command;
import brassatlas.text.ClueWords;
import brassatlas.text.MoveWords;
import brassatlas.text.TrialWords;

/** Carries out the tools on a board in play, and sees that those which share the panel give way to each other. */
record Toolbox(Host host, LiveBoard liveBoard, BoardInput input, Aids aids, Panels panels) {
    /** Whether the tool would cost a chart its time, and the player has not yet agreed. */
    boolean needsConsent(Command.Tool tool) {
        boolean lists = tool == Command.Tool.INSPECT && !hasSeals();
        return (Aids.includes(tool) || lists) && liveBoard.mustAskBeforeAssistance();
    }

    void use(Command.Tool tool) {
        switch (tool) {
            case UNDO -> liveBoard.undo();
            case REDO -> liveBoard.redo();
            case SUPPOSE -> liveBoard.suppose();
            case KEEP -> liveBoard.keep();
            case DROP -> liveBoard.drop();
            case INSPECT -> inspect();
            case COLOURS -> openColours();
            case CHECK, HINT, FILL_NOTES, COMBINATIONS, NOTE_THESE -> aid(tool);
            default -> input.follow(tool);
        }
        if (tool == Command.Tool.NOTES) {
            host.announce(MoveWords.notesMode(input.inputState().isInNotesMode()));
        }
    }

    /** Closes what the panel shows, and returns whether there was anything. */
    boolean closeOne() {
        return (panels.current() == Panel.Plain.COLOURS && input.closeColours())
                || aids.closeOne()
                || input.inspection().close();
    }

    private void aid(Command.Tool tool) {
        if ((tool == Command.Tool.CHECK || tool == Command.Tool.HINT) && liveBoard.withholdsVerdicts()) {
            host.toast(translated(TrialWords.SETTLE_FIRST));
        } else if (tool == Command.Tool.COMBINATIONS && panels.current() instanceof Panel.Listed) {
            aids.combinations().close();
        } else {
            input.closeColours();
            aids.use(tool);
        }
    }

    private void inspect() {
        if (!hasSeals()) {
            aid(Command.Tool.COMBINATIONS);
            return;
        }
        aids.closeAll();
        input.closeColours();
        input.selection().release();
        input.inspection().press(input.inputState().cursor());
        input.inspection()
                .seal()
                .ifPresent(seal -> host.announce(
                        ClueWords.inspected(seal, liveBoard.board().digits())));
    }

    /** The list of combinations waits behind them. */
    private void openColours() {
        aids.closeVerdicts();
        if (input.inputState().isChoosingLock()) {
            input.inputState().releaseLock();
        }
        input.openColours();
    }

    private boolean hasSeals() {
        return !liveBoard.proved().puzzle().seals().isEmpty();
    }
}
