package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.app.live.Sitting;
import brassatlas.input.Command;
import brassatlas.text.ClueWords;
import brassatlas.text.MoveWords;
import brassatlas.text.TrialWords;

/** Carries out the tools on a board in play, and sees that those which share the panel give way to each other. */
record Toolbox(Host host, Sitting sitting, BoardInput input, Aids aids, Panels panels) {
    /** Whether the tool would cost a chart its time, and the player has not yet agreed. */
    boolean needsConsent(Command.Tool tool) {
        boolean lists = tool == Command.Tool.INSPECT && !hasSeals();
        return (Aids.includes(tool) || lists) && sitting.mustAskBeforeAssistance();
    }

    void use(Command.Tool tool) {
        switch (tool) {
            case UNDO -> sitting.undo();
            case REDO -> sitting.redo();
            case SUPPOSE -> sitting.suppose();
            case KEEP -> sitting.keep();
            case DROP -> sitting.drop();
            case INSPECT -> inspect();
            case COLOURS -> openColours();
            case CHECK, HINT, FILL_NOTES, COMBINATIONS, NOTE_THESE -> aid(tool);
            default -> input.follow(tool);
        }
        if (tool == Command.Tool.NOTES) {
            host.announce(MoveWords.notesMode(input.hand().isInNotesMode()));
        }
    }

    /** Closes what the panel shows, and returns whether there was anything. */
    boolean closeOne() {
        return (panels.current() == Panel.Plain.COLOURS && input.closeColours())
                || aids.closeOne()
                || input.inspection().close();
    }

    private void aid(Command.Tool tool) {
        if ((tool == Command.Tool.CHECK || tool == Command.Tool.HINT) && sitting.withholdsVerdicts()) {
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
        input.inspection().press(input.hand().cursor());
        input.inspection()
                .seal()
                .ifPresent(seal ->
                        host.announce(ClueWords.inspected(seal, sitting.board().digits())));
    }

    /** The list of combinations waits behind them. */
    private void openColours() {
        aids.closeVerdicts();
        if (input.hand().isChoosingLock()) {
            input.hand().releaseLock();
        }
        input.openColours();
    }

    private boolean hasSeals() {
        return !sitting.proved().puzzle().seals().isEmpty();
    }
}
