package brassatlas.engine;

import brassatlas.proof.Suggestion;
import brassatlas.puzzle.Draft;
import brassatlas.store.DraftText;
import java.util.List;

/** Asks for the single changes that give a draft with no answer an answer again, the likeliest first. */
public record FixRequest(Draft draft) implements Request<List<Suggestion>> {
    public static final String NAME = "fix";

    @Override
    public String encode() {
        return MessageWriter.request(NAME).text(DraftText.write(draft)).toString();
    }

    public static FixRequest read(MessageReader in) {
        return new FixRequest(ReviewRequest.readDraft(in));
    }

    public static void writeReply(List<Suggestion> fixes, MessageWriter out) {
        out.list(fixes, fix -> out.text(DraftText.write(fix.draft())).flag(fix.unique()));
    }

    @Override
    public List<Suggestion> decodeReply(String reply) {
        MessageReader in = new MessageReader(reply);
        return in.list(() -> new Suggestion(ReviewRequest.readDraft(in), in.flag()));
    }
}
