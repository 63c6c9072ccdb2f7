package brassatlas.charts;

import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "serve", description = "Serves the built site until stopped.", showDefaultValues = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ServeCommand extends Subcommand {
    private static final int HIGHEST_PORT = 65_535;

    @Parameters(arity = "0..1", paramLabel = "FOLDER", description = "The site.")
    Path folder = Stream.of("web/target/site", "site", ".")
            .map(Path::of)
            .filter(place -> Files.isRegularFile(place.resolve("service-worker.js")))
            .findFirst()
            .orElse(Path.of("web/target/site"));

    @Option(names = "--port", description = "The port; 0 takes any free one.")
    int port = 8080;

    @Option(names = "--phone", description = "Let other devices on this network connect, such as a phone.")
    boolean phone;

    @Override
    public Integer call() throws IOException {
        require(port >= 0 && port <= HIGHEST_PORT, "The port must be from 0 to " + HIGHEST_PORT + ".");
        if (!Files.isRegularFile(folder.resolve("index.html"))) {
            throw new CommandFailure("There is no site in " + folder + ". Name the folder that holds its index.html."
                    + " Build it with: mvn -q -DskipTests package");
        }
        InetAddress host = phone ? null : InetAddress.getLoopbackAddress();
        try (SiteServer server = new SiteServer(folder, new InetSocketAddress(host, port), "/", Map.of())) {
            main.out().println("Brass Atlas is at http://localhost:" + server.port() + "/");
            if (phone) {
                printNetworkAddresses(server.port());
            }
            main.err().println("Press Ctrl+C to stop.");
            new CountDownLatch(1).await();
        } catch (BindException e) {
            throw new CommandFailure("Port " + port + " cannot be used (" + e.getMessage()
                    + "). Choose another with --port, or with -Dport under Maven.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Exit.SUCCESS;
    }

    private void printNetworkAddresses(int boundPort) throws SocketException {
        List<InetAddress> addresses = NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                .toList();
        for (InetAddress address : addresses) {
            main.out().println("On the same network: http://" + address.getHostAddress() + ":" + boundPort + "/");
        }
        if (addresses.isEmpty()) {
            main.err().println("This machine has no network address that a phone could reach.");
        }
    }
}
