package brassatlas.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import brassatlas.input.Pointer.Phase;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ZoomTest {
    private final Zoom zoom = new Zoom(9);

    @Test
    void spreadingTwoFingersKeepsWhatLayUnderThemAndBothAreLostToTheBoard() {
        finger(Phase.DOWN, 0, 4, 4);
        finger(Phase.DOWN, 1, 6, 4);
        finger(Phase.MOVE, 0, 3, 4);
        finger(Phase.MOVE, 1, 7, 4);

        assertThat(zoom.scale()).isCloseTo(2, within(1e-9));
        assertThat(zoom.corner().distanceTo(new Point(2.5, 2))).isLessThan(1e-9);
        assertThat(finger(Phase.UP, 0, 3, 4)).isEqualTo(Phase.LOST);
        assertThat(finger(Phase.UP, 1, 7, 4)).isEqualTo(Phase.LOST);
        assertThat(finger(Phase.DOWN, 0, 1, 1)).isEqualTo(Phase.DOWN);
        assertThat(finger(Phase.UP, 0, 1, 1)).isEqualTo(Phase.UP);
    }

    @Test
    void twoThumbsThatOverlapAreNoPinch() {
        finger(Phase.DOWN, 0, 1, 1);
        finger(Phase.DOWN, 1, 6, 4);
        finger(Phase.MOVE, 1, 6.1, 4);

        assertThat(finger(Phase.UP, 0, 1, 1)).isEqualTo(Phase.UP);
        assertThat(zoom.isEnlarged()).isFalse();
    }

    @Test
    void theFrameIsAlwaysFullAndARevealedCellShowsWhole() {
        Random random = new Random(1);
        for (int step = 0; step < 1000; step++) {
            zoom.magnify(random.nextDouble(0.4, 2.5), new Point(random.nextDouble(9), random.nextDouble(9)));
            zoom.slide(random.nextDouble(-9, 9), random.nextDouble(-9, 9));
            int cell = random.nextInt(81);
            zoom.reveal(cell);

            int row = cell / 9;
            double shown = 9 / zoom.scale();
            assertThat(zoom.corner().x())
                    .isBetween(Math.max(0, cell % 9 + 1 - shown) - 1e-9, Math.min(cell % 9, 9 - shown));
            assertThat(zoom.corner().y()).isBetween(Math.max(0, row + 1 - shown) - 1e-9, Math.min(row, 9 - shown));
        }
    }

    /** Takes a place in the frame, and reports it on the board as the page does. */
    private Phase finger(Phase phase, int id, double x, double y) {
        Point at = new Point(zoom.corner().x() + x / zoom.scale(), zoom.corner().y() + y / zoom.scale());
        return zoom.follow(new Pointer(phase, id, id == 0, at, false)).phase();
    }
}
