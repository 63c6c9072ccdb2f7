package brassatlas.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ChromiumFinderTest {
    @Test
    void aQuotedEntryOfThePathNamesItsFolder() {
        assertThat(ChromiumFinder.fileIn("\"Program Files\"", "chrome")).contains(Path.of("Program Files", "chrome"));
    }

    @Test
    void anEntryThatIsNoPathIsPassedOver() {
        assertThat(ChromiumFinder.fileIn("no\0path", "chrome")).isEmpty();
    }
}
