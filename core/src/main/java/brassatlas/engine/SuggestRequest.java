package brassatlas.engine;

import brassatlas.proof.Suggestion;
import brassatlas.puzzle.Draft;
import brassatlas.store.DraftText;
import java.util.Optional;

/** Asks for a change that brings a draft to one answer. The reply is empty where none was found. */
public record SuggestRequest(Draft draft, int seed) implements Request<Optional<Suggestion>> {
    public static final String NAME = "suggest";

    @Override
    public String encode() {
        return MessageWriter.request(NAME)
                .text(DraftText.write(draft))
                .number(seed)
                .toString();
    }

    public static SuggestRequest read(MessageReader in) {
        return new SuggestRequest(ReviewRequest.readDraft(in), in.number());
    }

    public static void writeReply(Optional<Suggestion> reply, MessageWriter out) {
        out.flag(reply.isPresent());
        reply.ifPresent(found -> out.text(DraftText.write(found.draft())).flag(found.unique()));
    }

    @Override
    public Optional<Suggestion> decodeReply(String reply) {
        MessageReader in = new MessageReader(reply);
        return in.flag() ? Optional.of(new Suggestion(ReviewRequest.readDraft(in), in.flag())) : Optional.empty();
    }
}
