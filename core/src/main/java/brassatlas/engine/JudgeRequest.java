package brassatlas.engine;

import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Judgement;
import brassatlas.puzzle.Puzzle;

/** Asks about a move in the position of a {@link Drill}. Its digit must be a candidate of an open cell. */
public record JudgeRequest(Puzzle puzzle, int round, Hint.Conclusion move) implements Request<Judgement> {
    public static final String NAME = "judge";

    /** Reads the fields that follow the name. */
    public static JudgeRequest read(MessageReader in) {
        return new JudgeRequest(in.puzzle(), in.number(), HintCodec.readConclusion(in));
    }

    public static void writeReply(Judgement judgement, MessageWriter out) {
        out.flag(judgement.accepted()).list(judgement.steps(), step -> HintCodec.writeStep(step, out));
    }

    @Override
    public String encode() {
        MessageWriter out = MessageWriter.request(NAME).puzzle(puzzle).number(round);
        HintCodec.writeConclusion(move, out);
        return out.toString();
    }

    @Override
    public Judgement decodeReply(String reply) {
        MessageReader in = new MessageReader(reply);
        return new Judgement(in.flag(), in.list(() -> HintCodec.readStep(in)));
    }
}
