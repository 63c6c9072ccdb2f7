package brassatlas.service;

import brassatlas.engine.DrillRequest;
import brassatlas.engine.MessageReader;
import brassatlas.engine.MessageWriter;
import brassatlas.learn.DrillFinder;
import brassatlas.solve.Solver;

/** Finds a drill for the course. */
final class DrillHandler implements Handler {
    private final DrillFinder finder;

    DrillHandler(Solver solver) {
        finder = new DrillFinder(solver);
    }

    @Override
    public String name() {
        return DrillRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        DrillRequest.writeReply(finder.find(DrillRequest.read(request)), reply);
    }
}
