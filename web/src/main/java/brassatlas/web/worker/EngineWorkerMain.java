package brassatlas.web.worker;

import brassatlas.service.Dispatcher;
import brassatlas.service.Handlers;
import brassatlas.solve.Solver;

/** The small worker, which only deals and examines, so that a first board arrives soon. */
public final class EngineWorkerMain {
    private EngineWorkerMain() {}

    public static void main(String[] arguments) {
        WorkerLoop.start(new Dispatcher(Handlers.basic(new Solver()))::reply);
    }
}
