package brassatlas.charts.publish;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Day;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.Atlas;
import brassatlas.store.Daily;
import brassatlas.store.DailyFolder;
import brassatlas.store.DailyRange;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class PublishedDailiesTest {
    private static final List<Daily> DAILIES = Committed.FOLDER.dailies(DailyFolder.FIRST);

    @Test
    void bothGamesHaveADailyOnEveryDate() {
        DailyRange range = Committed.FOLDER.dailyRange(DailyFolder.FIRST).orElseThrow();
        assertThat(range.first()).isEqualTo(new Day(2026, 1, 1));
        assertThat(range.last()).isGreaterThanOrEqualTo(new Day(2028, 12, 31));
        for (Game game : List.of(Game.CALCUDOKU, Game.MATHRAX)) {
            assertThat(ofGame(game).stream().map(Daily::day).toList()).isEqualTo(ChartsFolder.days(range));
        }
    }

    @Test
    void noDailyIsATurnOrMirrorOfAnotherOrOfAChart() {
        List<String> keys = new ArrayList<>();
        for (DailyFolder where : DailyFolder.values()) {
            Committed.FOLDER.dailies(where).forEach(daily -> keys.add(Contenders.key(daily.puzzle())));
        }
        Committed.FOLDER.charts().forEach(chart -> keys.add(Contenders.key(chart.puzzle())));
        assertThat(new HashSet<>(keys)).hasSameSizeAs(keys).hasSizeGreaterThan(DAILIES.size() + Atlas.CHART_COUNT);
    }

    @Test
    void eachWeekClimbsFromAnEasyMondayToAnExpertSunday() {
        for (Game game : List.of(Game.CALCUDOKU, Game.MATHRAX)) {
            List<Daily> dailies = ofGame(game);
            for (int monday = 7 - dailies.get(0).day().weekday(); monday + 7 <= dailies.size(); monday += 7) {
                assertThat(dailies.subList(monday, monday + 7))
                        .extracting(Daily::level)
                        .isSorted()
                        .startsWith(Level.EASY)
                        .endsWith(Level.EXPERT);
            }
        }
    }

    @Test
    void everyMiniIsSmallAndGentleAndEveryGrandLargeAndHard() {
        assertSeries(DailyFolder.MINI, List.of(4, 5), List.of(Level.EASY));
        assertSeries(DailyFolder.GRAND, List.of(8, 9), List.of(Level.HARD, Level.EXPERT));
    }

    private static void assertSeries(DailyFolder where, List<Integer> sizes, List<Level> levels) {
        List<Daily> dailies = Committed.FOLDER.dailies(where);
        assertThat(dailies.stream().map(Daily::day).toList())
                .startsWith(new Day(2026, 12, 1))
                .contains(new Day(2028, 12, 31))
                .isEqualTo(Committed.FOLDER.days(where));
        assertThat(dailies).extracting(daily -> daily.puzzle().size()).hasSameElementsAs(sizes);
        assertThat(dailies).extracting(Daily::level).hasSameElementsAs(levels);
    }

    private static List<Daily> ofGame(Game game) {
        return DAILIES.stream().filter(daily -> daily.game() == game).toList();
    }
}
