package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.engine.ReadAllRequest;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import java.util.function.Consumer;

/** Turns pasted codes, IDs and links into a set. A text that is refused stays in its box, beside the reason. */
public final class PastedSet {
    /** Far more than the longest list that makes a set. */
    public static final int LONGEST_TEXT = 200_000;

    private final Services services;
    private final EngineCall engineCall;
    private String text = "";
    private String refusal = "";

    public PastedSet(Services services) {
        this.services = services;
        engineCall = new EngineCall(services);
    }

    /** Gives the set's route, or else why there is no set. */
    public static void follow(ReadAllRequest.Reply reply, Consumer<Route> onSet, Consumer<String> onRefusal) {
        if (!reply.refusal().isEmpty()) {
            onRefusal.accept(reply.refusal());
        } else if (reply.puzzles().size() > SetOrder.MOST_PUZZLES) {
            onRefusal.accept(WorksheetWords.tooMany(reply.puzzles().size(), SetOrder.MOST_PUZZLES));
        } else {
            onSet.accept(new SetLink(PageStyle.DEFAULT, reply.puzzles()).route());
        }
    }

    public String text() {
        return text;
    }

    public String refusal() {
        return refusal;
    }

    public void type(String typed) {
        cancel();
        text = typed;
    }

    public void read() {
        if (text.length() > LONGEST_TEXT) {
            refusal = WorksheetWords.pasteTooLong(SetOrder.MOST_PUZZLES);
        } else {
            engineCall.ask(
                    new ReadAllRequest(text),
                    reply -> follow(reply, services.host()::go, reason -> refusal = reason),
                    () -> refusal = translated(ShellWords.NOT_LOADED));
        }
    }

    public void cancel() {
        engineCall.cancel();
        refusal = "";
    }
}
