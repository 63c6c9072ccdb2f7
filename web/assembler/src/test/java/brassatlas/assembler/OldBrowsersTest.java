package brassatlas.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No stylesheet needs more than Safari 15 and Firefox 115 have. What is only a nicety goes inside {@code @supports}. */
class OldBrowsersTest {
    private static final Pattern OPTIONAL = Pattern.compile("@supports[^{]*\\{([^{}]*\\{[^{}]*})*}");

    private static final Pattern TOO_NEW = Pattern.compile(String.join(
            "|",
            "\\dcq(w|h|i|b|min|max)\\b",
            "@container",
            ":has\\(",
            "color-mix\\(",
            "light-dark\\(",
            "subgrid",
            "@media[^{]*[<>]",
            "&",
            "\\{[\\w-]+:[^{}]*;[^{};]*\\{"));

    @Test
    void everySheetWorksThere() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../../assets"))) {
            List<Path> sheets =
                    files.filter(file -> file.toString().endsWith(".css")).toList();
            assertThat(sheets).isNotEmpty();
            for (Path sheet : sheets) {
                assertThat(tooNew(Files.readString(sheet))).as("%s", sheet).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a { width: 2cqw; }",
                "a:has(b) { top: 0; }",
                "@media (width < 7px) { a { top: 0; } }",
                "a { top: 0; b { top: 0; } }"
            })
    void whatTheyLackIsFoundUnlessItIsOptional(String css) {
        assertThat(tooNew(css)).isNotEmpty();
        assertThat(tooNew("@supports selector(:has(*)) { a:has(b) { top: 0; } }" + css))
                .isEqualTo(tooNew(css));
    }

    private static List<String> tooNew(String css) {
        return TOO_NEW.matcher(OPTIONAL.matcher(Stylesheet.compact(css)).replaceAll(""))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
