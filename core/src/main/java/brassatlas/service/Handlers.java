package brassatlas.service;

import brassatlas.solve.Solver;
import java.util.ArrayList;
import java.util.List;

/** The handlers that each worker bundle holds. */
public final class Handlers {
    private Handlers() {}

    /** What it takes to put a board on the screen. The page's download budget allows for no more. */
    public static List<Handler> basic(Solver solver) {
        return List.of(new ExamineHandler(solver), new DealHandler(solver));
    }

    /** Every handler, for the worker that is loaded on demand. */
    public static List<Handler> all(Solver solver) {
        List<Handler> handlers = new ArrayList<>(basic(solver));
        handlers.add(new HintHandler(solver));
        handlers.add(new ReadHandler());
        handlers.add(new ReadAllHandler());
        handlers.add(new DrillHandler(solver));
        handlers.add(new JudgeHandler(solver));
        handlers.add(new ReviewHandler(solver));
        handlers.add(new SuggestHandler(solver));
        handlers.add(new FixHandler(solver));
        return handlers;
    }
}
