package brassatlas.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class MessageTest {
    @Test
    void valuesFillThePlacesInTheOrderThatFirstNamesThem() {
        assertThat(Message.translated("{total} and {total} in row {row}", 7, "{total}"))
                .isEqualTo("7 and 7 in row {total}");
        assertThat(Message.counted(1, "One hint in {time}", "{count} hints in {time}", "2:05"))
                .isEqualTo("One hint in 2:05");
    }

    @Test
    void fillsPlacesByNameInAnyOrder() {
        Message message = Message.of("{total} is row {row}'s, so {total}.");
        assertThat(message.with("row", 4).with("total", 21).text()).isEqualTo("21 is row 4's, so 21.");
    }

    @Test
    void bracesInAValueStayText() {
        Message message = Message.of("{name} in {time}");
        assertThat(message.with("name", "{time}").with("time", "0:08").text()).isEqualTo("{time} in 0:08");
    }

    @Test
    void choosesTheFormByTheCount() {
        assertThat(Message.plural(1, "One hint", "{count} hints").text()).isEqualTo("One hint");
        assertThat(Message.plural(0, "One hint", "{count} hints").text()).isEqualTo("0 hints");
    }

    @Test
    void anUnfilledPlaceIsNamed() {
        assertThatThrownBy(() -> Message.of("Row {row}").text()).hasMessageContaining("{row}");
    }

    @Test
    void listsAnyNumberOfItems() {
        assertThat(Message.allOf(List.of())).isEmpty();
        assertThat(Message.allOf(List.of("2"))).isEqualTo("2");
        assertThat(Message.allOf(List.of("2", "8"))).isEqualTo("2 and 8");
        assertThat(Message.oneOf(List.of("2", "8", "9"))).isEqualTo("2, 8 or 9");
    }
}
