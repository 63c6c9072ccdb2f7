package brassatlas.charts.publish;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.calendar.Day;
import brassatlas.catalog.Atlas;
import brassatlas.catalog.Daily;
import brassatlas.catalog.DailyRange;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class PublishedDailiesTest {
    private static final List<Daily> DAILIES = Committed.FOLDER.dailies();

    @Test
    void bothGamesHaveADailyOnEveryDate() {
        DailyRange range = Committed.FOLDER.dailyRange().orElseThrow();
        assertThat(range.first()).isEqualTo(new Day(2026, 1, 1));
        assertThat(range.last()).isGreaterThanOrEqualTo(new Day(2028, 12, 31));
        for (Game game : Daily.GAMES) {
            assertThat(ofGame(game).stream().map(Daily::day).toList()).isEqualTo(ChartsFolder.days(range));
        }
    }

    @Test
    void noDailyIsATurnOrMirrorOfAnotherOrOfAChart() {
        List<String> keys = new ArrayList<>();
        DAILIES.forEach(daily -> keys.add(Symmetry.key(daily.puzzle())));
        Committed.FOLDER.charts().forEach(chart -> keys.add(Symmetry.key(chart.puzzle())));
        assertThat(new HashSet<>(keys)).hasSize(DAILIES.size() + Atlas.CHART_COUNT);
    }

    @Test
    void eachWeekClimbsFromAnEasyMondayToAnExpertSunday() {
        for (Game game : Daily.GAMES) {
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

    private static List<Daily> ofGame(Game game) {
        return DAILIES.stream().filter(daily -> daily.game() == game).toList();
    }
}
