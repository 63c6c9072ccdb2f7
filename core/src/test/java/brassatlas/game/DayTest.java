package brassatlas.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DayTest {
    @Property(seed = "1")
    void agreesWithTheJdkCalendar(@ForAll @IntRange(max = 2_900_000) int epochDay) {
        LocalDate expected = LocalDate.ofEpochDay(epochDay);
        Day day = Day.ofEpochDay(epochDay);

        assertThat(day.toString()).isEqualTo(expected.toString());
        assertThat(day.epochDay()).isEqualTo(epochDay);
        assertThat(day.weekday()).isEqualTo(expected.getDayOfWeek().getValue() - 1);
        assertThat(day.monthLength()).isEqualTo(expected.lengthOfMonth());
        assertThat(Day.parse(expected.toString())).contains(day);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2026-02-29", "2026-13-01", "2026-1-01", "2026-01-+1", "1969-12-31", "2026/01/01"})
    void refusesWhatIsNoDate(String text) {
        assertThat(Day.parse(text)).isEmpty();
    }
}
