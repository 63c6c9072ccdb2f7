package brassatlas.engine;

import brassatlas.proof.Suggestion;
import brassatlas.puzzle.Draft;
import brassatlas.solver.Solver;
import brassatlas.solver.workshop.Suggester;
import java.util.Optional;

/** Asks for a change that brings a draft to one answer. The reply is empty where none was found. */
public record SuggestRequest(Draft draft, int seed) implements Request<Optional<Suggestion>> {

    @Override
    public String encode() {
        return Wire.request(Kind.SUGGEST).draft(draft).number(seed).toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Solver solver) {
        Draft draft = in.draft();
        Optional<Suggestion> suggestion = new Suggester(solver, in.number()).suggest(draft);
        out.flag(suggestion.isPresent());
        suggestion.ifPresent(found -> out.draft(found.draft()).flag(found.unique()));
    }

    @Override
    public Optional<Suggestion> decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return in.flag() ? Optional.of(new Suggestion(in.draft(), in.flag())) : Optional.empty();
    }
}
