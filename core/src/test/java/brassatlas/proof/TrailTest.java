package brassatlas.proof;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Digits;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrailTest {
    @Test
    void restrictedStepsStayWithinTheFilterAndRepeatNoRemoval() {
        List<Step> steps = List.of(removing(1, 2), removing(2), removing(2, 3, 4));
        int[] filter = {Digits.of(2) | Digits.of(3)};

        assertThat(Trail.restricted(steps, filter)).containsExactly(removing(2), removing(3));
    }

    private static Step removing(int... digits) {
        int set = Digits.NONE;
        for (int digit : digits) {
            set |= Digits.of(digit);
        }
        return new Step(Technique.ORIGINAL_COMBINATIONS, Subject.ofClues(List.of(0)), List.of(new Removal(0, set)));
    }
}
