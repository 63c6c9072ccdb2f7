package brassatlas.web.benchmark;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The heap of a page's largest worker, which holds the objects of WebAssembly GC too. Only DevTools can see it. */
final class WorkerMemory {
    private static final double BYTES_IN_A_MEGABYTE = 1e6;

    private final Page page;
    private final CDPSession devTools;
    private final Deque<JsonObject> replies = new ArrayDeque<>();
    private final List<String> sessions = new ArrayList<>();
    private double peak;

    WorkerMemory(Page page) {
        this.page = page;
        devTools = page.context().newCDPSession(page);
        devTools.on("Target.attachedToTarget", event -> {
            if (event.getAsJsonObject("targetInfo").get("type").getAsString().equals("worker")) {
                sessions.add(event.get("sessionId").getAsString());
            }
        });
        devTools.on(
                "Target.detachedFromTarget",
                event -> sessions.remove(event.get("sessionId").getAsString()));
        devTools.on("Target.receivedMessageFromTarget", event -> {
            JsonObject message = parse(event.get("message").getAsString());
            if (message.has("id")) {
                replies.add(message);
            }
        });
        // Playwright cannot reach a flattened session that it did not open itself.
        devTools.send(
                "Target.setAutoAttach", parse("{autoAttach: true, waitForDebuggerOnStart: false, flatten: false}"));
        page.waitForCondition(() -> sessions.size() == page.workers().size());
    }

    void sample() {
        peak = Math.max(peak, megabytes("totalSize"));
    }

    /** The most that the heap has taken from the system at any sample, garbage and spare room included. */
    double peakMegabytes() {
        return peak;
    }

    double liveMegabytes() {
        List.copyOf(sessions).forEach(session -> ask(session, "HeapProfiler.collectGarbage"));
        return megabytes("usedSize");
    }

    private double megabytes(String heapField) {
        return List.copyOf(sessions).stream()
                        .map(session -> ask(session, "Runtime.getHeapUsage"))
                        .mapToDouble(usage -> usage.get(heapField).getAsDouble()
                                + usage.get("backingStorageSize").getAsDouble())
                        .max()
                        .orElseThrow()
                / BYTES_IN_A_MEGABYTE;
    }

    private JsonObject ask(String session, String method) {
        JsonObject message = new JsonObject();
        message.addProperty("sessionId", session);
        message.addProperty("message", "{\"id\": 1, \"method\": \"" + method + "\"}");
        devTools.send("Target.sendMessageToTarget", message);
        page.waitForCondition(() -> !replies.isEmpty());
        return replies.remove().getAsJsonObject("result");
    }

    private static JsonObject parse(String json) {
        return JsonParser.parseString(json).getAsJsonObject();
    }
}
