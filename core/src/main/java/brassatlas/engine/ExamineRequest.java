package brassatlas.engine;

import brassatlas.puzzle.Puzzle;

/** Asks how many answers a puzzle has and, where it has one, for that answer and the level. */
public record ExamineRequest(Puzzle puzzle) implements Request<Verdict> {
    public static final String NAME = "examine";

    @Override
    public String encode() {
        return MessageWriter.request(NAME).puzzle(puzzle).toString();
    }

    @Override
    public Verdict decodeReply(String reply) {
        return VerdictCodec.read(new MessageReader(reply));
    }
}
