package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountTest {
    @ParameterizedTest
    @ValueSource(strings = {" 28 ", "٢٨", "۲۸", "２８"})
    void aCountMayBeTypedInTheDigitsOfAnyOfOurLanguages(String typed) {
        Count count = new Count(1, 40);
        count.type(typed);
        assertThat(count.value()).isEqualTo(28);
    }
}
