package brassatlas.service;

import brassatlas.engine.MessageReader;
import brassatlas.engine.MessageWriter;
import brassatlas.engine.SuggestRequest;
import brassatlas.review.Suggester;
import brassatlas.solve.Solver;

/** Suggests a change to a draft. */
final class SuggestHandler implements Handler {
    private final Solver solver;

    SuggestHandler(Solver solver) {
        this.solver = solver;
    }

    @Override
    public String name() {
        return SuggestRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        SuggestRequest asked = SuggestRequest.read(request);
        SuggestRequest.writeReply(new Suggester(solver, asked.seed()).suggest(asked.draft()), reply);
    }
}
