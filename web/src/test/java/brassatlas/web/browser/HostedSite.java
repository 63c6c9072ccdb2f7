package brassatlas.web.browser;

import brassatlas.charts.SiteServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A site on a loopback host of its own, always in a sub-folder. */
public final class HostedSite implements AutoCloseable {
    /** The project's root, whether the JVM started there or in a module. */
    public static final Path PROJECT = Path.of(Files.isDirectory(Path.of("assets")) ? "." : "..")
            .toAbsolutePath()
            .normalize();

    public static final Path BUILT = PROJECT.resolve("web/target/site");

    private static final String SUB_FOLDER = "/games/brass-atlas/";

    private final int port;
    private final Runnable stop;

    HostedSite(int port, Runnable stop) {
        this.port = port;
        this.stop = stop;
    }

    private static HostedSite serve(Path folder, Map<String, String> headers) {
        if (!Files.exists(folder.resolve("index.html"))) {
            throw new IllegalStateException("There is no site in " + folder + ". Build it: mvn -DskipTests package");
        }
        try {
            SiteServer server = new SiteServer(
                    folder, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), SUB_FOLDER, headers);
            return new HostedSite(server.port(), server::close);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A host whose policy also binds workers, so that the engine falls back to JavaScript. */
    public static HostedSite strict(Path folder) {
        return serve(folder, Map.of("Content-Security-Policy", "default-src 'self'"));
    }

    /** A host that sends no policy, where the engine runs as WebAssembly. */
    public static HostedSite plain(Path folder) {
        return serve(folder, Map.of());
    }

    /** The address of a route such as {@code #/mathrax/1}, or of a file. */
    public String url(String route) {
        return "http://localhost:" + port + SUB_FOLDER + route;
    }

    @Override
    public void close() {
        stop.run();
    }
}
