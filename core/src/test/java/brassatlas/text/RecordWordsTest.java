package brassatlas.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordWordsTest {
    @ParameterizedTest
    @CsvSource({
        "999, 0:00, 0:00.99, 0 seconds",
        "61050, 1:01, 1:01.05, 1 minute 1 second",
        "3599999, 59:59, 59:59.99, 59 minutes 59 seconds",
        "3600000, 1:00:00, 1:00:00, 1 hour",
        "86399000, 23:59:59, 23:59:59, 23 hours 59 minutes",
        "183600000, 2 d 3 h, 2 d 3 h, 2 days 3 hours"
    })
    void timesAreWrittenWellFromSecondsToDays(long millis, String plain, String exact, String spoken) {
        assertThat(RecordWords.time(millis)).isEqualTo(plain);
        assertThat(RecordWords.exactTime(millis)).isEqualTo(exact);
        assertThat(RecordWords.spokenTime(millis)).isEqualTo(spoken);
    }
}
