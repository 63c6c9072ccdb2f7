package brassatlas.engine;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;

/**
 * Asks how many answers a puzzle has and, where it has one, for that answer and the level.
 *
 * @param withTrials false for a quick reply, which takes any puzzle beyond Expert for a Master
 */
public record ExamineRequest(Puzzle puzzle, boolean withTrials) implements Request<Verdict> {
    public static final String NAME = "examine";

    public ExamineRequest(Puzzle puzzle) {
        this(puzzle, true);
    }

    @Override
    public Lane lane() {
        return withTrials ? Lane.RATING : Lane.OPENING;
    }

    @Override
    public String encode() {
        return MessageWriter.request(NAME).puzzle(puzzle).flag(withTrials).toString();
    }

    @Override
    public Verdict decodeReply(String reply) {
        return VerdictCodec.read(new MessageReader(reply));
    }
}
