package brassatlas.app.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Settings;
import brassatlas.drawing.Tone;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Values;
import brassatlas.text.WorkshopWords;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EditingTest {
    private final TestWorkshop tester = TestWorkshop.blank(4);

    @Test
    void labelsFollowEachOtherThroughTheCagesAndTheCellsBetweenThem() {
        tester.drag(0, 1).drag(3, 7).drag(4, 5, 6).drag(0).type("3+41-12x");

        assertThat(tester.clues()).isEqualTo("c,+,3,0,1 c,-,1,3,7 c,*,12,4,5,6");
        assertThat(tester.draft().givens().digit(2)).isEqualTo(4);
        assertThat(tester.cursor()).as("the first free cell").isEqualTo(8);
    }

    @Test
    void labelsInReadingOrderStopAtEachOfSeveralSingleCellsSideBySide() {
        tester.drag(0, 1).drag(4, 5).drag(0).type("3+235+");

        assertThat(tester.clues()).isEqualTo("c,+,3,0,1 c,+,5,4,5");
        assertThat(tester.draft().givens().digitsAt(List.of(2, 3))).containsExactly(2, 3);
    }

    @Test
    void aTargetShowsAsItIsTypedAndIsOneEditWithItsSign() {
        tester.drag(0, 1, 5).type("249").press("Backspace");
        assertThat(tester.board().layout().label(0).orElseThrow().text()).isEqualTo("24");

        assertThat(tester.type("*").clues()).isEqualTo("c,*,24,0,1,5");
        assertThat(tester.type("z").clues()).isEqualTo("o,0,1,5");
        assertThat(tester.type("y").clues()).isEqualTo("c,*,24,0,1,5");
    }

    @Test
    void aTargetLeftWithoutASignKeepsTheOldSignOrElseHidesIt() {
        assertThat(tester.drag(0, 1).type("3").drag(9).clues()).isEqualTo("c,?,3,0,1");
        assertThat(tester.drag(1).type("/").clues()).isEqualTo("c,/,3,0,1");
        assertThat(tester.drag(1).type("2").press("Enter").clues()).isEqualTo("c,/,2,0,1");
    }

    @Test
    void whatCannotBeTypedSaysWhyAndLosesNothing() {
        tester.drag(0, 1, 2).type("+6e+5+");

        assertThat(tester.clues()).isEqualTo("c,+,6,0,1,2");
        assertThat(tester.page.host.toasts)
                .containsExactly(
                        "Type the target first, then its sign.",
                        "E and O belong to seals.",
                        "A given is a digit from 1 to 4.",
                        "A single cell takes a digit and no sign.");
        assertThat(tester.drag(0).type("99999999999x").clues()).isEqualTo("c,*,999999999,0,1,2");
    }

    @Test
    void minusAndDivideTakeLongCagesButAPairThatGrowsLosesItsSign() {
        assertThat(tester.drag(0, 1, 2)
                        .type("1-")
                        .drag(4, 5)
                        .type("2/")
                        .drag(4, 5, 6)
                        .clues())
                .isEqualTo("c,-,1,0,1,2 o,4,5,6");
        assertThat(tester.reloaded().drag(0, 1, 2, 3).clues()).startsWith("c,-,1,0,1,2,3");
    }

    @Test
    void aGivenOfSeveralKeysWaitsUntilItCannotGrow() {
        TestWorkshop twelve =
                TestWorkshop.blank(12).drag(6, 7).drag(0).type("1215").type("1");
        assertThat(twelve.board().cell(3).digit()).isEqualTo(1);
        twelve = twelve.reloaded().press("Enter").type("010");

        assertThat(twelve.draft().givens().digitsAt(List.of(0, 1, 2, 3, 4))).containsExactly(12, 1, 5, 1, 10);
        assertThat(twelve.page.host.toasts).containsExactly("A given is a digit from 1 to 12.");
    }

    @Test
    void amongNegativesAMinusBeforeTheDigitsBelongsToTheNumber() {
        TestWorkshop signed = TestWorkshop.blank(4, Values.NEGATIVE)
                .drag(0, 1)
                .type("-3-+")
                .type("-20")
                .drag(4, 5)
                .type("2x")
                .drag(4)
                .type("--s");

        assertThat(signed.reloaded().clues()).isEqualTo("v,negative c,+,-3,0,1 c,-,2,4,5");
        assertThat(signed.draft().givens().digitsAt(List.of(2, 3))).containsExactly(1, 3);
        assertThat(signed.board().layout().label(0).orElseThrow().text()).isEqualTo("(−3)+");
        assertThat(signed.page.host.toasts).endsWith(WorkshopWords.NEGATIVE_DIFFERENCE);
        assertThat(signed.workshop.cursor().layer()).as("seals need 1 to N").isEqualTo(Layer.CAGES);
    }

    @Test
    void eraseTakesTheLabelAndThenTheCage() {
        tester.drag(0, 1).type("3+").drag(1);

        assertThat(tester.press("Backspace").clues()).isEqualTo("o,0,1");
        assertThat(tester.press("Delete").draft().isBlank()).isTrue();
    }

    @Test
    void aStrokeIsOnlyAPreviewUntilItEndsAndASecondFingerCancelsIt() {
        Map<String, String> stored = Map.copyOf(tester.page.storage.values());
        tester.finger(Pointer.Phase.DOWN, 0).finger(Pointer.Phase.MOVE, 2);
        assertThat(tester.toned(Tone.RELATED)).containsExactly(0, 1, 2);

        tester.workshop.pointer(new Pointer(Pointer.Phase.DOWN, 2, false, new Point(3.5, 3.5), false));
        tester.finger(Pointer.Phase.UP, 2);

        assertThat(tester.draft().isBlank()).isTrue();
        assertThat(tester.page.storage.values()).isEqualTo(stored);
    }

    @Test
    void shiftAndTheArrowsDrawABranchingCage() {
        tester.press("Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowLeft", "Shift+ArrowDown")
                .type("9+");

        assertThat(tester.clues()).isEqualTo("c,+,9,0,1,2,5");
    }

    @Test
    void joinMakesACageFromSingleTaps() {
        tester.drag(0).type("j");
        assertThat(tester.toned(Tone.RELATED)).as("Join starts with no cell").isEmpty();
        tester.drag(5).drag(6).drag(9).drag(4).drag(4).drag(15);
        tester.workshop.focus(1);
        tester.drag(1);

        assertThat(tester.type("8+").clues()).isEqualTo("c,+,8,1,5,6,9");
        assertThat(tester.page.host.toasts).containsExactly(WorkshopWords.SHARE_EDGES);
        assertThat(tester.workshop.cursor().isJoining()).isFalse();
    }

    @Test
    void aSealGoesOnTheInnerCornerNearestTheTap() {
        tester.type("s");
        for (Point at : List.of(new Point(1.8, 1.2), new Point(3.9, 3.9))) {
            tester.workshop.pointer(new Pointer(Pointer.Phase.DOWN, 1, true, at, false));
            tester.workshop.pointer(new Pointer(Pointer.Phase.UP, 1, true, at, false));
            tester.type("0-");
        }
        tester.press("ArrowRight", "Enter").type("e");

        assertThat(tester.clues()).isEqualTo("s,E,0,0 s,-,0,1 s,-,0,10");
        assertThat(tester.press("Backspace").clues()).isEqualTo("s,-,0,1 s,-,0,10");
    }

    @Test
    void aSignOnADigitsKeyIsASignAndAnyOtherKeyThereIsTheDigit() {
        tester.drag(0, 1);
        WorkshopKeys.press(tester.workshop, new Key("é", "Digit2", false, false, false, false), true);
        WorkshopKeys.press(tester.workshop, new Key("/", "Digit7", true, false, false, false), true);

        assertThat(tester.clues()).isEqualTo("c,/,2,0,1");
    }

    @Test
    void lettersChooseNothingWhileShortcutsAreOff() {
        tester.page.services.settings().set(Settings.Switch.LETTER_SHORTCUTS, false);

        assertThat(tester.drag(0, 1).type("sz2x").clues()).isEqualTo("c,*,2,0,1");
    }

    @Test
    void aControllerJoinsCellsAndLeavesTheBoardAtItsEdge() {
        for (ControllerButton button :
                List.of(ControllerButton.X, ControllerButton.A, ControllerButton.DOWN, ControllerButton.A)) {
            assertThat(WorkshopKeys.press(tester.workshop, button, true)).isTrue();
        }

        assertThat(tester.clues()).isEqualTo("o,0,4");
        assertThat(WorkshopKeys.press(tester.workshop, ControllerButton.LEFT, true))
                .isFalse();
    }

    @Test
    void aCellTellsAScreenReaderOfItsCageEvenWithoutALabel() {
        DraftView draftView = tester.drag(0, 1).workshop.draftView();

        assertThat(draftView.spokenClues(1)).isEqualTo(" Cage without a label, with row 1, column 1.");
        assertThat(draftView.spokenClues(2)).isEqualTo(" In no cage.");
    }

    @Property(tries = 40, seed = "1")
    void anyInputCanBeDrawnReloadedUndoneAndRedone(@ForAll long seed) {
        List<String> keys =
                List.of(("0 1 2 3 9 + - x / ? e o c c s g j z y Enter Backspace ArrowUp ArrowDown ArrowLeft "
                                + "ArrowRight Shift+ArrowRight Shift+ArrowDown")
                        .split(" "));
        Random random = new Random(seed);
        TestWorkshop monkey = TestWorkshop.blank(4);
        for (int i = 0; i < 100; i++) {
            int cells = monkey.draft().givens().cellCount();
            List<Status.Offer> offers = monkey.workshop.adviser().status().offers();
            switch (random.nextInt(40)) {
                case 0 ->
                    monkey.start(
                            3 + random.nextInt(3),
                            List.of(Values.values()).get(random.nextInt(Values.values().length)));
                case 1, 2 -> monkey.workshop.escape();
                case 3, 4, 5, 6 -> monkey.replied();
                case 7, 8, 9 -> offers.forEach(monkey::accept);
                case 10, 11, 12, 13, 14 -> monkey.drag(random.nextInt(cells), random.nextInt(cells));
                case 15, 16, 17 -> monkey.drag(random.nextInt(cells));
                default -> monkey.press(keys.get(random.nextInt(keys.size())));
            }
            assertThat(monkey.board().size()).isEqualTo(monkey.draft().size());
            assertThat(monkey.workshop.draftView().prompt()).isNotEmpty();
        }

        TestWorkshop reloaded = monkey.reloaded();
        assertThat(reloaded.draft()).isEqualTo(monkey.draft());
        int undos = 0;
        for (; reloaded.workshop.canUndo(); undos++) {
            reloaded.workshop.undo();
        }
        assertThat(reloaded.draft()).isEqualTo(Draft.blank(6));
        assertThat(reloaded.type("y".repeat(undos)).draft()).isEqualTo(monkey.draft());
    }
}
