package brassatlas.web.benchmark;

import brassatlas.engine.Request;
import brassatlas.engine.Responder;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;

/** The worker's own responder, in this process. */
final class JvmRunner implements Runner {
    private static final double NANOS_IN_A_MILLI = 1e6;

    private final Responder responder = new Responder();
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    @Override
    public String name() {
        return "JVM";
    }

    <R> R reply(Request<R> request) {
        return request.decodeReply(responder.reply(request.encode()));
    }

    @Override
    public Batch run(List<String> requests) {
        List<String> replies = new ArrayList<>();
        List<Double> millis = new ArrayList<>();
        long cpuBefore = threads.getCurrentThreadCpuTime();
        for (String request : requests) {
            long start = System.nanoTime();
            replies.add(responder.reply(request));
            millis.add((System.nanoTime() - start) / NANOS_IN_A_MILLI);
        }
        double cpuMillis = (threads.getCurrentThreadCpuTime() - cpuBefore) / NANOS_IN_A_MILLI;
        return new Batch(replies, new Sample(millis), cpuMillis / requests.size());
    }
}
