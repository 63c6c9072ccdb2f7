package brassatlas.web.stress;

import brassatlas.web.browser.Tab;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.microsoft.playwright.CDPSession;
import java.util.Set;
import java.util.function.Consumer;

/** What a tab holds after a collection. */
record Footprint(long dataKilobytes, int nodes, int listeners, int workers) {
    private static final String CHUNK = "HeapProfiler.addHeapSnapshotChunk";
    /** Compiled code grows by megabytes as it warms up, which would hide a leak. Nodes are counted apart. */
    private static final Set<String> NOT_DATA = Set.of("code", "native");

    static Footprint of(Tab tab) {
        CDPSession devTools = tab.devTools();
        // The first collection frees script objects, and the second the nodes that they held.
        devTools.send("HeapProfiler.collectGarbage");
        devTools.send("HeapProfiler.collectGarbage");
        JsonObject counters = devTools.send("Memory.getDOMCounters");
        return new Footprint(
                dataBytes(heapSnapshot(devTools)) / 1000,
                counters.get("nodes").getAsInt(),
                counters.get("jsEventListeners").getAsInt(),
                tab.page().workers().size());
    }

    private static JsonObject heapSnapshot(CDPSession devTools) {
        StringBuilder text = new StringBuilder();
        Consumer<JsonObject> append = event -> text.append(event.get("chunk").getAsString());
        devTools.on(CHUNK, append);
        devTools.send("HeapProfiler.takeHeapSnapshot");
        devTools.off(CHUNK, append);
        return JsonParser.parseString(text.toString()).getAsJsonObject();
    }

    /** A snapshot lists its objects as one run of numbers, the same fields for each, with the type first. */
    private static long dataBytes(JsonObject snapshot) {
        JsonObject meta = snapshot.getAsJsonObject("snapshot").getAsJsonObject("meta");
        JsonArray fields = meta.getAsJsonArray("node_fields");
        JsonArray types = meta.getAsJsonArray("node_types").get(0).getAsJsonArray();
        int size = fields.asList().indexOf(new JsonPrimitive("self_size"));
        JsonArray objects = snapshot.getAsJsonArray("nodes");
        long bytes = 0;
        for (int at = 0; at < objects.size(); at += fields.size()) {
            if (!NOT_DATA.contains(types.get(objects.get(at).getAsInt()).getAsString())) {
                bytes += objects.get(at + size).getAsLong();
            }
        }
        return bytes;
    }
}
