package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class VersionTest {
    @Test
    void theToolNamesAReleaseThatTheChangelogDescribes() throws IOException {
        Run run = Run.of("--version");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out().strip()).matches("Brass Atlas \\d+\\.\\d+\\.\\d+");
        assertThat(Files.readAllLines(Path.of("../CHANGELOG.md"))).contains("## " + Version.number());
    }
}
