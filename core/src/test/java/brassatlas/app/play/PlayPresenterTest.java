package brassatlas.app.play;

import static brassatlas.input.Command.Tool.COMBINATIONS;
import static brassatlas.input.Command.Tool.ENTER_SINGLE_NOTES;
import static brassatlas.input.Command.Tool.HINT;
import static brassatlas.input.Command.Tool.INSPECT;
import static brassatlas.input.Command.Tool.NOTES;
import static brassatlas.input.Command.Tool.PAUSE;
import static brassatlas.input.Command.Tool.REDO;
import static brassatlas.input.Command.Tool.RESTART;
import static brassatlas.input.Command.Tool.UNDO;
import static brassatlas.input.Pointer.Phase.DOWN;
import static brassatlas.input.Pointer.Phase.MOVE;
import static brassatlas.input.Pointer.Phase.UP;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Chime;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Settings;
import brassatlas.app.TestServices;
import brassatlas.app.live.LiveBoard;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Event;
import brassatlas.game.Origin;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayPresenterTest {
    private final TestScreen cages = new TestScreen(TestScreen.CAGES);
    private final TestScreen seals = new TestScreen(TestScreen.SEALS);

    @Test
    void aStrokeIsAPreviewUntilReleaseAndThenOneMove() {
        seals.run(new Command.Digit(3, Command.Source.PAD)).finger(DOWN, 5).finger(MOVE, 9);
        assertThat(seals.cellsWith(Tone.PREVIEW)).containsExactly(5, 6, 7, 8, 9);
        assertThat(seals.play.playView().board().cell(6).shownDigit()).isEqualTo(3);
        assertThat(seals.play.playView().board().cell(6).digit()).isZero();

        seals.finger(UP, 9);
        assertThat(seals.digits()).startsWith("0000033313");
        assertThat(seals.play.selection().cursor()).isEqualTo(9);
        assertThat(seals.run(UNDO).liveBoard.canUndo()).isFalse();
    }

    @Test
    void aTickTellsTheClockAndRedrawsNothing() {
        List<Long> shown = new ArrayList<>();
        cages.play.showTimeBy(shown::add);
        int redraws = cages.page.host.redraws;

        cages.page.time.pass(1005);
        cages.page.host.runTimers();

        assertThat(shown).containsExactly(0L, 1005L);
        assertThat(cages.page.host.redraws).isEqualTo(redraws);
    }

    @Test
    void cagesStartCellFirstAndASettingGivesEitherStyleToAnyGame() {
        assertThat(cages.tap(5).digits()).startsWith("00000000");
        assertThat(cages.run(new Command.Digit(3, Command.Source.PAD)).digits()).startsWith("00000300");
        assertThat(cages.cellsWith(Tone.RELATED)).containsExactly(4, 5);

        cages.settings.set(Settings.Input.DIGIT_FIRST);
        seals.settings.set(Settings.Input.CELL_FIRST);
        assertThat(cages.tap(0).digits()).startsWith("1");
        assertThat(seals.tap(0).digits()).startsWith("0");
    }

    @Test
    void escapeDoesTheFirstThingThatApplies() {
        seals.settings.set(Settings.Input.CELL_FIRST);
        seals.run(new Command.Lock(2), INSPECT);
        seals.play.escape();
        assertThat(seals.isInspecting()).isFalse();
        assertThat(seals.play.input().state().highlight()).isEqualTo(2);

        seals.play.escape();
        assertThat(seals.play.input().state().highlight()).isZero();

        seals.settings.set(Settings.Input.BY_GAME);
        seals.finger(DOWN, 0).play.escape();
        assertThat(seals.finger(UP, 0).liveBoard.canUndo()).isFalse();
        assertThat(seals.page.host.visited).isEmpty();

        seals.play.escape();
        assertThat(seals.page.host.visited).containsExactly(Place.HOME.route());
    }

    @Test
    void aReloadKeepsTheCursor() {
        cages.tap(6);
        TestServices reloaded = cages.page.reloaded();
        reloaded.host.remember(cages.page.host.remembered());
        assertThat(new TestScreen(reloaded, TestScreen.CAGES, Origin.PLAIN).selected())
                .containsExactly(6);
        reloaded.host.remember("99");
        assertThat(new TestScreen(reloaded, TestScreen.CAGES, Origin.PLAIN).selected())
                .containsExactly(0);
    }

    @Test
    void restartAsksFirstAndIsOneMove() {
        cages.type(0, 1).type(1, 2).run(RESTART);
        assertThat(cages.play.dialog()).isEqualTo(PlayDialog.RESTART);
        assertThat(cages.digits()).startsWith("12");

        cages.play.confirm();
        assertThat(cages.digits()).startsWith("00");
        assertThat(cages.run(UNDO).digits()).startsWith("12");
    }

    @Test
    void inspectionStepsThroughTheCellsSealsAndTapsOnlyMoveTheCursor() {
        List<Seal> all = SamplePuzzles.SEALS.seals();
        seals.play.focus(12);
        assertThat(seals.run(INSPECT).clueIn(Panel.Inspected.class)).isEqualTo(all.get(1));
        assertThat(seals.cellsWith(Tone.FALLING_PAIR)).containsExactly(7, 13);
        assertThat(seals.cellsWith(Tone.RISING_PAIR)).containsExactly(8, 12);
        assertThat(seals.run(INSPECT).clueIn(Panel.Inspected.class)).isEqualTo(all.get(2));

        assertThat(seals.tap(4).clueIn(Panel.Inspected.class)).as("the nearest").isEqualTo(all.get(1));
        seals.play.pointer(new Pointer(DOWN, 1, true, new Point(2.1, 2.9), false));
        assertThat(seals.clueIn(Panel.Inspected.class)).as("the one tapped").isEqualTo(all.get(2));
        assertThat(seals.finger(UP, 12).liveBoard.canUndo()).isFalse();

        assertThat(seals.run(new Command.Digit(2, Command.Source.PAD)).isInspecting())
                .isFalse();
    }

    @Test
    void inspectSwitchesOffAfterTheCellsLastSeal() {
        for (int cell = 0; cell < 25; cell++) {
            seals.play.focus(cell);
            int count = Math.max(1, SamplePuzzles.SEALS.cluesAt(cell).size());
            for (int press = 0; press < count; press++) {
                assertThat(seals.run(INSPECT).isInspecting()).isTrue();
            }
            assertThat(seals.run(INSPECT).isInspecting()).isFalse();
        }
    }

    @Test
    void anotherLikeThisKeepsTheModeThatTheBoardWasPlayedIn() {
        cages.liveBoard.chooseChallenge(true);
        cages.finish().play.dealAnother();
        cages.page.engine.replyToAll();
        assertThat(cages.play.newBoard().order().challenge()).isTrue();

        TestScreen relaxed = new TestScreen(cages.page, TestScreen.CAGES, Origin.PLAIN);
        relaxed.liveBoard.playAgain();
        relaxed.liveBoard.chooseChallenge(false);
        relaxed.finish().play.dealAnother();
        assertThat(relaxed.play.newBoard().order().challenge()).isFalse();
    }

    @Test
    void theDefaultNameIsNeverTextInTheField() {
        TestScreen chart = new TestScreen(TestScreen.SEALS, new Origin.Chart(1)).finish();
        assertThat(chart.play.finish().race().form().orElseThrow().typedName()).isEmpty();

        chart.play.finish().race().form().orElseThrow().type("\u3164");
        chart.play.finish().race().form().orElseThrow().make();

        assertThat(chart.play.finish().race().fastest().orElseThrow().name()).isEqualTo("Anonymous");
        assertThat(Race.on(chart.page.services, chart.play.finish().race().board())
                        .form()
                        .orElseThrow()
                        .typedName())
                .isEmpty();
    }

    @Test
    void theControllerIsAlwaysDigitFirstAndLeavesTheBoardAtItsEdge() {
        assertThat(cages.play.keys().controller(ControllerButton.X, true)).isTrue();
        cages.play.keys().controller(ControllerButton.RIGHT, true);
        cages.play.keys().controller(ControllerButton.A, true);

        assertThat(cages.digits()).startsWith("02");
        assertThat(cages.play.keys().controller(ControllerButton.UP, true)).isFalse();
        assertThat(cages.play.keys().controller(ControllerButton.A, false)).isFalse();
        assertThat(cages.play.keys().controller(ControllerButton.DOWN, false)).isFalse();
        assertThat(cages.tap(0).digits()).as("a finger is cell-first again").startsWith("02");
    }

    @Test
    void aHeldKeyTogglesANoteOnceAndEnterBelongsToAFocusedButton() {
        cages.run(NOTES);
        cages.play.keys().key(new Key("3", "Digit3", false, false, false, false), true);
        cages.play.keys().key(new Key("3", "Digit3", false, false, false, true), true);

        assertThat(cages.liveBoard.board().notes(0)).isEqualTo(Digits.of(3));
        assertThat(seals.play.keys().key(new Key("Enter", "Enter", false, false, false, false), false))
                .isFalse();
    }

    @Test
    void clashMarksAndCleanupFollowTheSettings() {
        cages.run(NOTES).type(1, 3).run(NOTES);
        cages.settings.set(Settings.Switch.NOTE_CLEANUP, false);
        cages.type(0, 3);
        assertThat(cages.liveBoard.board().notes(1)).isEqualTo(Digits.of(3));
        assertThat(cages.cellsWith(Tone.CLASH)).containsExactly(0, 8);
        assertThat(cages.cellsWith(Tone.WRONG))
                .as("relaxed play flags no wrong entry")
                .isEmpty();
        assertThat(cages.play.playView().left(3)).isEqualTo(1);

        cages.settings.set(Settings.Switch.MARK_CLASHES, false);
        assertThat(cages.cellsWith(Tone.CLASH)).isEmpty();
    }

    @Test
    void aChallengeMarksWrongEntriesAtOnceAndEndsWithTheThird() {
        cages.liveBoard.chooseChallenge(true);
        assertThat(cages.type(0, 2).cellsWith(Tone.WRONG)).containsExactly(0);

        cages.type(0, 3).type(0, 4).type(1, 2);
        assertThat(cages.play.panels().current()).isEqualTo(Panel.Plain.CHALLENGE_LOST);
        assertThat(cages.digits()).startsWith("40");

        cages.play.playAgain();
        assertThat(cages.digits()).startsWith("00");
        assertThat(cages.type(0, 2).cellsWith(Tone.WRONG)).containsExactly(0);
        assertThat(cages.liveBoard.attempt().mistakes()).isEqualTo(1);
    }

    @Test
    void aScreenReaderHearsOfABrokenClueInEachOfItsCells() {
        cages.type(0, 2).type(1, 3);

        assertThat(cages.cellsWith(Tone.IN_BROKEN_CLUE)).containsExactly(0, 1);
        assertThat(cages.play.playView().board().cell(0).spoken(Values.ONE)).isEqualTo("2. In a broken clue.");
    }

    @Test
    void aPausedBoardShowsNothingAndTakesNoInput() {
        cages.type(0, 1).run(PAUSE).tap(1).run(new Command.Digit(2, Command.Source.KEY), UNDO, HINT);
        BoardView view = cages.play.playView().board();

        assertThat(cages.digits()).startsWith("10");
        assertThat(List.of(view.cell(0).shownDigit(), view.cell(8).shownDigit()))
                .containsOnly(0);
        assertThat(view.layout().hasCages()).isFalse();
        assertThat(view.cell(0).spoken(Values.ONE)).isEqualTo("hidden.");
        assertThat(cages.play.playView().spokenClues().apply(0)).isEmpty();
        assertThat(cages.run(PAUSE).liveBoard.state()).isEqualTo(LiveBoard.State.PLAYING);
    }

    @Test
    void aFullButWrongBoardSaysSoAndStaysEditable() {
        for (int cell = 0; cell < 8; cell++) {
            cages.type(cell, 1);
        }
        assertThat(cages.play.panels().current()).isEqualTo(Panel.Plain.FULL_BUT_WRONG);

        cages.finish().type(0, 4).run(UNDO, RESTART);
        assertThat(cages.liveBoard.board().digits()).isEqualTo(SamplePuzzles.CAGES_ANSWER);
        assertThat(cages.play.dialog()).isEqualTo(PlayDialog.NONE);
        assertThat(cages.page.host.announced).last().asString().contains("Solved in");
    }

    @Test
    void oneNoteInEveryCellIsOfferedAsOneMove() {
        cages.run(NOTES).finish();
        assertThat(cages.play.panels().current()).isEqualTo(Panel.Plain.SINGLE_NOTES);
        assertThat(cages.page.host.announced).last().asString().contains("notes, not entries");

        assertThat(cages.run(ENTER_SINGLE_NOTES).liveBoard.state()).isEqualTo(LiveBoard.State.SOLVED);
    }

    @Test
    void movesAreAnnouncedAndACompletedLineGlintsBriefly() {
        cages.settings.set(Settings.Switch.HAPTICS, true);
        cages.type(0, 1).type(4, 2);

        assertThat(cages.page.host.announced).containsExactly("Row 1, column 1: 1.", "Row 2, column 1: 2.");
        assertThat(cages.page.host.vibrations).hasSize(2).isSorted().doesNotHaveDuplicates();
        assertThat(cages.cellsWith(Tone.GLINT)).containsExactly(0, 4, 8, 12);
        cages.page.host.runTimers();
        assertThat(cages.cellsWith(Tone.GLINT)).isEmpty();
    }

    @Test
    void aSlipIsAnnouncedWithItsMoveAndOnlyWhereTheBoardMarksIt() {
        cages.type(0, 1).type(4, 1).run(UNDO).type(0, 2).type(1, 3).type(6, 4);
        cages.settings.set(Settings.Switch.MARK_CLASHES, false);
        cages.type(4, 2);

        assertThat(cages.page.host.announced)
                .containsExactly(
                        "Row 1, column 1: 1.",
                        "Row 2, column 1: 1. Clashes.",
                        "Row 2, column 1: empty.",
                        "Row 1, column 1: 2.",
                        "Row 1, column 2: 3. In a broken clue.",
                        "Row 2, column 3: 4.",
                        "Row 2, column 1: 2.");
    }

    @Test
    void aChallengeCountsItsMistakesAloudOnlyAtAMistake() {
        cages.liveBoard.chooseChallenge(true);
        cages.type(0, 2).type(0, 1);

        assertThat(cages.page.host.announced).endsWith("Row 1, column 1: 2. 1 mistake so far.", "Row 1, column 1: 1.");
    }

    @Test
    void aSharedLinkCarriesTheCleanPuzzleOnly() {
        cages.type(0, 1).play.share();

        assertThat(cages.page.host.shared).containsExactly(Place.PLAY.route(PuzzleCode.write(SamplePuzzles.CAGES)));
    }

    @Test
    void aThumbThatLandsOnTheNextCellBeforeTheOtherLeavesThePadLosesNoTap() {
        Point pad = new Point(-1, -1);
        Command three = new Command.Digit(3, Command.Source.PAD);
        cages.run(NOTES).tap(0).play.pointer(new Pointer(DOWN, 1, true, pad, false));
        cages.play.pointer(new Pointer(DOWN, 2, false, Point.middleOf(4, 5), false));
        cages.run(three).play.pointer(new Pointer(UP, 1, true, pad, false));
        cages.play.pointer(new Pointer(UP, 2, false, Point.middleOf(4, 5), false));
        cages.run(three);

        assertThat(List.of(0, 5)).map(cages.liveBoard.board()::notes).containsOnly(Digits.of(3));
    }

    @Test
    void escapeLeavesAtOnceWhereAFinishOrAPauseHidesWhatItWouldClose() {
        cages.run(new Command.Lock(2), COMBINATIONS).finish().play.escape();
        seals.run(INSPECT, PAUSE).play.escape();

        assertThat(cages.page.host.visited).containsExactly(Place.HOME.route());
        assertThat(seals.page.host.visited).containsExactly(Place.HOME.route());
    }

    @Test
    void aHeldEnterDoesNotPressTheButtonThatTakesTheFocusAtTheFinish() {
        assertThat(seals.finish().play.keys().key(new Key("Enter", "Enter", false, false, false, true), false))
                .isTrue();
    }

    @Test
    void aNewcomerHearsOfClocksAndClaimsOnceAndOnlyWithTheFirstMove() {
        TestScreen first = new TestScreen(TestScreen.SEALS, new Origin.Chart(1));
        assertThat(first.play.panels().current()).isEqualTo(Panel.Plain.WELCOME);
        assertThat(first.play.panels().showsStanding()).isFalse();

        assertThat(first.type(0, 1).type(1, 2).play.panels().current()).isEqualTo(Panel.Plain.CLOCK_NOTICE);
        assertThat(first.play.panels().showsStanding()).isTrue();
        assertThat(first.type(5, 2).type(6, 3).play.panels().current()).isInstanceOf(Panel.Clues.class);

        TestScreen second = new TestScreen(first.page, TestScreen.SEALS, new Origin.Chart(2));
        assertThat(second.play.panels().showsStanding()).isTrue();
        assertThat(second.type(0, 1).play.panels().current()).isInstanceOf(Panel.Clues.class);
    }

    @Test
    void theBarNamesAModeOnlyInAChallenge() {
        assertThat(cages.play.panels().showsStanding()).isFalse();

        cages.liveBoard.chooseChallenge(true);
        assertThat(cages.play.panels().showsStanding()).isTrue();
    }

    @Test
    void soundIsOffAtFirstAndThenMarksEntriesLinesAndTheFinish() {
        assertThat(cages.type(0, 1).page.host.sounds).isEmpty();

        cages.settings.set(Settings.Switch.SOUND, true);
        cages.type(1, 2).run(NOTES).type(2, 3).run(NOTES).finish();
        assertThat(cages.page.host.sounds)
                .startsWith(Chime.ENTRY, Chime.NOTE)
                .contains(Chime.LINE)
                .endsWith(Chime.SOLVED);
    }

    @Test
    void thePrintPreviewIsACopyWhoseChoicesAreOffEachTime() {
        cages.type(0, 1).play.open(PlayDialog.PRINT);
        cages.play.choosePrint(true, true);
        cages.liveBoard.play(Event.Mark.UNDO);
        assertThat(cages.play.printPreview().view(Signs.USUAL).cell(0).shownDigit())
                .isEqualTo(1);

        cages.play.closeDialog();
        cages.run(REDO).play.open(PlayDialog.PRINT);
        assertThat(cages.play.printPreview()).isEqualTo(PrintPreview.clean(cages.liveBoard.board()));
    }

    @Test
    void divisionIsWrittenAsASlashOnceTheSettingAsks() {
        Clue quotient = SamplePuzzles.CAGES.cages().get(3);
        assertThat(cages.play.playView().label(quotient)).isEqualTo("4÷");

        cages.settings.set(cages.settings.signs().withDivide('/'));

        assertThat(cages.play.playView().label(quotient)).isEqualTo("4/");
        assertThat(cages.play.playView().board().layout().label(6).orElseThrow().text())
                .isEqualTo("4/");
    }

    @Test
    void withShortcutsOffNoLetterActsAndADigitNeedsTheBoardsFocus() {
        Key three = new Key("3", "Digit3", false, false, false, false);
        cages.settings.set(Settings.Switch.LETTER_SHORTCUTS, false);

        assertThat(cages.play.keys().key(new Key("n", "KeyN", false, false, false, false), true))
                .isFalse();
        assertThat(cages.play.keys().key(three, false)).isFalse();
        cages.play.keys().key(three, true);
        assertThat(cages.digits()).startsWith("3");
        cages.play.keys().key(new Key("z", "KeyZ", false, true, false, false), false);
        assertThat(cages.digits()).startsWith("0");
    }

    @Test
    void theNextChartIsTheNextUnfinishedOneGoingRound() {
        TestScreen first = new TestScreen(TestScreen.SEALS, new Origin.Chart(1)).finish();
        TestScreen last = new TestScreen(first.page, TestScreen.SEALS, new Origin.Chart(160)).finish();

        assertThat(last.play.finish().next().route()).isEqualTo(Route.chart(2));
        assertThat(seals.finish().play.finish().next()).isInstanceOf(Next.Fresh.class);
    }
}
