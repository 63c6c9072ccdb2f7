package brassatlas.app.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.app.Services;
import brassatlas.engine.ReadRequest;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.ShellWords;
import java.util.function.Consumer;

/** Reads a puzzle in any form into the workshop. A text that is refused stays in the box, beside the reason. */
public final class PasteBox {
    private final TimedEngineCall engineCall;
    private final Consumer<Puzzle> onPuzzle;
    private final Runnable onRefusal;
    private String text = "";
    private String refusal = "";

    PasteBox(Services services, Consumer<Puzzle> onPuzzle, Runnable onRefusal) {
        this.engineCall = new TimedEngineCall(services);
        this.onPuzzle = onPuzzle;
        this.onRefusal = onRefusal;
    }

    public String text() {
        return text;
    }

    /** Empty while there is none. */
    public String refusal() {
        return refusal;
    }

    public void setText(String typed) {
        engineCall.cancel();
        text = typed;
        refusal = "";
    }

    public void read() {
        Runnable fail = () -> refuse(translated(ShellWords.NOT_LOADED));
        engineCall.run(new ReadRequest(text), this::receive, fail, fail);
    }

    void cancel() {
        engineCall.cancel();
    }

    private void receive(ReadRequest.Reply reply) {
        if (reply instanceof ReadRequest.Read read) {
            setText("");
            onPuzzle.accept(read.puzzle());
        } else {
            refuse(((ReadRequest.Refused) reply).reason());
        }
    }

    private void refuse(String reason) {
        refusal = reason;
        onRefusal.run();
    }
}
