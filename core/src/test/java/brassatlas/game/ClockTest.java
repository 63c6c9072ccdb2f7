package brassatlas.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockTest {
    @ParameterizedTest
    @CsvSource({"true, 1000, 5000", "true, 1001, 6001", "true, -3600000, 5000", "false, 3600000, 5000"})
    void timeThatOnlyTheWallClockSawCountsWhereSleepDoesAndItIsMoreThanJitter(
            boolean countsSleep, long shift, long elapsed) {
        FakeTime time = new FakeTime();
        Clock clock = new Clock(time, countsSleep, 0);
        clock.setRunning(true);

        time.pass(5000);
        time.shiftWall(shift);

        assertThat(clock.elapsedMillis()).isEqualTo(elapsed);
    }
}
