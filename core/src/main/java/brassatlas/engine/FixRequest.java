package brassatlas.engine;

import brassatlas.proof.Suggestion;
import brassatlas.puzzle.Draft;
import brassatlas.solver.Solver;
import brassatlas.solver.workshop.SlipFinder;
import java.util.List;

/** Asks for the single changes that give a draft with no answer an answer again, the likeliest first. */
public record FixRequest(Draft draft) implements Request<List<Suggestion>> {

    @Override
    public String encode() {
        return Wire.request(Kind.FIX).draft(draft).toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Solver solver) {
        out.list(
                SlipFinder.fixes(solver, in.draft()),
                fix -> out.draft(fix.draft()).flag(fix.unique()));
    }

    @Override
    public List<Suggestion> decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return in.list(() -> new Suggestion(in.draft(), in.flag()));
    }
}
