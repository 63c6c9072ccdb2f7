package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve -",
                "solve --json -",
                "explain -",
                "--help",
                "generate --game mathrax --size 5 --level easy --count 900"
            })
    void aCommandStopsAtTheFirstOutputThatFails(String call) {
        AtomicInteger writes = new AtomicInteger();
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                writes.incrementAndGet();
                throw new IOException("No space left on device");
            }
        };
        byte[] puzzles = "5:p3h,dA6S0dA4aS1c\n".repeat(9).getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(new Main(new ByteArrayInputStream(puzzles), full, err).run(call.split(" ")))
                .isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8).lines())
                .containsExactly("Stopped, because standard output was closed or is full.");
        assertThat(writes).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "explain", "serve", "--nothing"})
    void aNameCannotSteerTheTerminal(String command) {
        Run run = Run.of(command, "a\u001B[2J\u0007\r\u009Bb");
        assertThat(run.err()).contains("a\uFFFD[2J\uFFFD\uFFFD\uFFFDb").doesNotContain("\u001B");
    }
}
