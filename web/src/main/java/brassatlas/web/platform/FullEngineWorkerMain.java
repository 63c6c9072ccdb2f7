package brassatlas.web.platform;

import brassatlas.engine.Responder;

/** The worker for every other request, which is downloaded with the first of them. */
public final class FullEngineWorkerMain {
    private FullEngineWorkerMain() {}

    public static void main(String[] arguments) {
        WorkerLoop.followLanguage();
        WorkerLoop.start(new Responder()::reply);
    }
}
