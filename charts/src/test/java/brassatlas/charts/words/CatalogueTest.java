package brassatlas.charts.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brassatlas.game.Day;
import brassatlas.text.DateWords;
import brassatlas.text.Language;
import brassatlas.text.Message;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
    private static final String HEAD = "# A glossary\nmsgid \"\"\nmsgstr \"\"\n\"Language: xx\\n\"\n\n";
    private static final String ROW = "msgid \"Row {row}\"\n";
    private static final String CELLS = "msgid \"{count} cell\"\nmsgid_plural \"{count} cells\"\n";

    @AfterEach
    void backToEnglish() {
        Message.use(Message.ENGLISH);
    }

    @ParameterizedTest
    @CsvSource({"Zeile,lacks {row}", "{row} {column},has an extra {column}", "{row} {,has an extra {"})
    void aMissingOrExtraPlaceIsRefused(String translation, String fault) {
        assertThatThrownBy(() -> catalogue("de", ROW + "msgstr \"" + translation + "\"\n"))
                .hasMessage("de.po: \"Row {row}\" " + fault);
    }

    @Test
    void aMissingOrExtraPluralFormIsRefused() {
        for (String forms : List.of(forms("{count}"), forms("{count}", ""), forms("{count}", "{count}", "{count}"))) {
            assertThatThrownBy(() -> catalogue("de", CELLS + forms)).hasMessageEndingWith("forms: one, other");
        }
        assertThatThrownBy(() -> catalogue("fr", CELLS + forms("une case", "{count} cases")))
                .hasMessageEndingWith("lacks {count} in its form for one");
    }

    @Test
    void eachCountTakesItsLanguagesForm() {
        speak("ar", CELLS + forms("zero", "one", "two", "{count} few", "{count} many", "{count} other"));
        assertThat(List.of(0, 1, 2, 7, 12, 100).stream().map(CatalogueTest::cells))
                .containsExactly("zero", "one", "two", "7 few", "12 many", "100 other");
        speak("fr", CELLS + forms("{count} case", "{count} cases"));
        assertThat(cells(0)).isEqualTo("0 case");
        assertThat(cells(1_000_000)).isEqualTo("1\u202f000\u202f000 cases");
    }

    @Test
    void whatIsMissingOrDoubtedIsInEnglishAndAPlayersTextIsNeverLookedUp() {
        speak("de", """
                msgid "Easy"
                msgstr "Leicht"

                msgid "By {name}"
                msgstr "Von {name}"

                msgctxt "verb"
                msgid "Easy"
                msgstr "Sachte"

                #, fuzzy
                msgid "Hard"
                msgstr "Hart"
                """);
        assertThat(Message.translated(List.of("Easy", "Hard", "Master"))).containsExactly("Leicht", "Hard", "Master");
        assertThat(catalogue("de", ROW + "msgstr \"\"\n").untranslated(Set.of(new Entry(null, "Row {row}", null))))
                .startsWith("de.po: 1 of 1 untranslated");
        assertThat(Message.inContext("verb", "Easy").text()).isEqualTo("Sachte");
        assertThat(Message.of("By {name}").with("name", "Easy").text()).isEqualTo("Von Easy");
        assertThat(Message.oneOf(List.of("1", "2", "3"))).isEqualTo("1, 2 oder 3");
        assertThat(DateWords.date(new Day(2026, 3, 10))).isEqualTo("10. März 2026");
    }

    /** The brackets stand for Unicode's left-to-right isolate and its end. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a [12 ÷ 3 = 4]. b",
                "a [6×]: 2 b",
                "a ([1×4]) b, [2×3]",
                "a [(−3)+] b [5 − (−2)]",
                "a 2, 3 (4) 1:07",
                "a [−2]"
            })
    void arithmeticStaysLeftToRightInArabicHoweverOftenItIsNested(String marked) {
        speak("ar", "");
        String once = Message.of("{sum}")
                .with("sum", marked.replaceAll("[\\[\\]]", ""))
                .text();
        assertThat(Message.of("{sum}").with("sum", once).text())
                .isEqualTo(marked.replace('[', '\u2066').replace(']', '\u2069'));
    }

    @Test
    void mergingKeepsTheTranslatorsWorkAndDropsWhatIsNoLongerSaid() throws IOException {
        PoFile old = new PoFile(
                "de.po", HEAD + "# Not Reihe\n" + ROW + "msgstr \"Zeile {row}\"\n\nmsgid \"Gone\"\nmsgstr \"Weg\"\n");
        Map<Entry, Set<String>> extracted = new LinkedHashMap<>();
        extracted.put(new Entry(null, "Row {row}", null), Set.of("A line"));
        extracted.put(new Entry(null, "{count} cell", "{count} cells"), Set.of());

        assertThat(old.merged(extracted, 2))
                .startsWith(HEAD)
                .contains("# Not Reihe", "#. A line", "msgstr \"Zeile {row}\"", CELLS + forms("", ""))
                .doesNotContain("Weg");
    }

    private static String cells(int count) {
        return Message.plural(count, "{count} cell", "{count} cells").text();
    }

    private static String forms(String... forms) {
        StringBuilder text = new StringBuilder();
        for (int form = 0; form < forms.length; form++) {
            text.append("msgstr[%d] \"%s\"\n".formatted(form, forms[form]));
        }
        return text.toString();
    }

    private static void speak(String code, String messages) {
        Message.use(new IcuTranslation(code, catalogue(code, messages)));
    }

    private static Catalogue catalogue(String code, String messages) {
        return Catalogue.of(Language.of(code).orElseThrow(), new PoFile(code + ".po", HEAD + messages));
    }
}
