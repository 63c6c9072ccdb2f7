package brassatlas.web.platform;

import brassatlas.engine.Dispatcher;
import brassatlas.engine.Handlers;
import brassatlas.solver.Solver;

/** The worker for every other request, which is downloaded with the first of them. */
public final class FullEngineWorkerMain {
    private FullEngineWorkerMain() {}

    public static void main(String[] arguments) {
        WorkerLoop.followLanguage();
        WorkerLoop.start(new Dispatcher(Handlers.all(new Solver()))::reply);
    }
}
