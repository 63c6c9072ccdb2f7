package brassatlas.assembler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * No style sheet or script needs more than Safari 15.0 on macOS 10.15 and Firefox 115 have. Properties that they ignore
 * at no cost, such as {@code text-wrap} and {@code contain}, may stand anywhere; the rest goes inside {@code @supports}.
 */
class OldBrowsersTest {
    private static final Pattern OPTIONAL = Pattern.compile("@supports[^{]*\\{([^{}]*\\{[^{}]*})*}");

    private static final Pattern NEW_CSS = Pattern.compile(String.join(
            "|",
            "\\d(cq(w|h|i|b|min|max)|[dsl]v(w|h|i|b|min|max)|r?lh)\\b",
            "@(container|layer|property|scope|starting-style)",
            ":(has|dir)\\(|:(modal|popover-open|user-invalid)",
            "\\b(color-mix|light-dark|oklch|oklab|round|mod|sin|cos)\\(",
            "subgrid",
            "overflow-wrap:anywhere|overflow(-[xy])?:clip",
            // Flex boxes know only flex-start and flex-end, which serve in a grid too.
            "align-self:(start|end)",
            "\\{(?=[^{}]*display:(inline-)?flex)[^{}]*(align|justify)-(items|content):(start|end)",
            "text-decoration:\\w+ ",
            // These need the prefix -webkit- in the declaration before.
            "(?<!-webkit-appearance:[^;]{1,20};)(?<=[{;])appearance:",
            "(?<!-webkit-user-select:[^;]{1,20};)(?<=[{;])user-select:",
            "(?<!-webkit-(mask|backdrop)[^;]{1,200};)(?<=[{;])(mask[\\w-]*|backdrop-filter):",
            // A selector that is not understood takes the rest of its list with it.
            ":focus-visible(\\([^()]*\\)|[^{}(),])*,|,(\\([^()]*\\)|[^{}(),])*:focus-visible",
            "@media[^{]*[<>]",
            "&",
            "\\{[\\w-]+:[^{}]*;[^{};]*\\{"));

    /** Any other part of {@code Intl} may be called only straight after a test for it. */
    private static final Pattern NEW_SCRIPT = Pattern.compile(String.join(
            "|",
            "(?<!&& new )Intl\\.(?!Locale|PluralRules|NumberFormat|DateTimeFormat|Collator)\\w+\\(",
            "\\b(structuredClone|Object\\.(hasOwn|groupBy)|AbortSignal\\.(timeout|any)|Promise\\.withResolvers)\\(",
            "\\b(crypto\\.randomUUID|requestIdleCallback|BroadcastChannel)\\("));

    @Test
    void everySheetWorksThere() throws IOException {
        FileSet sheets = FileSet.read(Path.of("../../assets/styles"));

        assertThat(sheets.paths())
                .isNotEmpty()
                .allSatisfy(path -> assertThat(newCss(new String(sheets.bytes(path), UTF_8)))
                        .isEmpty());
    }

    @Test
    void everyScriptInTheSourceWorksThere() throws IOException {
        FileSet sources = FileSet.read(Path.of("../src/main/java"));

        assertThat(sources.paths())
                .isNotEmpty()
                .allSatisfy(path ->
                        assertThat(new String(sources.bytes(path), UTF_8)).doesNotContainPattern(NEW_SCRIPT));
        assertThat("new Intl.ListFormat(locale)").containsPattern(NEW_SCRIPT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a { width: 2cqw; }",
                "a { height: 100dvh; }",
                "a:has(b) { top: 0; }",
                "a:focus-visible, b { top: 0; }",
                "a { appearance: none; }",
                "a { display: flex; align-items: end; }",
                "a { text-decoration: underline dotted; }",
                "@media (width < 7px) { a { top: 0; } }",
                "a { top: 0; b { top: 0; } }"
            })
    void whatTheyLackIsFoundUnlessItIsOptional(String css) {
        assertThat(newCss(css)).isNotEmpty();
        assertThat(newCss("@supports selector(:has(*)) { a:has(b) { top: 0; } }" + css))
                .isEqualTo(newCss(css));
    }

    private static List<String> newCss(String css) {
        return NEW_CSS.matcher(OPTIONAL.matcher(Stylesheet.compact(css)).replaceAll(""))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
