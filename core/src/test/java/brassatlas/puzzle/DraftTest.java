package brassatlas.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.RandomPuzzles;
import brassatlas.store.DraftText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftTest {
    private static final Draft BLANK = Draft.blank(4);
    private static final Cage ROW = Cage.standard(Operation.ADD, 10, List.of(0, 1, 2, 3));

    @Test
    void aStrokeEnclosesOnlyTheCellsThatJoinItsFirst() {
        assertThat(BLANK.paint(List.of(5, 1, 10)).outlines()).containsExactly(List.of(1, 5));
        assertThat(BLANK.paint(List.of(0, 5))).isEqualTo(BLANK);
        assertThat(BLANK.paint(List.of(3, 4))).isEqualTo(BLANK);
        assertThat(BLANK.paint(List.of(0, 5, 1)).outlines()).containsExactly(List.of(0, 1, 5));
    }

    @Test
    void aCageThatIsCutFallsIntoPiecesAndItsLabelStaysWhereItWasWritten() {
        Draft wide = Draft.blank(6).with(Cage.standard(Operation.ADD, 15, List.of(0, 1, 2, 3, 4)));

        Draft cut = wide.paint(List.of(8, 2));

        assertThat(cut.cages()).containsExactly(Cage.standard(Operation.ADD, 15, List.of(0, 1)));
        assertThat(cut.outlines()).containsExactly(List.of(2, 8), List.of(3, 4));
    }

    @Test
    void aRedrawnCageKeepsItsLabelWhereTheSignStillSuits() {
        assertThat(BLANK.with(ROW).paint(List.of(1, 0)).cages())
                .containsExactly(Cage.standard(Operation.ADD, 10, List.of(0, 1)));
        Draft pair = BLANK.with(Cage.standard(Operation.DIVIDE, 2, List.of(0, 1)));
        assertThat(pair.paint(List.of(0, 1, 2)).cages()).isEmpty();
    }

    @Test
    void givensAndCagesDisplaceEachOther() {
        Draft given = BLANK.with(ROW).withGiven(1, 3);

        assertThat(given.outlines()).containsExactly(List.of(2, 3));
        assertThat(given.freeCells()).contains(0);
        assertThat(given.paint(List.of(0, 1)).givenCells()).isEmpty();
    }

    @Test
    void itIsAPuzzleOnceEveryCellAmongCagesHasALabelOrADigit() {
        Draft whole = Draft.of(SamplePuzzles.CAGES);

        assertThat(whole.puzzle()).contains(SamplePuzzles.CAGES);
        assertThat(whole.without(whole.cages().get(0)).puzzle()).isEmpty();
        assertThat(whole.free(List.of(15)).puzzle()).isEmpty();
        assertThat(Draft.of(SamplePuzzles.SEALS).puzzle()).contains(SamplePuzzles.SEALS);
    }

    @Property(tries = 60, seed = "1")
    void anyEditsLeaveEachCellInOnePlaceAndATextThatReadsBack(@ForAll long seed) {
        Random random = new Random(seed);
        Draft draft = Draft.blank(3 + random.nextInt(7));
        for (int i = 0; i < 40; i++) {
            draft = RandomDrafts.edit(draft, random);
            List<Integer> cells = new ArrayList<>(draft.freeCells());
            cells.addAll(draft.givenCells());
            draft.cages().forEach(cage -> cells.addAll(cage.cells()));
            draft.outlines().forEach(cells::addAll);
            Collections.sort(cells);
            assertThat(cells).isEqualTo(Shapes.allCells(draft.size()));
            assertThat(DraftText.read(DraftText.write(draft))).contains(draft);
        }
    }

    @Property(tries = 100, seed = "2")
    void everyPuzzleIsADraftOfItsOwnGame(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.any(seed);
        Draft draft = DraftText.read(DraftText.write(Draft.of(puzzle))).orElseThrow();

        assertThat(draft.puzzle()).contains(puzzle);
        assertThat(draft.game()).isEqualTo(puzzle.game());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "0 ",
                "2 0000",
                "3 00000000",
                "3 000000004",
                "3 000000000 o",
                "3 000000000 o,0",
                "3 000000000 o,1,0",
                "3 000000000 o,0,0",
                "3 000000000 o,2,3",
                "3 000000000 o,8,9",
                "3 100000000 o,0,1",
                "3 000000000 o,0,1 o,1,2",
                "3 000000000 c,E,0,0,1",
                "3 000000000 c,-,-1,0,1",
                "4 0000000000000000 v,zero s,+,3,0",
                "3 000000000 s,+,4,2",
                "3 000000000 s,?,4,0",
                "3 000000000 s,+,4,0 s,+,5,0",
                "3 000000000 x"
            })
    void aTextThatIsNoDraftIsRefused(String text) {
        assertThat(DraftText.read(text)).isEmpty();
    }
}
