package brassatlas.input;

import static brassatlas.input.Pointer.Phase.DOWN;
import static brassatlas.input.Pointer.Phase.LOST;
import static brassatlas.input.Pointer.Phase.MOVE;
import static brassatlas.input.Pointer.Phase.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrokeMachineTest {
    private final StrokeMachine machine = new StrokeMachine(4);

    @Test
    void aTapTakesItsCellEvenAtTheCorner() {
        finger(DOWN, 1.02, 2.97);

        assertThat(finger(UP, 1.02, 2.97)).containsExactly(9);
        assertThat(finger(LOST, 1.02, 2.97))
                .as("capture is lost after every release")
                .isEmpty();
    }

    @Test
    void aFastStrokeTakesEveryCellOnItsWayInOrder() {
        finger(DOWN, 3.5, 1.5);

        assertThat(finger(MOVE, 0.5, 1.5)).isEmpty();
        assertThat(machine.cells()).containsExactly(7, 6, 5, 4);
        assertThat(machine.trail()).containsExactly(new Point(3.5, 1.5), new Point(0.5, 1.5));
    }

    @Test
    void aDiagonalStrokeSparesTheNeighboursThatItClips() {
        finger(DOWN, 0.7, 0.4);
        finger(MOVE, 2.2, 1.9);

        assertThat(finger(UP, 3.7, 3.4)).containsExactly(0, 5, 10, 15);
    }

    @Test
    void aReleaseOutsideTheBoardCommits() {
        finger(DOWN, 2.5, 2.5);

        assertThat(finger(UP, 2.5, 9)).containsExactly(10, 14);
    }

    @ParameterizedTest
    @CsvSource({"-0.1, 1", "1, -0.1", "4, 1", "1, 4"})
    void noStrokeStartsOutsideTheBoard(double x, double y) {
        finger(DOWN, x, y);

        assertThat(finger(UP, 1.5, 1.5)).isEmpty();
    }

    @Test
    void aLostOrCancelledStrokeCommitsNothing() {
        finger(DOWN, 0.5, 0.5);
        assertThat(finger(LOST, 1.5, 0.5)).isEmpty();
        assertThat(machine.isActive()).isFalse();

        finger(DOWN, 0.5, 0.5);
        assertThat(machine.cancel()).isTrue();
        assertThat(machine.trail()).isEmpty();
        finger(MOVE, 1.5, 0.5);
        assertThat(finger(UP, 2.5, 0.5)).isEmpty();
        assertThat(machine.cancel()).isFalse();
    }

    @Test
    void afterASecondFingerNoStrokeStartsUntilAllHaveLifted() {
        Point middle = new Point(2.5, 2.5);
        finger(DOWN, 0.5, 0.5);
        machine.accept(new Pointer(DOWN, 2, false, middle, false));
        assertThat(finger(UP, 0.5, 0.5)).isEmpty();

        machine.accept(new Pointer(DOWN, 3, false, middle, false));
        assertThat(machine.accept(new Pointer(UP, 3, false, middle, false))).isEmpty();
        assertThat(machine.accept(new Pointer(UP, 2, false, middle, false))).isEmpty();

        finger(DOWN, 0.5, 0.5);
        assertThat(finger(UP, 0.5, 0.5)).containsExactly(0);
    }

    @Test
    void aMousePressCancelsAFingersStrokeAndStartsNone() {
        finger(DOWN, 0.5, 0.5);
        machine.accept(new Pointer(DOWN, 9, true, new Point(2.5, 2.5), false));

        assertThat(machine.isActive()).isFalse();
    }

    @Test
    void aHoveringMouseDoesNotJoinAFingersStroke() {
        finger(DOWN, 0.5, 0.5);
        machine.accept(new Pointer(MOVE, 9, true, new Point(3.5, 0.5), false));

        assertThat(finger(UP, 0.5, 0.5)).containsExactly(0);
    }

    @Test
    void aReleaseThatWasNeverReportedDoesNotBlockLaterStrokes() {
        machine.accept(new Pointer(DOWN, 7, true, new Point(-1, -1), false));
        finger(DOWN, 0.5, 0.5);

        assertThat(finger(UP, 0.5, 0.5)).containsExactly(0);
    }

    private List<Integer> finger(Pointer.Phase phase, double x, double y) {
        return machine.accept(new Pointer(phase, 1, true, new Point(x, y), false));
    }
}
