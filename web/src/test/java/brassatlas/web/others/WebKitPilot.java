package brassatlas.web.others;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** WebKitGTK on a virtual display, through a few commands of the WebDriver protocol. */
final class WebKitPilot implements Pilot {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process driver;
    private String session;

    WebKitPilot() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        driver = new ProcessBuilder("xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target/webkit.log").toFile())
                .start();
        try {
            Patience.await("WebKitWebDriver to start", () -> isListening(port));
            session = "http://127.0.0.1:" + port + "/session";
            JsonElement started = post("", Map.of("capabilities", Map.of()));
            session += "/" + started.getAsJsonObject().get("sessionId").getAsString();
        } catch (RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    @Override
    public void open(String url) {
        post("/url", Map.of("url", url));
    }

    @Override
    public void reload() {
        post("/refresh", Map.of());
    }

    @Override
    public String evaluate(String expression) {
        String script = "return Promise.resolve(" + expression + ").then(String)";
        return post("/execute/sync", Map.of("script", script, "args", List.of()))
                .getAsString();
    }

    @Override
    public void click(String xpath) {
        JsonElement found = post("/element", Map.of("using", "xpath", "value", xpath));
        String element =
                found.getAsJsonObject().asMap().values().iterator().next().getAsString();
        post("/element/" + element + "/click", Map.of());
    }

    @Override
    public void screenshot(Path file) {
        String picture = send(HttpRequest.newBuilder(URI.create(session + "/screenshot")))
                .getAsString();
        try {
            Files.write(file, Base64.getDecoder().decode(picture));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        driver.descendants().forEach(ProcessHandle::destroy);
        driver.destroy();
    }

    private JsonElement post(String command, Map<String, ?> parameters) {
        return send(HttpRequest.newBuilder(URI.create(session + command))
                .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(parameters))));
    }

    private JsonElement send(HttpRequest.Builder request) {
        HttpResponse<String> response = http.sendAsync(
                        request.timeout(Patience.LIMIT).build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JsonParser.parseString(response.body()).getAsJsonObject().get("value");
    }

    private static boolean isListening(int port) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }
}
