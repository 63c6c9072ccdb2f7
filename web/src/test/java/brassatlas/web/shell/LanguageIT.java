package brassatlas.web.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.charts.words.IcuTranslation;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class LanguageIT extends BrowserTest {
    private static final String STORED_WORDS = """
            async () => (await (await caches.open((await caches.keys())[0])).keys())
              .map(key => key.url.split('/words/')[1]).filter(Boolean)""";

    @Test
    void theBrowsersLanguageIsOfferedInOneTapAndAChartCanStillBeClaimed() {
        Tab tab = visitor(Device.SMALL_PHONE, options -> options.setLocale("de-AT"))
                .open("#/mathrax/1");
        assertThat(tab.button("Hint")).isVisible();
        Assertions.assertThat(tab.outOfReach()).isEmpty();
        int empty = tab.digits().indexOf('0');
        tab.assertAccessible()
                .tap(tab.button(String.valueOf(Boards.chart(1).answer().digit(empty))))
                .tap(tab.cell(empty));
        String digits = tab.digits();

        tab.tap(tab.button("Auf Deutsch spielen"));

        assertThat(tab.button(in("de", "Hint"))).isVisible();
        assertThat(root(tab)).hasAttribute("lang", "de");
        assertThat(tab.cell(0)).not().hasAttribute("aria-label", Pattern.compile("Row|column"));
        Assertions.assertThat(tab.digits()).isEqualTo(digits);
        for (int cell = empty + 1; cell < 16; cell++) {
            if (digits.charAt(cell) == '0') {
                tab.tap(tab.button(String.valueOf(Boards.chart(1).answer().digit(cell))))
                        .tap(tab.cell(cell));
            }
        }
        assertThat(tab.button(in("de", "Race a friend"))).isVisible();
        assertThat(tab.go("#/archive").reload().page().locator(".month-pager")).isVisible();
        assertThat(root(tab)).hasAttribute("lang", "de");
    }

    @Test
    void aDeclinedOfferStaysAway() {
        Tab tab = visitor(Device.PHONE, options -> options.setLocale("ja-JP")).open("#/learn");
        tab.tap(tab.button("Stay in English")).reload();
        assertThat(tab.role(AriaRole.HEADING, "Learn")).isVisible();
        assertThat(tab.button("日本語で遊ぶ")).hasCount(0);
    }

    @Test
    void settingsOverruleTheAddressAndTheWorkerFollows() {
        Tab tab = open(Device.PHONE, "?lang=ar" + Boards.KEEN);
        assertThat(root(tab)).hasAttribute("dir", "rtl");
        Assertions.assertThat(tab.cell(0).boundingBox().x)
                .isLessThan(tab.cell(1).boundingBox().x);
        Assertions.assertThat(tab.button("1").boundingBox().x)
                .isLessThan(tab.button("2").boundingBox().x);
        tab.tap(tab.button(in("ar", "Hint"))).tap(tab.button(in("ar", "Show why")));
        Locator explanation = tab.page().locator(".panel-text");
        assertThat(explanation).hasText(Pattern.compile("^[^a-z]*[ا-ي][^a-z]*$"));

        choose(tab, "ar", "en");

        assertThat(root(tab)).hasAttribute("dir", "ltr");
        assertThat(tab.role(AriaRole.COMBOBOX, "Language")).isFocused();
        tab.press("Escape");
        assertThat(explanation).containsText("row");
        assertThat(tab.reload().button("Hint")).isVisible();
    }

    @Test
    void aDrillsPointerComesBackInTheLanguageThatIsTakenUp() {
        Tab tab = visitor(Device.PHONE, options -> options.setLocale("de-AT"))
                .open("#/learn/only-place/calcudoku/drills");
        tab.tap(tab.button("Hint"));
        Locator main = tab.page().locator("main");
        assertThat(main).containsText("Which digit has one place in");

        tab.tap(tab.button("Auf Deutsch spielen"));

        String pointer = in("de", "Which digit has one place in row {line}?");
        assertThat(main).not().containsText("Which digit has one place in");
        assertThat(main).containsText(pointer.substring(0, pointer.indexOf("Zeile")));
    }

    @Test
    void signsAndTheWeekFollowTheRegion() {
        Visitor visitor = visitor(Device.PHONE, options -> options.setLocale("pt-BR"));
        visitor.context().clock().setFixedTime("2026-12-25T12:00:00");
        Tab tab = visitor.open("?lang=pt#/archive");
        assertThat(tab.page().locator(".month-pager h2")).hasText("dezembro de 2026");
        assertThat(tab.page().locator(".month > *").first()).hasText("D");
        assertThat(tab.page().locator(".month [data-day='25']").first()).hasCSS("grid-column-start", "6");
        assertThat(tab.go("?lang=pt" + Boards.KEEN).page().locator(".board.live"))
                .containsText("2÷");
        assertThat(tab.go("?lang=de" + Boards.KEEN).page().locator(".board.live"))
                .containsText("2:");
    }

    @Test
    void aLanguageThatDoesNotLoadLeavesThePageInEnglish() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.expectError("Failed to load resource");
        visitor.context().route("**/words/**", Route::abort);
        Tab tab = visitor.open("?lang=fr" + Boards.KEEN);
        assertThat(tab.button("Hint")).isVisible();
        assertThat(tab.page().getByText("That language did not load")).isVisible();
    }

    @Test
    void aPupilLinkCarriesTheTeachersLanguage() {
        Tab tab = open(Device.DESKTOP, "?lang=nl#/worksheets");

        tab.button(in("nl", "Make the set")).click();
        tab.button(in("nl", "Pupil link")).click();
        assertThat(tab.dialog()).containsText("/?lang=nl#/set/");
    }

    @Test
    void onlyTheChosenLanguageIsKeptAndItsHintsWorkOffline() {
        HostedSite site = closeAfterwards(HostedSite.plain(HostedSite.BUILT));
        Tab tab = closeAfterwards(new Visitor(
                        site, Device.PHONE, options -> options.setServiceWorkers(ServiceWorkerPolicy.ALLOW)))
                .open("?lang=fr" + Boards.KEEN);
        awaitStored(tab, "fr");

        choose(tab, "fr", "es");
        awaitStored(tab, "es");
        tab.devTools().send("Network.clearBrowserCache");
        site.close();

        tab.reload().tap(tab.button(in("es", "Hint"))).tap(tab.button(in("es", "Show why")));
        assertThat(tab.page().locator(".panel-text")).containsText("fila");
        assertThat(tab.go("?lang=es#/learn").role(AriaRole.HEADING, in("es", "Learn")))
                .isVisible();
    }

    private static void choose(Tab tab, String from, String to) {
        tab.tap(tab.button(in(from, "Menu"))).tap(tab.button(in(from, "Settings")));
        tab.role(AriaRole.COMBOBOX, in(from, "Language")).selectOption(to);
    }

    private static void awaitStored(Tab tab, String code) {
        tab.page().waitForCondition(() -> {
            boolean controlled = (boolean) tab.page().evaluate("() => !!navigator.serviceWorker.controller");
            List<?> stored = controlled ? (List<?>) tab.page().evaluate(STORED_WORDS) : List.of();
            return stored.containsAll(List.of(code + "/screens.js", code + "/full-engine.js", code + "/extras.js"))
                    && stored.stream().allMatch(path -> path.toString().startsWith(code));
        });
    }

    private static Locator root(Tab tab) {
        return tab.page().locator("html");
    }

    private static String in(String code, String english) {
        return Objects.requireNonNullElse(IcuTranslation.of(code).template(english, 1), english);
    }
}
