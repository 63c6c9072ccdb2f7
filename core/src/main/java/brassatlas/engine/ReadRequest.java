package brassatlas.engine;

import brassatlas.format.PuzzleReader;
import brassatlas.puzzle.Puzzle;

/** Asks for the puzzle in a text of any form. The reader runs in the worker, so that the page need not download it. */
public record ReadRequest(String text) implements Request<ReadRequest.Reply> {
    public static final String NAME = "read";

    /** What the text held. */
    public sealed interface Reply {}

    /** A well-formed puzzle, which has not been examined yet. */
    public record Read(Puzzle puzzle) implements Reply {}

    /** No puzzle, and why not, in words for the player. */
    public record Refused(String reason) implements Reply {}

    public static void writeReply(Reply reply, MessageWriter out) {
        if (reply instanceof Read read) {
            out.flag(true).puzzle(read.puzzle());
        } else {
            out.flag(false).text(((Refused) reply).reason());
        }
    }

    @Override
    public String encode() {
        // One character past the limit is enough to be refused, and a huge text is not copied to the worker.
        String sent = text.substring(0, Math.min(text.length(), PuzzleReader.MAX_LENGTH + 1));
        return MessageWriter.request(NAME).text(sent).toString();
    }

    @Override
    public Reply decodeReply(String reply) {
        MessageReader in = new MessageReader(reply);
        return in.flag() ? new Read(in.puzzle()) : new Refused(in.text());
    }
}
