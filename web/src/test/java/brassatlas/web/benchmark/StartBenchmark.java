package brassatlas.web.benchmark;

import brassatlas.web.browser.Chromium;
import brassatlas.web.browser.HostedSite;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import com.microsoft.playwright.options.WaitUntilState;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** The time from a first visit's request until chart 1 is on screen, on a slow line from a host that compresses. */
final class StartBenchmark {
    private static final int VISITS = 3;
    private static final int BYTES_A_SECOND = 400_000 / 8;
    private static final int ROUND_TRIP_MILLIS = 400;

    private StartBenchmark() {}

    static void run() throws IOException {
        PrintedTable table = new PrintedTable("Median ms until a first chart can be played.", List.of("Time"));
        table.row(List.of(PrintedTable.figure(median(HostedSite.BUILT))));
    }

    private static double median(Path site) throws IOException {
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/", exchange -> sendCompressed(site, exchange));
        host.start();
        try {
            List<Double> times = new ArrayList<>();
            for (int visit = 0; visit < VISITS; visit++) {
                times.add(timeVisit("http://localhost:" + host.getAddress().getPort() + "/index.html#/mathrax/1"));
            }
            return new Sample(times).median();
        } finally {
            host.stop(0);
        }
    }

    private static double timeVisit(String address) {
        var options = new Browser.NewContextOptions().setServiceWorkers(ServiceWorkerPolicy.BLOCK);
        try (BrowserContext context = Chromium.browser().newContext(options)) {
            Page page = context.newPage();
            JsonObject line = new JsonObject();
            line.addProperty("offline", false);
            line.addProperty("latency", ROUND_TRIP_MILLIS);
            line.addProperty("downloadThroughput", BYTES_A_SECOND);
            line.addProperty("uploadThroughput", BYTES_A_SECOND);
            var devTools = context.newCDPSession(page);
            devTools.send("Network.enable");
            devTools.send("Network.emulateNetworkConditions", line);
            page.navigate(address, new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
            Object shown = page.waitForFunction("() => document.querySelector('[role=grid]') && performance.now()")
                    .jsonValue();
            return ((Number) shown).doubleValue();
        }
    }

    private static void sendCompressed(Path site, HttpExchange exchange) throws IOException {
        Path file = site.resolve(exchange.getRequestURI().getPath().substring(1));
        String type = URLConnection.guessContentTypeFromName(file.toString());
        exchange.getResponseHeaders().set("Content-Type", type == null ? "application/octet-stream" : type);
        exchange.getResponseHeaders().set("Content-Encoding", "gzip");
        exchange.sendResponseHeaders(200, 0);
        try (OutputStream body = new GZIPOutputStream(exchange.getResponseBody())) {
            Files.copy(file, body);
        }
    }
}
