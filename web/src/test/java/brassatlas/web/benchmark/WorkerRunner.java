package brassatlas.web.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.Chromium;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Visitor;
import com.google.gson.JsonElement;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route.FulfillOptions;
import com.microsoft.playwright.Worker;
import java.util.List;

/** The built site's engine worker in Chromium, timed from the page: from posting a request to getting its reply. */
final class WorkerRunner implements Runner, AutoCloseable {
    static final String FOR_DEALS = "engine";
    static final String FOR_HINTS = "full-engine";

    private static final String START = """
            name => new Promise((ready, fail) => {
              self.engine = new Worker(new URL('worker.js', document.getElementById('page-script').src), {name});
              engine.onmessage = () => ready();
              engine.onerror = event => fail(new Error(event.message));
            })""";
    private static final String RUN = """
            async requests => {
              const replies = [], millis = [];
              for (const request of requests) {
                const start = performance.now();
                replies.push(await new Promise((reply, fail) => {
                  engine.onmessage = event => reply(event.data);
                  engine.onerror = event => fail(new Error(event.message));
                  engine.postMessage(request);
                }));
                millis.push(performance.now() - start);
              }
              return [replies, millis];
            }""";

    private final HostedSite site;
    private final Visitor visitor;
    private final Page page;
    private final String name;
    private final CDPSession browser = Chromium.browser().newBrowserCDPSession();
    private final WorkerMemory memory;

    private WorkerRunner(HostedSite site, String bundle, String expectedName) {
        this.site = site;
        visitor = new Visitor(site, Device.DESKTOP, options -> {});
        // The game itself would start a worker of its own, and compete with this one.
        visitor.context()
                .route(
                        "**/page.js",
                        route -> route.fulfill(new FulfillOptions()
                                .setContentType("text/javascript")
                                .setBody("")));
        page = visitor.open("#/").page();
        Worker worker = page.waitForWorker(() -> page.evaluate(START, bundle));
        name = (String) worker.evaluate("typeof TeaVM === 'object' ? 'WebAssembly' : 'JavaScript'");
        assertThat(name).isEqualTo(expectedName);
        memory = new WorkerMemory(page);
    }

    static WorkerRunner webAssembly(String bundle) {
        return new WorkerRunner(HostedSite.plain(HostedSite.BUILT), bundle, "WebAssembly");
    }

    static WorkerRunner javaScript(String bundle) {
        return new WorkerRunner(HostedSite.strict(HostedSite.BUILT), bundle, "JavaScript");
    }

    @Override
    public String name() {
        return name;
    }

    WorkerMemory memory() {
        return memory;
    }

    @Override
    public Batch run(List<String> requests) {

        double cpuBefore = rendererCpuMillis();
        List<?> result = (List<?>) page.evaluate(RUN, requests);
        double cpuMillis = rendererCpuMillis() - cpuBefore;
        memory.sample();
        List<String> replies =
                ((List<?>) result.get(0)).stream().map(String.class::cast).toList();
        List<Double> millis = ((List<?>) result.get(1))
                .stream().map(time -> ((Number) time).doubleValue()).toList();
        return new Batch(replies, new Sample(millis), cpuMillis / requests.size());
    }

    /** Of every page and worker, with their collectors and compilers. Only this one is busy. */
    private double rendererCpuMillis() {
        double seconds = 0;
        for (JsonElement process : browser.send("SystemInfo.getProcessInfo").getAsJsonArray("processInfo")) {
            if (process.getAsJsonObject().get("type").getAsString().equals("renderer")) {
                seconds += process.getAsJsonObject().get("cpuTime").getAsDouble();
            }
        }
        return 1000 * seconds;
    }

    @Override
    public void close() {
        try (site) {
            browser.detach();
            visitor.close();
        }
    }
}
