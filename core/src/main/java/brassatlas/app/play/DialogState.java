package brassatlas.app.play;

import brassatlas.app.live.LiveBoard;
import brassatlas.input.Command;

/** Which of the play screen's dialogs is open, and what it holds. */
final class DialogState {
    private final LiveBoard liveBoard;
    private final BoardInput input;
    private PlayDialog current = PlayDialog.NONE;
    private Command.Tool awaitingConsent = Command.Tool.HINT;
    private PrintPreview printPreview;

    DialogState(LiveBoard liveBoard, BoardInput input) {
        this.liveBoard = liveBoard;
        this.input = input;
        this.printPreview = PrintPreview.clean(liveBoard.board());
    }

    PlayDialog current() {
        return current;
    }

    void open(PlayDialog opened) {
        input.cancelStroke();
        current = opened;
        printPreview = PrintPreview.clean(liveBoard.board());
    }

    void close() {
        current = PlayDialog.NONE;
    }

    void askConsentFor(Command.Tool tool) {
        awaitingConsent = tool;
        open(PlayDialog.ASSISTANCE);
    }

    Command.Tool awaitingConsent() {
        return awaitingConsent;
    }

    PrintPreview printPreview() {
        return printPreview;
    }

    void choosePrint(boolean withDigits, boolean withNotes) {
        printPreview = new PrintPreview(printPreview.board(), withDigits, withNotes);
    }
}
