package brassatlas.web.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Boards;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

class ChangeOfLanguageIT extends BrowserTest {
    private static final String STORE_LANGUAGE = """
            code => {
              localStorage.setItem('brass:document:settings', '1|language-' + code);
              dispatchEvent(new Event('storage'));
            }""";

    /** Without digits, since a clock runs. */
    private static final String TEXTS = """
            () => [document.title, ...document.querySelector('#app main').innerText.split('\\n'),
                ...[...document.querySelectorAll('#app [aria-label]')].map(element => element.ariaLabel)]
              .map(text => text.replace(/\\d/g, ''))""";

    /** The language changes as when another tab chooses one. A reload words the screen afresh, and so is the judge. */
    @Test
    void everyScreenIsDrawnAgainInTheNewLanguage() {
        Tab tab = open(Device.PHONE, "#/");
        SoftAssertions softly = new SoftAssertions();
        String language = "en";
        for (Place place : Place.values()) {
            for (String detail : details(place)) {
                language = language.equals("ja") ? "en" : "ja";
                tab.go(place.route(detail).href()).page().evaluate(STORE_LANGUAGE, language);
                assertThat(tab.page().locator("html")).hasAttribute("lang", Pattern.compile(language));
                List<?> redrawn = texts(tab.awaitScreen());
                List<?> fresh = texts(tab.reload());
                softly.assertThat(redrawn)
                        .as(tab.page().url())
                        .filteredOn(text -> !fresh.contains(text))
                        .isEmpty();
            }
        }
        softly.assertAll();
    }

    private static List<?> texts(Tab tab) {
        if (tab.page().url().endsWith("#/worksheets")) {
            // The sample page's puzzles come from the worker.
            tab.page().locator(".worksheet-slot").nth(3).waitFor();
        }
        return (List<?>) tab.page().evaluate(TEXTS);
    }

    /** What follows each place in the addresses that are tried. Lessons wait for the worker, and have their own test. */
    private static List<String> details(Place place) {
        return switch (place) {
            case HOME, UNKNOWN, LOGBOOK, SAVES, ARCHIVE, ACTIVITY, OPEN, ABOUT, LEARN, MAKE, WORKSHOP, WORKSHEETS ->
                List.of("");
            case CALCUDOKU, SEALED, NEW, REVIEW -> List.of();
            case MATHRAX -> List.of("", "999");
            case PLAY -> List.of(Route.parse(Boards.KEEN).detail(), "0");
            case DAILY -> List.of("mathrax/2999-01-01");
            case RACE -> List.of("0", "times", "times/chart-1");
            case CLAIM, REPLAY, SET, CONTINUE -> List.of("0");
            case SCAN -> List.of("", Route.parse(Boards.KEEN).detail());
            case HELP, FIRST_GAME -> List.of("calcudoku");
        };
    }
}
