package brassatlas.web.logbook;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.charts.publish.ChartsFolder;
import brassatlas.game.Day;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.solver.Solver;
import brassatlas.store.DailyFolder;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.Locator;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalendarsIT extends BrowserTest {
    private static final ZoneId LONDON = ZoneId.of("Europe/London");

    /** Santiago changes its clocks at midnight itself; the first and last zones never change theirs. */
    @ParameterizedTest
    @CsvSource({
        "Pacific/Pago_Pago, 2026-03-29, 2026-10-25",
        "America/Santiago, 2026-04-04, 2026-09-06",
        "Europe/London, 2026-03-29, 2026-10-25",
        "Pacific/Kiritimati, 2026-03-29, 2026-10-25"
    })
    void eachLocalDateHasItsOwnDailyOnBothSidesOfAClockChange(ZoneId zone, LocalDate first, LocalDate second) {
        Visitor visitor = visitor(Device.PHONE, options -> options.setTimezoneId(zone.getId()));
        setClock(visitor, first.atStartOfDay(), zone);
        Tab tab = visitor.open("#/");
        for (LocalDate change : List.of(first, second)) {
            for (LocalDate day : List.of(change, change.plusDays(1))) {
                for (LocalDateTime moment : List.of(day.minusDays(1).atTime(23, 59), day.atTime(0, 1))) {
                    setClock(visitor, moment, zone);
                    tab.page().evaluate("() => dispatchEvent(new Event('pageshow'))");
                    assertThat(tab.page().locator("a[href^='#/daily/calcudoku']"))
                            .hasAttribute("href", "#/daily/calcudoku/" + moment.toLocalDate());
                }
            }
        }
    }

    @Test
    void aDailyBegunBeforeMidnightIsFinishedOnItsOwnDateInTheArchive() {
        Visitor visitor = visitor(Device.PHONE);
        setClock(visitor, LocalDateTime.of(2026, 3, 2, 23, 59), LONDON);
        Tab tab = visitor.open("#/activity");
        tab.tap(tab.page().getByLabel("Count my activity"));
        assertThat(tab.button("Tuesday 3 March 2026")).isDisabled();
        daily(tab, "2026-03-02").click();
        tab.board().waitFor();
        setClock(visitor, LocalDateTime.of(2026, 3, 3, 0, 1), LONDON);
        Boards.typeAnswer(tab, answerOf(new Day(2026, 3, 2)));
        assertThat(tab.board()).hasAttribute("data-state", "solved");

        assertThat(daily(tab.go("#/archive"), "2026-03-03"))
                .hasAccessibleName(Pattern.compile("^Daily (Easy|Medium)$"));
        assertThat(tab.button("Tuesday 3 March 2026, 1 board finished")).isVisible();
        assertThat(tab.page().locator("main")).containsText(Pattern.compile("1\\s*day in a row with a daily"));
        tab.tap(tab.button("Monday 2 March 2026, Daily finished"));
        assertThat(daily(tab, "2026-03-02")).hasAccessibleName(Pattern.compile("finished in"));
        tab.button("Previous month").click();
        assertThat(daily(tab.reload(), "2026-02-02")).isVisible();

        tab.assertAccessible()
                .assertNothingClippedAtAnySize()
                .button("Erase activity")
                .click();
        tab.dialog().getByText("Erase activity").click();
        assertThat(tab.button("Erase activity")).hasCount(0);
        Assertions.assertThat((String) Steps.stored(tab))
                .doesNotContain("activity:")
                .contains("board:calcudoku-2026-03-02");
    }

    private static Grid answerOf(Day day) {
        return new ChartsFolder(HostedSite.PROJECT.resolve("charts"))
                .dailies(DailyFolder.FIRST).stream()
                        .filter(daily -> daily.day().equals(day) && daily.game() == Game.CALCUDOKU)
                        .map(daily -> ((Verdict.Proved) new Solver().examine(daily.puzzle())).answer())
                        .findFirst()
                        .orElseThrow();
    }

    private static Locator daily(Tab tab, String date) {
        return tab.page().locator("a[href='#/daily/calcudoku/" + date + "']");
    }

    private static void setClock(Visitor visitor, LocalDateTime moment, ZoneId zone) {
        visitor.context().clock().setFixedTime(moment.atZone(zone).toInstant().toEpochMilli());
    }
}
