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

    /** All that the play screen asks for. */
    public static List<Handler> forPlay(Solver solver) {
        return List.of(new ExamineHandler(solver), new HintHandler(solver), new ReadHandler(), new DealHandler(solver));
    }

    /** Every handler, for the screens that load on their own routes. */
    public static List<Handler> all(Solver solver) {
        List<Handler> handlers = new ArrayList<>(forPlay(solver));
        handlers.add(new DrillHandler(solver));
        handlers.add(new JudgeHandler(solver));
        handlers.add(new ReviewHandler(solver));
        handlers.add(new SuggestHandler(solver));
        return handlers;
    }
}
