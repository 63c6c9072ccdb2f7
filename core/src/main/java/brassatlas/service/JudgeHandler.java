package brassatlas.service;

import brassatlas.engine.JudgeRequest;
import brassatlas.engine.MessageReader;
import brassatlas.engine.MessageWriter;
import brassatlas.learn.Judge;
import brassatlas.solve.Solver;

/** Judges the player's move in a drill. */
final class JudgeHandler implements Handler {
    private final Judge judge;

    JudgeHandler(Solver solver) {
        judge = new Judge(solver);
    }

    @Override
    public String name() {
        return JudgeRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        JudgeRequest.writeReply(judge.judge(JudgeRequest.read(request)), reply);
    }
}
