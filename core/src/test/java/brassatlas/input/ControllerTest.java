package brassatlas.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControllerTest {
    private static final List<Box> ROW_OVER_WIDE_BUTTON = List.of(
            new Box(0, 0, 40, 40),
            new Box(50, 0, 40, 40),
            new Box(100, 0, 40, 40),
            new Box(0, 50, 140, 40),
            new Box(50, 100, 40, 40));

    private final Controller controller = new Controller();

    @Test
    void aHeldDirectionRepeatsAfterAPauseAndAHeldButtonNever() {
        int down = ControllerButton.A.bit() | ControllerButton.LEFT.bit();
        int delay = Controller.REPEAT_DELAY_MILLIS;

        assertThat(controller.poll(down, 0)).containsExactly(ControllerButton.A, ControllerButton.LEFT);
        assertThat(controller.poll(down, delay - 1)).isEmpty();
        assertThat(controller.poll(down, delay)).containsExactly(ControllerButton.LEFT);
        assertThat(controller.poll(down, delay + 1)).isEmpty();
        assertThat(controller.poll(down, delay + Controller.REPEAT_INTERVAL_MILLIS))
                .containsExactly(ControllerButton.LEFT);
        assertThat(controller.poll(0, 9000)).isEmpty();
        assertThat(controller.poll(ControllerButton.A.bit(), 9001)).containsExactly(ControllerButton.A);
    }

    @ParameterizedTest
    @CsvSource({
        "0, RIGHT, 1",
        "2, LEFT, 1",
        "1, DOWN, 3",
        "2, DOWN, 3",
        "3, UP, 1",
        "3, DOWN, 4",
        "4, UP, 3",
        "4, LEFT, 0",
        "0, LEFT, -1",
        "1, UP, -1"
    })
    void theFocusGoesToTheNearestControlThatWay(int from, Direction direction, int to) {
        assertThat(ROW_OVER_WIDE_BUTTON
                        .get(from)
                        .nearest(ROW_OVER_WIDE_BUTTON, direction)
                        .orElse(-1))
                .isEqualTo(to);
    }

    @ParameterizedTest
    @CsvSource({
        "4, UP, 1",
        "4, DOWN, 7",
        "1, LEFT, 0",
        "4, RIGHT, 5",
        "1, UP, 1",
        "7, DOWN, 7",
        "3, LEFT, 3",
        "5, RIGHT, 5"
    })
    void theCursorStopsAtTheEdge(int from, Direction direction, int to) {
        assertThat(direction.from(3, from)).isEqualTo(to);
    }
}
