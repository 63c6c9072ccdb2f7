package brassatlas.web.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.assembler.FileSet;
import brassatlas.assembler.WordScripts;
import brassatlas.charts.words.Catalogue;
import brassatlas.charts.words.Entry;
import brassatlas.charts.words.IcuTranslation;
import brassatlas.charts.words.PoFile;
import brassatlas.text.Language;
import brassatlas.text.Translation;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The languages take turns at axe-core, which is slow, unless -Dtour.thorough=true. -Dtour.languages=fr,nl walks in
 * others, and -Dtour.shots=FOLDER keeps a picture of each stop.
 */
class TourIT extends BrowserTest {
    /** The texts and names that hold a word in ASCII, but for those in a language of their own, addresses and puzzle codes. */
    private static final String ASCII_WORDS = """
            () => {
              const texts = [document.title];
              for (const element of document.querySelectorAll('#app *')) {
                if (element.closest('#app [lang], .projector-address, .saves-example')) continue;
                element.childNodes.forEach(child => child.data && texts.push(child.data));
                for (const name of ['aria-label', 'aria-valuetext', 'aria-description', 'aria-roledescription',
                    'title', 'alt', 'placeholder', 'data-mark']) texts.push(element.getAttribute(name) || '');
              }
              return texts.filter(text => /[A-Za-z]{2}/.test(text.replace(/http\\S+|\\b\\d[cm]\\w+/g, '')));
            }""";

    @TempDir
    Path folder;

    static List<String> languages() {
        return List.of(System.getProperty("tour.languages", "de,ja,ar").split(","));
    }

    /** The pseudo-language stands in for Japanese, whose dates and lists have no ASCII letters either. */
    @Test
    void inAPseudoLanguageNoTextIsOutsideTheCatalogue() throws IOException {
        writeSiteInPseudoLanguage();
        HostedSite site = closeAfterwards(HostedSite.plain(folder));
        Tab tab =
                closeAfterwards(new Visitor(site, Device.PHONE, options -> {})).open("?lang=ja");
        Set<String> strays = new TreeSet<>();

        new Tour(
                        tab,
                        TourIT::pseudo,
                        stop -> ((List<?>) tab.page().evaluate(ASCII_WORDS))
                                .forEach(text -> strays.add(stop + ": " + text)))
                .walk();

        assertThat(strays).isEmpty();
        tab.page().evaluate("() => document.querySelector('#app h1').append('Bare English')");
        assertThat(tab.page().evaluate(ASCII_WORDS)).isEqualTo(List.of("Bare English"));
    }

    @ParameterizedTest
    @MethodSource("languages")
    void onTheSmallestPhoneNothingIsClippedOrInaccessible(String code) throws IOException {
        Translation words = IcuTranslation.of(code);
        Tab tab = open(Device.SMALL_PHONE, "?lang=" + code);
        String shots = System.getProperty("tour.shots");
        List<String> stops = new ArrayList<>();
        SoftAssertions softly = new SoftAssertions();

        new Tour(tab, english -> Objects.requireNonNullElse(words.template(english, 1), english), stop -> {
                    stops.add(stop);
                    for (Device held : List.of(Device.SMALL_LANDSCAPE, Device.SMALL_PHONE)) {
                        tab.resize(held);
                        if (shots != null) {
                            tab.screenshot("%s/%s-%02d-%d.png".formatted(shots, code, stops.size(), held.width()));
                        }
                        softly.check(tab::assertNothingClipped);
                    }
                    if (Boolean.getBoolean("tour.thorough")
                            || (stops.size() + languages().indexOf(code)) % 3 == 0) {
                        softly.check(tab::assertAccessible);
                    }
                })
                .walk();

        softly.assertAll();
    }

    private void writeSiteInPseudoLanguage() throws IOException {
        Map<Entry, List<String>> forms = new LinkedHashMap<>();
        for (Entry entry : PoFile.template().entries()) {
            forms.put(entry, List.of(pseudo(Objects.requireNonNullElse(entry.plural(), entry.english()))));
        }
        Catalogue catalogue = new Catalogue(Language.of("ja").orElseThrow(), forms);
        FileSet site = FileSet.read(HostedSite.BUILT);
        site.replace(folder);
        for (String path : site.paths()) {
            if (path.contains("/words/ja/") && !path.endsWith("/start.js")) {
                String script = new String(site.bytes(path.replace("/words/ja/", "/")), UTF_8);
                Files.writeString(
                        folder.resolve(path),
                        new String(site.bytes(path), UTF_8) + new WordScripts(script).in(catalogue));
            }
        }
    }

    /** Puts each letter outside a place in its full-width form. */
    private static String pseudo(String english) {
        return Pattern.compile("\\{\\w+}|[A-Za-z]")
                .matcher(english)
                .replaceAll(found -> found.group().length() > 1
                        ? Matcher.quoteReplacement(found.group())
                        : Character.toString(found.group().charAt(0) - 'A' + 'Ａ'));
    }
}
