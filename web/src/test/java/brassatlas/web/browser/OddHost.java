package brassatlas.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A loopback host of the built site, on which a test decides how chosen files misbehave. */
public final class OddHost implements AutoCloseable {
    /** What the host does in place of serving a file. */
    public interface Quirk {
        void answer(HttpExchange exchange) throws IOException;
    }

    public static final Quirk MISSING = exchange -> send(exchange, 404, "text/plain", "Not found".getBytes(UTF_8));
    public static final Quirk HANGS = exchange -> {};

    /** A catch-all page, with the lifetime that was meant for the real file. */
    public static final Quirk HTML = exchange -> {
        exchange.getResponseHeaders().set("Cache-Control", "max-age=31536000, immutable");
        send(exchange, 200, "text/html", "<!doctype html><title>Welcome</title>".getBytes(UTF_8));
    };

    private final Map<String, Quirk> quirks = new ConcurrentHashMap<>();
    private final Set<String> asked = ConcurrentHashMap.newKeySet();
    private final HostedSite honest = HostedSite.plain(HostedSite.BUILT);
    private final HttpServer server;

    public OddHost() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::respond);
        server.start();
    }

    public static Quirk redirectTo(String address) {
        return exchange -> {
            exchange.getResponseHeaders().set("Location", address);
            send(exchange, 302, "text/plain", "Moved".getBytes(UTF_8));
        };
    }

    /** Serves a script with other code before it. */
    public Quirk prefixedWith(String code) {
        return exchange -> send(
                exchange,
                200,
                "text/javascript",
                (code + new String(original(exchange).getInputStream().readAllBytes(), UTF_8)).getBytes(UTF_8));
    }

    /** Names a file without its folder; the empty name is the site's own folder. */
    public OddHost where(String file, Quirk quirk) {
        quirks.put(file, quirk);
        return this;
    }

    public void mend() {
        quirks.clear();
    }

    public boolean wasAskedFor(String file) {
        return asked.contains(file);
    }

    public HostedSite site() {
        return new HostedSite(server.getAddress().getPort(), this::close);
    }

    @Override
    public void close() {
        server.stop(0);
        honest.close();
    }

    private void respond(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String file = path.substring(path.lastIndexOf('/') + 1);
        asked.add(file);
        quirks.getOrDefault(file, this::relay).answer(exchange);
    }

    private void relay(HttpExchange exchange) throws IOException {
        URLConnection original = original(exchange);
        try (InputStream body = original.getInputStream()) {
            send(exchange, 200, original.getContentType(), body.readAllBytes());
        } catch (FileNotFoundException e) {
            MISSING.answer(exchange);
        }
    }

    private URLConnection original(HttpExchange exchange) throws IOException {
        return URI.create(honest.url(""))
                .resolve(exchange.getRequestURI().getPath())
                .toURL()
                .openConnection(Proxy.NO_PROXY);
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
