package brassatlas.engine;

import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;

/**
 * Asks how many answers a puzzle has and, where it has one, for that answer and the level.
 *
 * @param withTrials false for a quick reply, which takes any puzzle beyond Expert for a Master
 * @param lane any worker can do it, and one that is running already is the quickest
 */
public record ExamineRequest(Puzzle puzzle, boolean withTrials, Lane lane) implements Request<Verdict> {

    /** In the lane that suits the work: rating with trials, and opening without. */
    public static ExamineRequest of(Puzzle puzzle, boolean withTrials) {
        return new ExamineRequest(puzzle, withTrials, withTrials ? Lane.RATING : Lane.OPENING);
    }

    @Override
    public String encode() {
        return Wire.request(Kind.EXAMINE).puzzle(puzzle).flag(withTrials).toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Solver solver) {
        Verdict verdict = solver.examine(in.puzzle(), in.flag());
        out.flag(verdict instanceof Verdict.Proved);
        if (verdict instanceof Verdict.Proved proved) {
            writeProved(proved, out);
        } else {
            out.constant((Verdict.Unplayable) verdict);
        }
    }

    @Override
    public Verdict decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return in.flag() ? readProved(in) : in.constant(Verdict.Unplayable.values());
    }

    static void writeProved(Verdict.Proved proved, Wire.Writer out) {
        out.puzzle(proved.puzzle()).grid(proved.answer()).constant(proved.level());
        out.list(proved.techniques(), out::constant);
    }

    static Verdict.Proved readProved(Wire.Reader in) {
        return new Verdict.Proved(
                in.puzzle(), in.grid(), in.constant(Level.values()), in.list(() -> in.constant(Technique.values())));
    }
}
