package brassatlas.app.classroom;

import brassatlas.app.EngineCall;
import brassatlas.engine.DealRequest;
import brassatlas.proof.Deal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The deals of the open set, so that going from one of its screens to the next deals nothing twice. */
public final class DealMemo {
    private static final int MOST_KEPT = 2 * SetPlan.MOST_PUZZLES;

    private final Map<DealRequest, Deal> deals = new HashMap<>();

    Optional<Deal> find(DealRequest request) {
        return Optional.ofNullable(deals.get(request));
    }

    /** Calls back once {@link #find} has the deal. */
    void fetch(EngineCall engineCall, DealRequest request, Runnable then, Runnable onFailure) {
        engineCall.ask(
                request,
                deal -> {
                    if (deals.size() == MOST_KEPT) {
                        deals.clear();
                    }
                    deals.put(request, deal);
                    then.run();
                },
                onFailure);
    }
}
