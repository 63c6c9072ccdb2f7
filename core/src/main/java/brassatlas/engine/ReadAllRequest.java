package brassatlas.engine;

import brassatlas.puzzle.Puzzle;
import java.util.List;

/** Asks for every puzzle in a list of codes, IDs and links. */
public record ReadAllRequest(String text) implements Request<ReadAllRequest.Reply> {
    public static final String NAME = "read-all";

    /** {@code refusal} names the first line that cannot be read, and is empty where all can. */
    public record Reply(List<Puzzle> puzzles, String refusal) {}

    public static void writeReply(Reply reply, MessageWriter out) {
        out.list(reply.puzzles, out::puzzle).text(reply.refusal);
    }

    @Override
    public String encode() {
        return MessageWriter.request(NAME).text(text).toString();
    }

    @Override
    public Reply decodeReply(String reply) {
        MessageReader in = new MessageReader(reply);
        return new Reply(in.list(in::puzzle), in.text());
    }
}
