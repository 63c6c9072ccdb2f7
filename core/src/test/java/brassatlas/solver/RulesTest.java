package brassatlas.solver;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.proof.Candidates;
import brassatlas.proof.Measure;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.DigitTexts;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each rule on a small position where it must fire, and on a near miss where it must not. */
class RulesTest {
    /** A 6×6 position. Cells are written as row and column from 1: 23 is row 2, column 3. */
    private static final class Setup {
        private final List<Clue> clues = new ArrayList<>();
        private final int[] candidates = Candidates.of(Grid.empty(6));

        Setup cage(Operation operation, int target, int... cells) {
            clues.add(Cage.standard(
                    operation,
                    target,
                    Arrays.stream(cells).map(Setup::index).boxed().toList()));
            return this;
        }

        Setup seal(Operation operation, int target, int northWest) {
            clues.add(Seal.at(6, index(northWest), operation, target));
            return this;
        }

        Setup only(String digits, int... cells) {
            for (int cell : cells) {
                candidates[index(cell)] =
                        digits.chars().map(digit -> Digits.of(digit - '0')).sum();
            }
            return this;
        }

        /** What the rule strikes, such as "12-34" for the digits 3 and 4 in row 1, column 2. */
        List<String> struckBy(Rule rule) {
            Position position = new Position(Grid.empty(6), clues, new Tables());
            for (int cell = 0; cell < candidates.length; cell++) {
                if (candidates[cell] != Digits.upTo(6)) {
                    position.remove(cell, ~candidates[cell]);
                }
            }
            if (rule.technique().level().compareTo(Level.MEDIUM) > 0) {
                new Deduction(position, new Rule[] {new CurrentCombinations()}).advance(Level.MEDIUM);
            }
            int[] struck = Trail.struckBy(
                    new Deduction(position, new Rule[] {rule}).nextSteps(Level.MASTER), candidates.length);
            List<String> named = new ArrayList<>();
            for (int cell = 0; cell < struck.length; cell++) {
                if (struck[cell] != Digits.NONE) {
                    named.add((cell / 6 + 1) * 10 + cell % 6 + 1 + "-" + DigitTexts.of(struck[cell]));
                }
            }
            return named;
        }

        private static int index(int cell) {
            return (cell / 10 - 1) * 6 + cell % 10 - 1;
        }
    }

    @Test
    void aSettledDigitLeavesItsRowAndColumnButNotItsCageMates() {
        assertThat(new Setup().cage(Operation.ADD, 9, 11, 12, 22).only("3", 11).struckBy(new OnlyCandidate()))
                .containsExactly("12-3", "13-3", "14-3", "15-3", "16-3", "21-3", "31-3", "41-3", "51-3", "61-3");
        assertThat(new Setup().only("34", 11).struckBy(new OnlyCandidate())).isEmpty();
    }

    @Test
    void aDigitWithOnePlaceTakesIt() {
        assertThat(new Setup().only("12345", 11, 12, 13, 14, 15).struckBy(new OnlyPlace()))
                .containsExactly("16-12345");
        assertThat(new Setup().only("12345", 11, 12, 13, 14).struckBy(new OnlyPlace()))
                .isEmpty();
    }

    @Test
    void originalCombinationsKnowSettledCellsOnly() {
        assertThat(new Setup().cage(Operation.MULTIPLY, 15, 11, 12).struckBy(new OriginalCombinations()))
                .containsExactly("11-1246", "12-1246");
        assertThat(new Setup().cage(Operation.ADD, 7, 11, 12).only("2", 11).struckBy(new OriginalCombinations()))
                .containsExactly("12-12346");
        assertThat(new Setup().cage(Operation.ADD, 7, 11, 12).only("23", 11).struckBy(new OriginalCombinations()))
                .isEmpty();
    }

    @Test
    void aDigitRepeatsInACageOnlyOutsideItsLines() {
        assertThat(new Setup().cage(Operation.ADD, 4, 11, 12, 22).struckBy(new OriginalCombinations()))
                .containsExactly("11-23456", "12-13456", "22-23456");
    }

    @Test
    void aSealsDiagonalsNeverShareADigit() {
        assertThat(new Setup().seal(Operation.MULTIPLY, 12, 11).only("2", 11).struckBy(new OriginalCombinations()))
                .containsExactly("12-1256", "21-1256", "22-12345");
    }

    @Test
    void currentCombinationsKnowEveryCandidate() {
        assertThat(new Setup().cage(Operation.ADD, 7, 11, 12).only("23", 11).struckBy(new CurrentCombinations()))
                .containsExactly("12-1236");
        assertThat(new Setup()
                        .cage(Operation.ADD, 7, 11, 12)
                        .only("23", 11)
                        .only("45", 12)
                        .struckBy(new CurrentCombinations()))
                .isEmpty();
    }

    @Test
    void nakedAndHiddenSetsKeepTheirDigits() {
        assertThat(new Setup().only("12", 11, 12).struckBy(new LineArrangements()))
                .containsExactly("13-12", "14-12", "15-12", "16-12");
        assertThat(new Setup().only("1234", 11, 12, 13, 14).struckBy(new LineArrangements()))
                .containsExactly("15-1234", "16-1234");
        assertThat(new Setup().only("123", 11, 12).struckBy(new LineArrangements()))
                .isEmpty();
    }

    @Test
    void aCageClaimsOnlyADigitThatEveryCombinationHas() {
        assertThat(new Setup().cage(Operation.MULTIPLY, 30, 11, 12, 13).struckBy(new ClueClaimsDigit()))
                .containsExactly("14-5", "15-5", "16-5");
        assertThat(new Setup().cage(Operation.MULTIPLY, 30, 11, 12, 22).struckBy(new ClueClaimsDigit()))
                .isEmpty();
    }

    @Test
    void aLineNeedsACageOnlyWhereNoOtherCellHasTheDigit() {
        assertThat(new Setup()
                        .cage(Operation.ADD, 7, 11, 12)
                        .only("12345", 13, 14, 15, 16)
                        .struckBy(new LineClaimsDigit()))
                .containsExactly("11-2345", "12-2345");
        assertThat(new Setup()
                        .cage(Operation.ADD, 7, 11, 12)
                        .only("12345", 13, 14, 15)
                        .struckBy(new LineClaimsDigit()))
                .isEmpty();
    }

    @Test
    void aLineSumLeavesTheRestToItsLastCell() {
        assertThat(new Setup()
                        .cage(Operation.ADD, 7, 11, 12)
                        .cage(Operation.ADD, 10, 13, 14, 15)
                        .struckBy(new LineTotals(Measure.SUM)))
                .containsExactly("16-12356");
        assertThat(new Setup().cage(Operation.ADD, 7, 11, 12).struckBy(new LineTotals(Measure.SUM)))
                .isEmpty();
    }

    @Test
    void aLineSumUsesParityWhereManyPartsAreOpen() {
        Setup twoRows = new Setup();
        for (int column = 1; column <= 5; column++) {
            twoRows.cage(Operation.SUBTRACT, 1, 10 + column, 20 + column);
        }
        assertThat(twoRows.only("2", 16).struckBy(new LineTotals(Measure.SUM))).containsExactly("26-246");
    }

    @Test
    void aSealInsideTwoLinesCountsTwice() {
        assertThat(new Setup()
                        .seal(Operation.ADD, 7, 11)
                        .seal(Operation.ADD, 9, 13)
                        .cage(Operation.ADD, 5, 15, 25)
                        .only("1", 16)
                        .struckBy(new LineTotals(Measure.SUM)))
                .contains("26-12356");
    }

    @Test
    void aLineProductLeavesTheRestToItsLastCell() {
        assertThat(new Setup()
                        .cage(Operation.MULTIPLY, 12, 11, 12)
                        .cage(Operation.MULTIPLY, 30, 13, 14, 15)
                        .struckBy(new LineTotals(Measure.PRODUCT)))
                .contains("16-13456");
        assertThat(new Setup().cage(Operation.MULTIPLY, 12, 11, 12).struckBy(new LineTotals(Measure.PRODUCT)))
                .isEmpty();
    }

    @Test
    void anXWingNeedsBothLines() {
        assertThat(new Setup().only("12345", 13, 14, 15, 16, 23, 24, 25, 26).struckBy(new CrossingLines()))
                .containsExactly("31-6", "32-6", "41-6", "42-6", "51-6", "52-6", "61-6", "62-6");
        assertThat(new Setup().only("12345", 13, 14, 15, 16, 23, 24, 25).struckBy(new CrossingLines()))
                .isEmpty();
    }

    @Test
    void aCageMustLeaveItsNeighbourACombination() {
        assertThat(new Setup()
                        .cage(Operation.MULTIPLY, 6, 11, 12)
                        .cage(Operation.MULTIPLY, 12, 13, 14)
                        .struckBy(new CluePair()))
                .containsExactly("11-23", "12-23", "13-26", "14-26");
        assertThat(new Setup()
                        .cage(Operation.MULTIPLY, 6, 11, 12)
                        .cage(Operation.MULTIPLY, 12, 23, 24)
                        .struckBy(new CluePair()))
                .isEmpty();
    }

    @Test
    void aTrialRemovesOnlyACandidateThatFails() {
        Rule trial = new Trial(new Rules().forSearch());
        assertThat(new Setup()
                        .only("12", 11)
                        .only("13", 12)
                        .only("14", 21)
                        .only("34", 22)
                        .struckBy(trial))
                .containsExactly("11-1");
        assertThat(new Setup()
                        .only("12", 11)
                        .only("13", 12)
                        .only("14", 21)
                        .only("345", 22)
                        .struckBy(trial))
                .isEmpty();
    }
}
