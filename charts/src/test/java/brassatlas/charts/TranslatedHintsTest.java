package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.proof.Technique;
import brassatlas.text.Language;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TranslatedHintsTest {
    /** Of each game, and one with negative numbers. */
    private static final String PUZZLES = """
            1c6jh4qC2gAQy97318PsONyAFzb4s0C9T
            1c6ap2kIwx9i9jNWN54Tck7lHkNqCal8
            1m60000008e8i0mxpkpMVR9
            1m6000000iMQml6Izw8g4Hk
            1s6ylvaije0Fl2NBGxwGUhoOAqQJ80wy3w2i0ILN
            2c64Sh09b4EiiiMw0naIi1bjj4mh3CgICWu
            """;

    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final List<String> ENGLISH = explained("en");

    static List<String> languages() {
        return Language.TRANSLATED.stream().map(Language::code).toList();
    }

    @Test
    void thePuzzlesNeedEveryTechnique() {
        Set<String> used = new HashSet<>();
        Pattern.compile("\"technique\":\"([^\"]+)")
                .matcher(Run.withInput(PUZZLES, "explain", "--json", "-").out())
                .results()
                .forEach(found -> used.add(found.group(1)));
        assertThat(used).hasSameSizeAs(Technique.values());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyNumberOfAnEnglishHintIsInItsTranslation(String code) {
        List<String> translated = explained(code);
        assertThat(translated).hasSameSizeAs(ENGLISH).isNotEqualTo(ENGLISH);
        for (int line = 0; line < ENGLISH.size(); line++) {
            assertThat(numbers(translated.get(line)).containsAll(numbers(ENGLISH.get(line))))
                    .as("%s%n%s", ENGLISH.get(line), translated.get(line))
                    .isTrue();
        }
    }

    @Test
    void anUnknownLanguageIsAWrongCallThatListsOurs() {
        Run run = Run.withInput(PUZZLES, "explain", "--language", "tlh", "-");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("the languages are en, de");
    }

    private static List<String> explained(String code) {
        Run run = Run.withInput(PUZZLES, "explain", "--language", code, "-");
        assertThat(run.err()).isEmpty();
        return run.lines();
    }

    private static List<String> numbers(String line) {
        return NUMBER.matcher(line).results().map(MatchResult::group).toList();
    }
}
