package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ServeCommandTest {
    @TempDir
    Path folder;

    private Path site;

    @BeforeEach
    void makeSite() throws IOException {
        site = Files.createDirectory(folder.resolve("site"));
        Files.writeString(site.resolve("index.html"), "the page");
        Files.writeString(site.resolve("engine.wasm"), "");
        Files.writeString(folder.resolve("outside.txt"), "not part of the site");
    }

    @Test
    void servesTheSiteAndNothingElseAtThePrintedAddress() throws Exception {
        PipedInputStream printed = new PipedInputStream();
        Main main = new Main(
                InputStream.nullInputStream(), new PipedOutputStream(printed), OutputStream.nullOutputStream());
        Thread serving = new Thread(() -> main.run("serve", "--port", "0", site.toString()));
        serving.start();
        try {
            String line = new BufferedReader(new InputStreamReader(printed, StandardCharsets.UTF_8)).readLine();
            String address = line.substring(line.indexOf("http://localhost:"));

            assertThat(get(address).body()).isEqualTo("the page");
            assertThat(get(address + "engine.wasm").headers().firstValue("Content-Type"))
                    .hasValue("application/wasm");
            for (String path : List.of("missing.js", "%2e%2e/outside.txt", "%00")) {
                assertThat(get(address + path).statusCode()).as(path).isEqualTo(404);
            }
        } finally {
            serving.interrupt();
            serving.join();
        }
    }

    @Test
    void saysWhatToDoWhenThePortIsTaken() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Run run = Run.of("serve", "--port", String.valueOf(taken.getLocalPort()), site.toString());

            assertThat(run.exitCode()).isEqualTo(Exit.FAILURE);
            assertThat(run.err()).contains("Port " + taken.getLocalPort(), "--port");
        }
    }

    @Test
    void refusesAFolderWithoutASiteAndAnImpossiblePort() {
        assertThat(Run.of("serve", folder.toString()).err()).contains("There is no site in");
        assertThat(Run.of("serve", "--port", "70000", site.toString()).exitCode())
                .isEqualTo(Exit.WRONG_CALL);
    }

    private static HttpResponse<String> get(String address) throws IOException, InterruptedException {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.ofString());
    }
}
