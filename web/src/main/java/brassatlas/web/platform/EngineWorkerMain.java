package brassatlas.web.platform;

import brassatlas.engine.Responder;

/** The small worker, which only deals and examines, so that a first board arrives soon. */
public final class EngineWorkerMain {
    private EngineWorkerMain() {}

    public static void main(String[] arguments) {
        WorkerLoop.start(new Responder()::replyInSmallWorker);
    }
}
