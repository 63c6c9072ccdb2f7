package brassatlas.web.benchmark;

import brassatlas.engine.Request;
import java.util.List;

/** One place where the engine runs. */
interface Runner {
    String name();

    /** Sends each request once the one before it has its reply. */
    Batch run(List<String> requests);

    /** The replies to a run of requests, and how long each took. */
    record Batch(List<String> replies, Sample millis, double cpuMillisEach) {}

    default Batch ask(List<? extends Request<?>> requests) {
        return run(requests.stream().map(Request::encode).toList());
    }
}
