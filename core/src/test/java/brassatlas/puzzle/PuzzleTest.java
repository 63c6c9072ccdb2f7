package brassatlas.puzzle;

import static brassatlas.puzzle.SamplePuzzles.CAGES;
import static brassatlas.puzzle.SamplePuzzles.CAGES_ANSWER;
import static brassatlas.puzzle.SamplePuzzles.SEALS;
import static brassatlas.puzzle.SamplePuzzles.SEALS_ANSWER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class PuzzleTest {
    @Test
    void isSolvedOnlyWhereEveryGivenLineAndClueHolds() {
        assertThat(CAGES.isSolvedBy(CAGES_ANSWER)).isTrue();
        assertThat(SEALS.isSolvedBy(SEALS_ANSWER)).isTrue();
        assertThat(CAGES.isSolvedBy(CAGES_ANSWER.with(0, 0)))
                .as("an empty cell")
                .isFalse();
        assertThat(CAGES.isSolvedBy(Grid.parse(4, "2134234134124123")))
                .as("a column")
                .isFalse();
        assertThat(CAGES.isSolvedBy(Grid.parse(4, "2341123434124123")))
                .as("a cage")
                .isFalse();
        assertThat(CAGES.isSolvedBy(Grid.parse(4, "1234234141233412")))
                .as("the givens")
                .isFalse();
        assertThat(SEALS.isSolvedBy(CAGES_ANSWER)).as("the size").isFalse();
    }

    @Test
    void theCluesDecideTheGame() {
        Puzzle both = new Puzzle(CAGES.givens(), CAGES.cages(), List.of(Seal.at(4, 0, Operation.ADD, 4)));

        assertThat(List.of(CAGES.game(), SEALS.game(), both.game()))
                .containsExactly(Game.CALCUDOKU, Game.MATHRAX, Game.SEALED);
        assertThat(both.cluesAt(5))
                .containsExactly(CAGES.cages().get(2), both.seals().get(0));
    }

    @Test
    void theOrderOfCluesAndCellsDoesNotMatter() {
        List<Cage> reversed = new ArrayList<>(CAGES.cages());
        reversed.set(0, Cage.standard(Operation.ADD, 3, List.of(1, 0)));
        Collections.reverse(reversed);

        assertThat(new Puzzle(CAGES.givens(), reversed, List.of())).isEqualTo(CAGES);
    }

    @Test
    void namesEachFlawAndItsPlace() {
        Cage pair = Cage.standard(Operation.ADD, 3, List.of(0, 1));
        Seal seal = Seal.at(3, 1, Operation.ODD, 0);

        assertFlaw(() -> SamplePuzzles.blank(2), "Size out of range");
        assertFlaw(() -> SamplePuzzles.blank(13), "Size out of range");
        assertFlaw(() -> Grid.empty(3).with(4, 4), "Digit out of range at 4");
        assertFlaw(() -> Cage.standard(Operation.DIVIDE, 2, List.of(3, 4, 5)), "Needs two cells at 3");
        assertFlaw(() -> Cage.standard(Operation.ADD, -1, List.of(3, 4)), "Target out of range at 3");
        assertFlaw(() -> Seal.at(3, 1, Operation.EVEN, 2), "Target out of range at 1");
        assertFlaw(() -> caged(Cage.standard(Operation.ADD, 3, List.of(2, 3))), "Cage in pieces at 2");
        assertFlaw(() -> caged(Cage.standard(Operation.ADD, 3, List.of(6, 9))), "Cage misplaced at 9");
        assertFlaw(() -> caged(pair, pair), "Cage misplaced at 0");
        assertFlaw(() -> new Puzzle(Grid.empty(3).with(1, 1), List.of(pair), List.of()), "Cage misplaced at 1");
        assertFlaw(() -> caged(pair), "No cage at 2");
        assertFlaw(() -> sealed(seal, seal), "Seal misplaced at 1");
        assertFlaw(() -> sealed(Seal.at(3, 2, Operation.ODD, 0)), "Seal misplaced at 2");
        assertFlaw(() -> sealed(Seal.at(3, 6, Operation.ODD, 0)), "Seal misplaced at 6");
        assertFlaw(() -> sealed(Seal.at(4, 0, Operation.ODD, 0)), "Seal misplaced at 0");
    }

    private static Puzzle caged(Cage... cages) {
        return new Puzzle(Grid.empty(3), List.of(cages), List.of());
    }

    private static Puzzle sealed(Seal... seals) {
        return new Puzzle(Grid.empty(3), List.of(), List.of(seals));
    }

    private static void assertFlaw(ThrowingCallable making, String message) {
        assertThatThrownBy(making).isInstanceOf(IllegalArgumentException.class).hasMessage(message);
    }
}
