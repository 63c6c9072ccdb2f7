package brassatlas.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BurstLimiterTest {
    @ParameterizedTest
    @CsvSource({"3, 3, 3", "2000, 6, 7"})
    void aFewCallsPassAtOnceAndTheRestAsOneAfterwards(int calls, int atOnce, int inAll) {
        List<Runnable> timers = new ArrayList<>();
        int[] runs = {0};
        BurstLimiter limiter = new BurstLimiter(timers::add, () -> runs[0]++);
        for (int burst = 0; burst < 2; burst++) {
            runs[0] = 0;
            for (int call = 0; call < calls; call++) {
                limiter.call();
            }
            assertThat(runs[0]).isEqualTo(atOnce);
            timers.remove(0).run();
            assertThat(runs[0]).isEqualTo(inAll);
        }
    }
}
