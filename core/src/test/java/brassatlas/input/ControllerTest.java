package brassatlas.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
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
        "0 -1, 10, false, UP",
        "0.9 0.7 0 0, 17, true, RIGHT",
        "0.2 0.1 1 1, 17, true, ",
        "0 0 -1 0 0 -1 -1 0, 11, false, LEFT",
        "0 0 -1 0 0 -1 0 0, 11, false, ",
        "0 0 0 0 0 1, 12, false, DOWN",
        "0 0 -1 0 0 -1, 17, false, ",
        "0 0 0 0 0 0 0 0 0 -1, 12, false, UP",
        "0 0 0 0 0 0 0 0 0 -0.42857, 12, false, RIGHT",
        "0 0 0 0 0 0 0 0 0 0.14286, 12, false, DOWN",
        "0 0 0 0 0 0 0 0 0 0.71429, 12, false, LEFT",
        "0 0 0 0 0 0 0 0 0 1.28571, 12, false, ",
        "0 0 0 0 0 0 0 0 0 0, 12, false, "
    })
    void theDirectionPadIsReadFromAxes(String axes, int buttons, boolean standard, ControllerButton pushed) {
        double[] values =
                Arrays.stream(axes.split(" ")).mapToDouble(Double::parseDouble).toArray();

        assertThat(Axes.directions(values, buttons, standard, 0)).isEqualTo(pushed == null ? 0 : pushed.bit());
    }

    @Test
    void leftAndRightKeepToTheirRow() {
        List<Box> boxes = List.of(new Box(50, 45, 40, 40), new Box(300, 0, 40, 40));

        assertThat(new Box(0, 0, 40, 40).nearest(boxes, Direction.RIGHT)).hasValue(1);
    }

    @Test
    void aStickThatTremblesStaysPushed() {
        int right = ControllerButton.RIGHT.bit();

        assertThat(Axes.directions(new double[] {0.5, 0}, 17, true, 0)).isZero();
        assertThat(Axes.directions(new double[] {0.5, 0}, 17, true, right)).isEqualTo(right);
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
