package brassatlas.app.play;

import static brassatlas.input.Command.Tool.CHECK;
import static brassatlas.input.Command.Tool.COMBINATIONS;
import static brassatlas.input.Command.Tool.HINT;
import static brassatlas.input.Command.Tool.INSPECT;
import static brassatlas.input.Command.Tool.NOTES;
import static brassatlas.input.Command.Tool.REDO;
import static brassatlas.input.Command.Tool.RESTART;
import static brassatlas.input.Command.Tool.UNDO;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Walkthrough;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.SamplePuzzles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class AssistanceTest {
    private final TestScreen screen = new TestScreen(TestScreen.SEALS);

    @Test
    void aHintPointsThenExplainsAndOnlyApplyChangesTheBoard() {
        screen.run(HINT).page.engine.replyToAll();
        assertThat(screen.hint().stage()).isEqualTo(HintFlow.Stage.POINTING);
        assertThat(screen.cellsWith(Tone.FOCUS)).isNotEmpty();
        screen.hint().apply();

        for (int press = 0; press < 30; press++) {
            screen.run(HINT);
        }
        assertThat(screen.hint().walk().canTurn(1)).isFalse();
        assertThat(screen.liveBoard.canUndo()).isFalse();

        int cell = screen.cellsWith(Tone.TARGET).get(0);
        screen.hint().apply();
        assertThat(screen.liveBoard.board().digit(cell)).isEqualTo(SamplePuzzles.SEALS_ANSWER.digit(cell));
        assertThat(screen.liveBoard.attempt().hints()).isEqualTo(1);
        assertThat(screen.run(UNDO).liveBoard.canUndo()).isFalse();
    }

    @Test
    void aSecondPressWhileTheEngineThinksGoesStraightToTheSteps() {
        screen.run(HINT, HINT).page.engine.replyToAll();

        assertThat(screen.hint().stage()).isEqualTo(HintFlow.Stage.EXPLAINING);
    }

    @Test
    void aHintThatWaitsForItsCodeCountsOnlyIfTheBoardIsAsItWas() {
        Runnable arrive = screen.page.host.holdDownload();
        assertThat(screen.run(HINT).play.panels().opened()).isNull();
        arrive.run();
        assertThat(screen.hint().stage()).isEqualTo(HintFlow.Stage.THINKING);

        screen.play.escape();
        arrive = screen.page.host.holdDownload();
        screen.run(CHECK, Command.Tool.SUPPOSE, HINT, Command.Tool.PAUSE);
        arrive.run();
        assertThat(screen.play.panels().opened()).isNull();
        assertThat(screen.liveBoard.attempt().assisted()).isFalse();
    }

    @Test
    void whatHintsHaveToldOutlastsAVisitToALesson() {
        TestScreen staying = new TestScreen(TestScreen.DAILY);
        TestScreen leaving = new TestScreen(TestScreen.DAILY);
        int remembered = 0;
        while (!staying.liveBoard.board().isSolved()) {
            Hint told = readAndApply(staying);
            assertThat(readAndApply(leaving)).isEqualTo(told);
            remembered += told.remembered().size();
            leaving.play.leave();
            leaving = new TestScreen(leaving.page, TestScreen.DAILY, Origin.PLAIN);
        }
        assertThat(remembered).isPositive();
    }

    private static Hint readAndApply(TestScreen screen) {
        HintFlow flow = screen.explainHint().hint();
        Hint hint = flow.hint();
        flow.turn(hint.steps().size());
        flow.apply();
        return hint;
    }

    static Stream<Named<Consumer<TestScreen>>> endings() {
        return Stream.of(
                Named.of("an edit", screen -> screen.type(24, 2)),
                Named.of("Undo", screen -> screen.run(UNDO)),
                Named.of("Redo", screen -> screen.run(REDO)),
                Named.of("an edit and its Undo", screen -> screen.type(24, 2).run(UNDO)),
                Named.of("Restart", screen -> screen.run(RESTART).play.confirm()),
                Named.of("navigation", screen -> screen.play.leave()),
                Named.of("Cancel", screen -> screen.play.panels().close()),
                Named.of("Escape", screen -> screen.play.escape()));
    }

    @ParameterizedTest
    @MethodSource("endings")
    void applyIsDeadOnceTheHintHasEnded(Consumer<TestScreen> ending) {
        screen.type(0, 1).type(1, 2).run(UNDO).explainHint();
        assertThat(screen.hint().stage()).isEqualTo(HintFlow.Stage.EXPLAINING);

        assertApplyIsDeadAfter(ending);
    }

    @ParameterizedTest
    @MethodSource("endings")
    void aReplyThatArrivesLateIsDropped(Consumer<TestScreen> ending) {
        screen.type(0, 1).type(1, 2).run(UNDO, HINT, HINT);

        assertApplyIsDeadAfter(ending);
        assertThat(screen.liveBoard.attempt().hints()).isZero();
    }

    @Test
    void withAWrongEntryAHintAsksForARecheckAndShowsNothing() {
        screen.type(0, 3).run(HINT).page.engine.replyToAll();

        assertThat(screen.hint().stage()).isEqualTo(HintFlow.Stage.RECHECK);
        assertThat(List.of(Tone.WRONG, Tone.FOCUS, Tone.TARGET))
                .flatMap(screen::cellsWith)
                .isEmpty();
        assertThat(screen.page.host.announced).last().asString().doesNotContainPattern("\\d");
    }

    @Test
    void aHintOffersToMarkAWrongEntryOnlyWhileOneIsUnmarked() {
        screen.type(0, 3).run(CHECK, HINT).page.engine.replyToAll();
        assertThat(screen.play.panels().current()).isInstanceOf(Panel.Checked.class);

        screen.type(1, 4).run(HINT).page.engine.replyToAll();
        assertThat(screen.hint().stage()).isEqualTo(HintFlow.Stage.RECHECK);
        assertThat(screen.cellsWith(Tone.WRONG)).containsExactly(0);
    }

    @Test
    void aSpokenStepFirstNamesTheCellsThatLoseACandidate() {
        List<Hint.Mark> marks = List.of(
                new Hint.Mark(1, Digits.upTo(4) & ~Digits.of(1), Digits.NONE, Digits.of(1)),
                new Hint.Mark(5, Digits.upTo(4) & ~Digits.of(3), Digits.of(3), Digits.NONE),
                new Hint.Mark(6, Digits.of(4), Digits.upTo(3), Digits.NONE));
        Hint.Explanation step = Hint.Explanation.inWords(
                Technique.CURRENT_COMBINATIONS, Game.MATHRAX, "", "No 3 here.", List.of(), List.of(), marks);

        assertThat(new Walkthrough(screen.page.host, SamplePuzzles.SEALS, List.of(step)).spoken())
                .isEqualTo("No 3 here. Not 3 in row 2, column 1. Only 4 in row 2, column 2."
                        + " Only 2, 3 or 4 in row 1, column 2.");
    }

    @Test
    void aFailedEngineSaysSoAndTheNextPressTriesAgain() {
        screen.run(HINT).page.engine.failNext();
        assertThat(screen.hint().stage()).isEqualTo(HintFlow.Stage.ENGINE_FAILED);
        assertThat(screen.liveBoard.attempt().assisted()).isFalse();

        assertThat(screen.explainHint().hint().stage()).isEqualTo(HintFlow.Stage.EXPLAINING);
    }

    @Test
    void checkFindsAnOldSilentErrorAndLeadsBackToJustBeforeIt() {
        screen.type(0, 1).type(24, 4).run(NOTES);
        for (int move = 0; move < 20; move++) {
            screen.type(10 + move % 10, SamplePuzzles.SEALS_ANSWER.digit(10 + move % 10));
        }
        Board latest = screen.liveBoard.board();

        assertThat(screen.run(CHECK).cellsWith(Tone.WRONG)).containsExactly(24);
        assertThat(screen.page.host.announced).endsWith("1 entry is wrong. Marked: row 5, column 5.");
        assertThat(screen.liveBoard.board()).isEqualTo(latest);

        screen.liveBoard.backToCorrect();
        assertThat(screen.liveBoard.board().digits())
                .isEqualTo(SamplePuzzles.SEALS.givens().with(0, 1));
        assertThat(screen.cellsWith(Tone.WRONG)).isEmpty();
        while (screen.liveBoard.canRedo()) {
            screen.run(REDO);
        }
        assertThat(screen.liveBoard.board()).isEqualTo(latest);
    }

    @Test
    void checkMarksNotesThatLostTheTrueDigitUntilTheyChange() {
        screen.run(NOTES).type(0, 3).type(1, 2).type(2, 1).run(CHECK);
        assertThat(screen.cellsWith(Tone.LOST_NOTE)).containsExactly(0, 2);

        assertThat(screen.type(0, 1).cellsWith(Tone.LOST_NOTE)).containsExactly(2);
    }

    @Test
    void mendingANoteKeepsTheEntriesThatCameAfterIt() {
        screen.run(NOTES).type(0, 5).run(NOTES);
        for (int cell = 10; cell < 20; cell++) {
            screen.type(cell, SamplePuzzles.SEALS_ANSWER.digit(cell));
        }
        String entries = screen.digits();

        ((Panel.Checked) screen.run(CHECK).play.panels().current()).findings().mendNotes(screen.liveBoard);

        assertThat(screen.digits()).isEqualTo(entries);
        assertThat(screen.liveBoard.board().notes(0)).isEqualTo(Digits.of(1) | Digits.of(5));
        assertThat(screen.run(CHECK).cellsWith(Tone.LOST_NOTE)).isEmpty();
    }

    @Test
    void combinationsFollowTheCursorAndStayCrossedOut() {
        TestScreen cages = new TestScreen(TestScreen.CAGES);
        Clue difference = SamplePuzzles.CAGES.cages().get(1);
        cages.run(COMBINATIONS).tap(2);
        cages.play.combinations().toggle(difference, List.of(1, 2));

        assertThat(cages.clueIn(Panel.Listed.class)).isEqualTo(difference);
        assertThat(cages.play.combinations().rows(difference))
                .map(CombinationSheet.Row::digits)
                .containsExactly(List.of(1, 2), List.of(2, 3), List.of(3, 4));
        assertThat(screen.play.combinations().rows(SamplePuzzles.SEALS.seals().get(0)))
                .map(CombinationSheet.Row::digits)
                .containsExactly(List.of(1, 3), List.of(2, 2));
        assertThat(new TestScreen(cages.page.reloaded(), TestScreen.CAGES, Origin.PLAIN)
                        .play
                        .combinations()
                        .rows(difference))
                .map(CombinationSheet.Row::crossedOut)
                .containsExactly(true, false, false);
    }

    @ParameterizedTest
    @EnumSource(names = {"HINT", "CHECK", "FILL_NOTES", "COMBINATIONS", "NOTE_THESE"})
    void aChartAsksOnceBeforeAssistance(Command.Tool tool) {
        TestScreen chart = new TestScreen(TestScreen.SEALS, new Origin.Chart(1));
        chart.run(INSPECT, NOTES, new Command.Lock(2)).type(0, 1).run(tool);
        assertThat(chart.play.dialog()).isEqualTo(PlayDialog.ASSISTANCE);

        chart.play.closeDialog();
        assertThat(chart.liveBoard.standing()).isEqualTo(Standing.CAN_CLAIM);

        chart.run(tool).play.confirm();
        chart.page.engine.replyToAll();
        assertThat(chart.liveBoard.standing()).isEqualTo(Standing.ASSISTED);
        assertThat(chart.run(tool).play.dialog()).isEqualTo(PlayDialog.NONE);
    }

    @Test
    void theCombinationsOfAnAssistedFinishDoNotStayOpenForTheNextAttempt() {
        TestScreen chart = new TestScreen(TestScreen.SEALS, new Origin.Chart(1));
        chart.run(COMBINATIONS).play.confirm();
        chart.finish().liveBoard.playAgain();
        chart.play.focus(0);

        assertThat(chart.liveBoard.attempt().assisted()).isFalse();
        assertThat(chart.play.panels().current()).isInstanceOf(Panel.Clues.class);
    }

    @Test
    void eachPanelThatIsOpenedTakesThePlaceOfAnyOtherAndOneEscapeClosesIt() {
        List<Command.Tool> tools =
                List.of(HINT, CHECK, INSPECT, COMBINATIONS, Command.Tool.COLOURS, Command.Tool.HIGHLIGHT);
        for (Command.Tool first : tools) {
            for (Command.Tool second : tools) {
                TestScreen alone = new TestScreen(TestScreen.SEALS).run(second);
                TestScreen both = new TestScreen(TestScreen.SEALS).run(first, second);
                if (first != second && !(first == INSPECT && second == COMBINATIONS)) {
                    assertThat(both.play.panels().current())
                            .hasSameClassAs(alone.play.panels().current());
                    both.play.escape();
                    both.page.engine.replyToAll();
                    assertThat(both.play.panels().opened())
                            .as("%s, then %s", first, second)
                            .isNull();
                    assertThat(both.page.host.visited).isEmpty();
                }
            }
        }
    }

    @Test
    void aListOpenedFromAnInspectionClosesBackToIt() {
        screen.run(INSPECT, COMBINATIONS).tap(12).play.escape();
        assertThat(screen.clueIn(Panel.Inspected.class).cells()).contains(12);
        assertThat(screen.liveBoard.canUndo()).isFalse();
    }

    @Test
    void highlightLocksTheNextPadDigitAndThenReleasesIt() {
        TestScreen cages =
                new TestScreen(TestScreen.CAGES).run(Command.Tool.HIGHLIGHT).pad(3);
        assertThat(cages.play.input().state().highlight()).isEqualTo(3);
        assertThat(cages.liveBoard.canUndo()).isFalse();
        assertThat(cages.pad(1).digits()).startsWith("1");
        assertThat(cages.run(Command.Tool.HIGHLIGHT).play.input().state().highlight())
                .isZero();
        assertThat(cages.play.panels().opened()).isNull();
    }

    @Test
    void highlightsStillHelpThePlayerToRecheck() {
        assertThat(screen.type(0, 3).run(HINT).cellsWith(Tone.MATCH)).containsExactly(0);
    }

    @Test
    void fillNotesIsOneMove() {
        assertThat(screen.run(Command.Tool.FILL_NOTES).liveBoard.board().notes(0))
                .isEqualTo(Digits.upTo(2));
        assertThat(screen.run(UNDO).liveBoard.board()).isEqualTo(Board.empty(SamplePuzzles.SEALS));
    }

    @Test
    void whereThereAreNoSealsTheRightTriggerOpensAndClosesTheCagesCombinations() {
        TestScreen cages = new TestScreen(TestScreen.CAGES);

        cages.play.keys().controller(ControllerButton.RIGHT_TRIGGER, true);
        assertThat(cages.clueIn(Panel.Listed.class))
                .isEqualTo(SamplePuzzles.CAGES.cages().get(0));
        cages.play.keys().controller(ControllerButton.RIGHT_TRIGGER, true);
        assertThat(cages.play.panels().current()).isNotInstanceOf(Panel.Listed.class);
    }

    private void assertApplyIsDeadAfter(Consumer<TestScreen> ending) {
        HintFlow flow = screen.hint();
        ending.accept(screen);
        Board before = screen.liveBoard.board();
        screen.page.engine.replyToAll();
        flow.apply();
        assertThat(screen.play.panels().opened()).isNull();
        assertThat(screen.liveBoard.board()).isEqualTo(before);
    }
}
