package brassatlas.engine;

import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Judgement;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import brassatlas.solver.drill.Judge;

/** Asks about a move in the position of a {@link Drill}. Its digit must be a candidate of an open cell. */
public record JudgeRequest(Puzzle puzzle, int round, Hint.Conclusion move) implements Request<Judgement> {

    @Override
    public String encode() {
        Wire.Writer out = Wire.request(Kind.JUDGE).puzzle(puzzle).number(round);
        HintRequest.writeConclusion(move, out);
        return out.toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Solver solver) {
        Judgement judgement = new Judge(solver).judge(in.puzzle(), in.number(), HintRequest.readConclusion(in));
        out.flag(judgement.accepted()).list(judgement.steps(), step -> HintRequest.writeStep(step, out));
    }

    @Override
    public Judgement decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return new Judgement(in.flag(), in.list(() -> HintRequest.readStep(in)));
    }
}
