package brassatlas.app.logbook;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.TestServices;
import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.FakeTime;
import brassatlas.game.Origin;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.Backup;
import brassatlas.store.Finishes;
import brassatlas.store.ImportedFile;
import brassatlas.store.Inventory;
import brassatlas.store.Library;
import brassatlas.store.Stalls;
import brassatlas.store.Stocked;
import brassatlas.store.Streak;
import brassatlas.text.LogbookWords;
import brassatlas.text.RecordWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogbookTest {
    /** The test's own note of a first finish. */
    private record Noted(Origin origin, Level level, Day day, long millis, boolean assisted) {}

    private final TestServices page = new TestServices();
    private final List<Noted> noted = new ArrayList<>();
    private final Set<Day> moved = new HashSet<>();
    private final List<List<Technique>> hinted = new ArrayList<>();
    private int boards;

    @ParameterizedTest
    @CsvSource({"1, true", "1, false", "2, true", "3, false"})
    void afterFourWeeksEveryFigureAgreesWithAPlainCountHereAndAfterARestore(int seed, boolean activity) {
        page.services.library().activity().setOn(activity);
        Random random = new Random(seed);
        for (int day = 0; day < 28; day++) {
            page.time.pass(FakeTime.DAY);
            playADay(random);
        }
        assertThat(moved)
                .as("a day with a move and no finish")
                .anyMatch(day -> count(each -> each.day.equals(day)) == 0);
        assertAgrees(page, activity);

        TestServices other = new TestServices();
        other.time.shiftWall(page.time.wallMillis() - other.time.wallMillis());
        for (int restore = 0; restore < 2; restore++) {
            Stocked.imported(
                    other.services.library(),
                    ImportedFile.read(Backup.file(page.services.library()).text()),
                    origin -> Optional.of(FakeDevice.SMALL.puzzle()));
            assertAgrees(other, activity);
        }

        calendar(other, "").eraseActivity();
        assertAgrees(other, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # seconds, a board a day          | trend                    | scale
            300 280 100 80                    | 3:20 faster since 10 Mar | 0:00 2:00 4:00 6:00
            60 62 61 90 95 100                | 0:36 slower since 10 Mar | 1:00 1:15 1:30 1:45
            60 61 59 60 62 58 60 86400 61     | Steady since 10 Mar      | 0:00 1:00 2:00 3:00 4:00
            """)
    void theTrendIsToldInWordsAndOneSlowDayMovesNeitherItNorTheScale(String seconds, String trend, String scale) {
        for (String time : seconds.split(" ")) {
            finish(Stocked.numbered(++boards), Origin.PLAIN, Integer.parseInt(time) * FakeTime.SECOND, false);
            page.time.pass(FakeTime.DAY);
        }
        Times times = Times.of(finishes(page)).get(0);
        assertThat(LogbookWords.trend(times.gain(), times.plotted().get(0).day()))
                .isEqualTo(trend);
        assertThat(times.scale()).map(RecordWords::time).containsExactly(scale.split(" "));
    }

    @Test
    void theCalendarRunsFromTheFirstDailyToTodayAndOffersOnlyWhatIsPublished() {
        CalendarPresenter calendar = calendar(page, "2027-05");
        assertThat(calendar.chosen()).isEqualTo(page.time.today());
        assertThat(calendar.canStep(1)).isFalse();
        assertThat(calendar.dailies())
                .extracting(CalendarPresenter.Offer::series)
                .containsExactly(DailySeries.CALCUDOKU, DailySeries.MATHRAX);
        calendar.step(-12);
        assertThat(page.host.addresses).containsExactly(Place.ARCHIVE.route("2026-01-10"));
        assertThat(calendar.canStep(-1)).isFalse();

        page.time.shiftWall(365 * FakeTime.DAY);
        assertThat(calendar(page, "2026-12/grand").dailies()).hasSize(4);
        page.time.shiftWall(36_500 * FakeTime.DAY);
        assertThat(calendar(page, "").dailies()).isEmpty();
    }

    @Test
    void theCalendarShowsPlayWhileTheDailiesCannotLoadAndTriesAgain() {
        finish(FakeDevice.SMALL, Origin.PLAIN, 9000, false);
        page.offline = true;
        CalendarPresenter calendar = calendar(page, "");
        assertThat(calendar.hasFailed()).isTrue();
        assertThat(calendar.month().get(9).boards()).isEqualTo(1);
        page.offline = false;
        calendar.refresh();
        assertThat(calendar.hasFailed()).isFalse();
        assertThat(calendar.dailies()).hasSize(2);
    }

    /** Dailies on the day and late, charts, dealt boards, hints, boards left unfinished and boards played again. */
    private void playADay(Random random) {
        Day today = page.time.today();
        for (int left = random.nextInt(5); left > 0; left--) {
            Origin origin = switch (random.nextInt(4)) {
                case 0 -> new Origin.Chart(++boards);
                case 1 -> Origin.PLAIN;
                default ->
                    new Origin.Daily(DailySeries.ALL.get(random.nextInt(4)), today.plusDays(-random.nextInt(4) / 3));
            };
            Verdict.Proved board = FakeDevice.SMALL;
            if (origin.equals(Origin.PLAIN)) {
                Verdict.Proved dealt = Stocked.numbered(++boards);
                board = new Verdict.Proved(dealt.puzzle(), dealt.answer(), Level.HARD, List.of());
            } else if (count(each -> each.origin.equals(origin)) > 0) {
                continue;
            }
            finish(board, origin, (30 + random.nextInt(300)) * FakeTime.SECOND, random.nextInt(3) == 0);
        }
        if (random.nextInt(4) > 0) {
            // An earlier daily, perhaps for the second time: a note is no finish, and moves no earlier one.
            Origin origin = new Origin.Daily(DailySeries.MINI, today.plusDays(-2));
            LiveBoard again = LiveBoard.open(page.services.library(), FakeDevice.SMALL, origin);
            again.playAgain();
            Stocked.doodle(again, 1);
            again.leave();
            moved.add(today);
        }
    }

    private void finish(Verdict.Proved board, Origin origin, long millis, boolean assisted) {
        LiveBoard live = LiveBoard.open(page.services.library(), board, origin);
        Stalls stalls = new Stalls(page.services.library());
        List<Technique> techniques = new ArrayList<>();
        for (int cell = 0; assisted && cell <= noted.size() % 3; cell++) {
            Technique technique =
                    List.of(Technique.ONLY_PLACE, Technique.LINE_SUM).get(cell % 2);
            live.noteHint();
            stalls.note(origin, board.puzzle(), hint(technique, cell));
            techniques.add(technique);
        }
        hinted.add(techniques);
        for (int cell = 1; cell < board.answer().cellCount(); cell++) {
            if (live.board().digit(cell) == 0) {
                live.play(FakeDevice.entry(cell, board.answer().digit(cell)));
            }
        }
        page.time.pass(millis);
        live.play(FakeDevice.entry(0, board.answer().digit(0)));
        stalls.noteFinish(origin, board.puzzle());
        live.leave();
        noted.add(new Noted(origin, board.level(), page.time.today(), millis, assisted));
    }

    private static Hint hint(Technique technique, int cell) {
        Hint.Explanation step =
                Hint.Explanation.inWords(technique, Game.CALCUDOKU, "", "", List.of(), List.of(), List.of());
        return new Hint("", List.of(), List.of(step), new Hint.Conclusion(Hint.Kind.ENTER_DIGIT, cell, 1), List.of());
    }

    private void assertAgrees(TestServices device, boolean activity) {
        Finishes finishes = finishes(device);
        assertThat(finishes.boards()).isEqualTo(noted.size()).isGreaterThan(30);
        assertThat(finishes.charts()).isEqualTo(count(each -> each.origin instanceof Origin.Chart));

        Day today = device.time.today();
        int run = dailiesOf(today) > 0 ? 1 : 0;
        for (Day day = today.plusDays(-1); dailiesOf(day) > 0; day = day.plusDays(-1)) {
            run++;
        }
        assertThat(Streak.of(device.services.library(), 0).run()).isEqualTo(run);

        for (String month : List.of("2026-03", "2026-04")) {
            for (CalendarPresenter.Mark mark : calendar(device, month).month()) {
                Day day = mark.day();
                int finished = count(each -> each.day.equals(day));
                boolean played = finished > 0 || (activity && moved.contains(day));
                assertThat(mark).isEqualTo(new CalendarPresenter.Mark(day, dailiesOf(day), finished, played));
            }
        }

        Map<Technique, Integer> stalls = new HashMap<>();
        hinted.subList(hinted.size() - 10, hinted.size())
                .forEach(board -> board.forEach(each -> stalls.merge(each, 1, Integer::sum)));
        assertThat(new Stalls(device.services.library())
                        .worstFirst().stream().collect(Collectors.toMap(Stalls.Count::technique, Stalls.Count::stalls)))
                .isNotEmpty()
                .isEqualTo(stalls);

        List<Times> kinds = Times.of(finishes);
        assertThat(kinds).extracting(times -> times.kind().size()).containsExactly(4, 6);
        for (Times times : kinds) {
            List<Noted> timed = noted.stream()
                    .filter(each -> !each.assisted && each.level == times.kind().level())
                    .toList();
            assertThat(times.all())
                    .map(Finishes.Entry::day)
                    .isEqualTo(timed.stream().map(Noted::day).toList());
            assertThat(times.all())
                    .map(entry -> entry.finish().millis())
                    .isEqualTo(timed.stream().map(Noted::millis).toList());
            assertThat(times.best())
                    .isEqualTo(timed.stream().mapToLong(Noted::millis).min().orElseThrow());
        }
    }

    private int dailiesOf(Day day) {
        return count(
                each -> each.origin instanceof Origin.Daily daily && daily.day().equals(day));
    }

    private int count(Predicate<Noted> wanted) {
        return (int) noted.stream().filter(wanted).count();
    }

    private static Finishes finishes(TestServices device) {
        Library library = device.services.library();
        return new Finishes(library, new Inventory(library));
    }

    private static CalendarPresenter calendar(TestServices device, String detail) {
        Finishes finishes = finishes(device);
        return new CalendarPresenter(device.services, () -> finishes, detail);
    }
}
