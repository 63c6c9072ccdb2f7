package brassatlas.scan;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Cage;
import brassatlas.scan.BoardReader.Sheet;
import brassatlas.scan.Doubt.Subject;
import brassatlas.scan.grid.Lattice;
import brassatlas.scan.label.Guess;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** On a board of three rows, each a cage, with a solver that knows which targets have one answer. */
class ProofreaderTest {
    private static final List<Integer> TRUE_TARGETS = List.of(6, 6, 6);

    @Test
    void aSureReadingWithOneAnswerHasNoDoubt() {
        ScannedBoard board = check(Set.of(TRUE_TARGETS), "6+", "6+", "6+");

        assertThat(board.hasOneAnswer()).isTrue();
        assertThat(board.doubts()).isEmpty();
    }

    @Test
    void twoLabelsAreRepairedAndBothDoubted() {
        ScannedBoard board = check(Set.of(TRUE_TARGETS), "8+ 6+", "6+", "5+ 6+");

        assertThat(targets(board)).isEqualTo(TRUE_TARGETS);
        assertThat(board.doubts())
                .containsExactly(
                        new Doubt(Subject.LABEL, 0, List.of("6+", "8+")),
                        new Doubt(Subject.LABEL, 6, List.of("6+", "5+")));
    }

    @Test
    void threeLabelsAreNeverRepaired() {
        ScannedBoard board = check(Set.of(TRUE_TARGETS), "8+ 6+", "8+ 6+", "5+ 6+");

        assertThat(targets(board)).containsExactly(8, 8, 5);
        assertThat(board.hasOneAnswer()).isFalse();
        assertThat(board.doubts()).hasSize(3);
    }

    @Test
    void aSecondReadingIsDoubtedOnlyWhereItHasOneAnswerToo() {
        ScannedBoard board = check(Set.of(TRUE_TARGETS, List.of(6, 8, 6)), "6+ 5+", "6+ 8+", "6+");

        assertThat(board.doubts()).containsExactly(new Doubt(Subject.LABEL, 3, List.of("6+", "8+")));
    }

    @Test
    void aLabelThatNoDigitsCouldMeetIsDoubtedHoweverPlainItLooks() {
        ScannedBoard board = check(Set.of(TRUE_TARGETS), "6+", "37+", "6+");

        assertThat(targets(board)).containsExactly(6, 37, 6);
        assertThat(board.doubts()).containsExactly(new Doubt(Subject.LABEL, 3, List.of("37+")));
    }

    @Test
    void settlingAnEdgeJoinsItsCages() {
        ScannedBoard board = check(Set.of(TRUE_TARGETS), "6+", "6+", "6+");
        Doubt edge = new Doubt(Subject.LOWER_EDGE, 1, List.of(Doubt.WALL, Doubt.OPEN));

        assertThat(board.transcript().with(edge, Doubt.OPEN).draft().shapeAt(0)).containsExactly(0, 1, 2, 3, 4, 5);
    }

    /** Each label is its readings, the likelier first. */
    private static ScannedBoard check(Set<List<Integer>> sound, String... labels) {
        List<Question> questions = new ArrayList<>();
        for (String label : labels) {
            String[] texts = label.split(" ");
            List<Guess> options = texts.length == 1
                    ? List.of(new Guess(texts[0], 1))
                    : List.of(new Guess(texts[0], 0.9), new Guess(texts[1], 0.1));
            questions.add(new Question(Subject.LABEL, 3 * questions.size(), options));
        }
        Sheet sheet = new Sheet(3, new Walls(3, edge -> edge % 2 == 1), List.of(), questions);
        AnswerCounter counter = puzzle ->
                sound.contains(puzzle.cages().stream().map(Cage::target).toList()) ? 1 : 0;
        return new Proofreader(sheet, counter).check(new Lattice(3, List.of()));
    }

    private static List<Integer> targets(ScannedBoard board) {
        return board.transcript().draft().cages().stream().map(Cage::target).toList();
    }
}
