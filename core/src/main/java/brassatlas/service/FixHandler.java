package brassatlas.service;

import brassatlas.engine.FixRequest;
import brassatlas.engine.MessageReader;
import brassatlas.engine.MessageWriter;
import brassatlas.review.Mender;
import brassatlas.solve.Solver;

/** Finds the ways to mend a draft. */
final class FixHandler implements Handler {
    private final Solver solver;

    FixHandler(Solver solver) {
        this.solver = solver;
    }

    @Override
    public String name() {
        return FixRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        FixRequest.writeReply(Mender.fixes(solver, FixRequest.read(request).draft()), reply);
    }
}
