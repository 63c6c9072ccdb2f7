package brassatlas.service;

import brassatlas.engine.HintCodec;
import brassatlas.engine.HintRequest;
import brassatlas.engine.MessageReader;
import brassatlas.engine.MessageWriter;
import brassatlas.hint.Hints;
import brassatlas.solve.Solver;

/** Finds, checks and words the next hint for a board. */
final class HintHandler implements Handler {
    private final Hints hints;

    HintHandler(Solver solver) {
        hints = new Hints(solver);
    }

    @Override
    public String name() {
        return HintRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        HintCodec.write(hints.next(HintRequest.read(request)), reply);
    }
}
