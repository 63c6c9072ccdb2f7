package brassatlas.charts;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a folder as a static host would. */
public final class SiteServer implements AutoCloseable {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "json", "application/json",
            "webmanifest", "application/manifest+json",
            "wasm", "application/wasm",
            "svg", "image/svg+xml",
            "png", "image/png",
            "jpg", "image/jpeg",
            "woff2", "font/woff2");
    private static final String PLAIN_TEXT = "text/plain; charset=utf-8";
    private static final int NO_BODY = -1;

    private final Path folder;
    private final String prefix;
    private final Map<String, String> headers;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /**
     * Starts serving at once.
     *
     * @param prefix the path at which the folder appears, with a slash at each end
     * @param headers sent with every response
     */
    public SiteServer(Path folder, InetSocketAddress address, String prefix, Map<String, String> headers)
            throws IOException {
        this.folder = folder.toAbsolutePath().normalize();
        this.prefix = prefix;
        this.headers = headers;
        // Otherwise each small file waits 40 ms for a delayed acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(address, 0);
        server.createContext(prefix, this::respond);
        server.setExecutor(threads);
        server.start();
    }

    public int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void respond(HttpExchange exchange) throws IOException {
        try (exchange) {
            headers.forEach(exchange.getResponseHeaders()::set);
            String path = exchange.getRequestURI().getPath().substring(prefix.length());
            Optional<Path> file = find(path.isEmpty() ? "index.html" : path);
            if (!Set.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                exchange.sendResponseHeaders(HTTP_BAD_METHOD, NO_BODY);
            } else if (file.isEmpty()) {
                send(exchange, HTTP_NOT_FOUND, PLAIN_TEXT, "There is no such file.\n".getBytes(UTF_8));
            } else {
                boolean namedAfterContent = path.startsWith("builds/");
                exchange.getResponseHeaders()
                        .set("Cache-Control", namedAfterContent ? "max-age=31536000, immutable" : "no-cache");
                send(exchange, HTTP_OK, typeOf(file.get()), Files.readAllBytes(file.get()));
            }
        }
    }

    private Optional<Path> find(String path) {
        try {
            return Optional.of(folder.resolve(path).normalize())
                    .filter(file -> file.startsWith(folder) && Files.isRegularFile(file));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static String typeOf(Path file) {
        String name = file.getFileName().toString();
        return TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), PLAIN_TEXT);
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, NO_BODY);
        } else {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
