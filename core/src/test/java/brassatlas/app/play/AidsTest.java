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

import brassatlas.app.Place;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.SamplePuzzles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class AidsTest {
    private final Table table = new Table(Table.SEALS);

    @Test
    void aHintPointsThenExplainsAndOnlyApplyChangesTheBoard() {
        table.run(HINT).page.engine.replyToAll();
        assertThat(table.hint().stage()).isEqualTo(HintFlow.Stage.POINTING);
        assertThat(table.cellsWith(Tone.FOCUS)).isNotEmpty();
        table.hint().apply();

        for (int press = 0; press < 30; press++) {
            table.run(HINT);
        }
        assertThat(table.hint().isOnLastStep()).isTrue();
        assertThat(table.liveBoard.canUndo()).isFalse();

        int cell = table.cellsWith(Tone.TARGET).get(0);
        table.hint().apply();
        assertThat(table.liveBoard.board().digit(cell)).isEqualTo(SamplePuzzles.SEALS_ANSWER.digit(cell));
        assertThat(table.liveBoard.attempt().hints()).isEqualTo(1);
        assertThat(table.run(UNDO).liveBoard.canUndo()).isFalse();
    }

    @Test
    void aSecondPressWhileTheEngineThinksGoesStraightToTheSteps() {
        table.run(HINT, HINT).page.engine.replyToAll();

        assertThat(table.hint().stage()).isEqualTo(HintFlow.Stage.EXPLAINING);
    }

    @Test
    void whatHintsHaveToldOutlastsAVisitToALesson() {
        Table staying = new Table(Table.DAILY);
        Table leaving = new Table(Table.DAILY);
        int remembered = 0;
        while (!staying.liveBoard.board().isSolved()) {
            Hint told = readAndApply(staying);
            assertThat(readAndApply(leaving)).isEqualTo(told);
            remembered += told.remembered().size();
            leaving.play.leave(Place.LEARN.route());
            leaving = new Table(leaving.page, Table.DAILY, Origin.PLAIN);
        }
        assertThat(remembered).isPositive();
    }

    private static Hint readAndApply(Table table) {
        HintFlow flow = table.explainHint().hint();
        Hint hint = flow.hint();
        flow.turn(hint.steps().size());
        flow.apply();
        return hint;
    }

    static Stream<Named<Consumer<Table>>> endings() {
        return Stream.of(
                Named.of("an edit", table -> table.type(24, 2)),
                Named.of("Undo", table -> table.run(UNDO)),
                Named.of("Redo", table -> table.run(REDO)),
                Named.of("an edit and its Undo", table -> table.type(24, 2).run(UNDO)),
                Named.of("Restart", table -> table.run(RESTART).play.confirm()),
                Named.of("navigation", table -> table.play.leave(Place.HOME.route())),
                Named.of("Cancel", table -> table.play.panels().close()),
                Named.of("Escape", table -> table.play.escape()));
    }

    @ParameterizedTest
    @MethodSource("endings")
    void applyIsDeadOnceTheHintHasEnded(Consumer<Table> ending) {
        table.type(0, 1).type(1, 2).run(UNDO).explainHint();
        assertThat(table.hint().stage()).isEqualTo(HintFlow.Stage.EXPLAINING);

        assertApplyIsDeadAfter(ending);
    }

    @ParameterizedTest
    @MethodSource("endings")
    void aReplyThatArrivesLateIsDropped(Consumer<Table> ending) {
        table.type(0, 1).type(1, 2).run(UNDO, HINT, HINT);

        assertApplyIsDeadAfter(ending);
        assertThat(table.liveBoard.attempt().hints()).isZero();
    }

    @Test
    void withAWrongEntryAHintAsksForARecheckAndShowsNothing() {
        table.type(0, 3).run(HINT).page.engine.replyToAll();

        assertThat(table.hint().stage()).isEqualTo(HintFlow.Stage.RECHECK);
        assertThat(List.of(Tone.WRONG, Tone.FOCUS, Tone.TARGET))
                .flatMap(table::cellsWith)
                .isEmpty();
        assertThat(table.page.host.announced).last().asString().doesNotContainPattern("\\d");
    }

    @Test
    void aFailedEngineSaysSoAndTheNextPressTriesAgain() {
        table.run(HINT).page.engine.failNext();
        assertThat(table.hint().stage()).isEqualTo(HintFlow.Stage.ENGINE_FAILED);
        assertThat(table.liveBoard.attempt().assisted()).isFalse();

        assertThat(table.explainHint().hint().stage()).isEqualTo(HintFlow.Stage.EXPLAINING);
    }

    @Test
    void checkFindsAnOldSilentErrorAndLeadsBackToJustBeforeIt() {
        table.type(0, 1).type(24, 4).run(NOTES);
        for (int move = 0; move < 20; move++) {
            table.type(10 + move % 10, SamplePuzzles.SEALS_ANSWER.digit(10 + move % 10));
        }
        Board latest = table.liveBoard.board();

        assertThat(table.run(CHECK).cellsWith(Tone.WRONG)).containsExactly(24);
        assertThat(table.liveBoard.board()).isEqualTo(latest);

        table.liveBoard.backToCorrect();
        assertThat(table.liveBoard.board().digits())
                .isEqualTo(SamplePuzzles.SEALS.givens().with(0, 1));
        assertThat(table.cellsWith(Tone.WRONG)).isEmpty();
        while (table.liveBoard.canRedo()) {
            table.run(REDO);
        }
        assertThat(table.liveBoard.board()).isEqualTo(latest);
    }

    @Test
    void checkMarksNotesThatLostTheTrueDigitUntilTheyChange() {
        table.run(NOTES).type(0, 3).type(1, 2).type(2, 1).run(CHECK);
        assertThat(table.cellsWith(Tone.LOST_NOTE)).containsExactly(0, 2);

        assertThat(table.type(0, 1).cellsWith(Tone.LOST_NOTE)).containsExactly(2);
    }

    @Test
    void mendingANoteKeepsTheEntriesThatCameAfterIt() {
        table.run(NOTES).type(0, 5).run(NOTES);
        for (int cell = 10; cell < 20; cell++) {
            table.type(cell, SamplePuzzles.SEALS_ANSWER.digit(cell));
        }
        String entries = table.digits();

        ((Panel.Checked) table.run(CHECK).play.panels().current()).findings().mendNotes(table.liveBoard);

        assertThat(table.digits()).isEqualTo(entries);
        assertThat(table.liveBoard.board().notes(0)).isEqualTo(Digits.of(1) | Digits.of(5));
        assertThat(table.run(CHECK).cellsWith(Tone.LOST_NOTE)).isEmpty();
    }

    @Test
    void combinationsFollowTheCursorAndStayCrossedOut() {
        Table cages = new Table(Table.CAGES);
        Clue difference = SamplePuzzles.CAGES.cages().get(1);
        cages.run(COMBINATIONS).tap(2);
        cages.play.combinations().toggle(difference, List.of(1, 2));

        assertThat(cages.clueIn(Panel.Listed.class)).isEqualTo(difference);
        assertThat(cages.play.combinations().rows(difference))
                .map(CombinationSheet.Row::digits)
                .containsExactly(List.of(1, 2), List.of(2, 3), List.of(3, 4));
        assertThat(table.play.combinations().rows(SamplePuzzles.SEALS.seals().get(0)))
                .map(CombinationSheet.Row::digits)
                .containsExactly(List.of(1, 3), List.of(2, 2));
        assertThat(new Table(cages.page.reloaded(), Table.CAGES, Origin.PLAIN)
                        .play
                        .combinations()
                        .rows(difference))
                .map(CombinationSheet.Row::crossedOut)
                .containsExactly(true, false, false);
    }

    @ParameterizedTest
    @EnumSource(names = {"HINT", "CHECK", "FILL_NOTES", "COMBINATIONS", "NOTE_THESE"})
    void aChartAsksOnceBeforeAssistance(Command.Tool aid) {
        Table chart = new Table(Table.SEALS, new Origin.Chart(1));
        chart.run(INSPECT, NOTES, new Command.Lock(2)).type(0, 1).run(aid);
        assertThat(chart.play.dialog()).isEqualTo(PlayDialog.ASSISTANCE);

        chart.play.closeDialog();
        assertThat(chart.liveBoard.standing()).isEqualTo(Standing.CAN_CLAIM);

        chart.run(aid).play.confirm();
        chart.page.engine.replyToAll();
        assertThat(chart.liveBoard.standing()).isEqualTo(Standing.ASSISTED);
        assertThat(chart.run(aid).play.dialog()).isEqualTo(PlayDialog.NONE);
    }

    @Test
    void theCombinationsOfAnAssistedFinishDoNotStayOpenForTheNextAttempt() {
        Table chart = new Table(Table.SEALS, new Origin.Chart(1));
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
                Table alone = new Table(Table.SEALS).run(second);
                Table both = new Table(Table.SEALS).run(first, second);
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
        table.run(INSPECT, COMBINATIONS).tap(12).play.escape();
        assertThat(table.clueIn(Panel.Inspected.class).cells()).contains(12);
        assertThat(table.liveBoard.canUndo()).isFalse();
    }

    @Test
    void highlightLocksTheNextPadDigitAndThenReleasesIt() {
        Table cages = new Table(Table.CAGES).run(Command.Tool.HIGHLIGHT).pad(3);
        assertThat(cages.play.input().state().highlight()).isEqualTo(3);
        assertThat(cages.liveBoard.canUndo()).isFalse();
        assertThat(cages.pad(1).digits()).startsWith("1");
        assertThat(cages.run(Command.Tool.HIGHLIGHT).play.input().state().highlight())
                .isZero();
        assertThat(cages.play.panels().opened()).isNull();
    }

    @Test
    void highlightsStillHelpThePlayerToRecheck() {
        assertThat(table.type(0, 3).run(HINT).cellsWith(Tone.MATCH)).containsExactly(0);
    }

    @Test
    void fillNotesIsOneMove() {
        assertThat(table.run(Command.Tool.FILL_NOTES).liveBoard.board().notes(0))
                .isEqualTo(Digits.upTo(2));
        assertThat(table.run(UNDO).liveBoard.board()).isEqualTo(Board.empty(SamplePuzzles.SEALS));
    }

    @Test
    void whereThereAreNoSealsTheRightTriggerOpensAndClosesTheCagesCombinations() {
        Table cages = new Table(Table.CAGES);

        cages.play.keys().controller(ControllerButton.RIGHT_TRIGGER, true);
        assertThat(cages.clueIn(Panel.Listed.class))
                .isEqualTo(SamplePuzzles.CAGES.cages().get(0));
        cages.play.keys().controller(ControllerButton.RIGHT_TRIGGER, true);
        assertThat(cages.play.panels().current()).isNotInstanceOf(Panel.Listed.class);
    }

    private void assertApplyIsDeadAfter(Consumer<Table> ending) {
        HintFlow flow = table.hint();
        ending.accept(table);
        Board before = table.liveBoard.board();
        table.page.engine.replyToAll();
        flow.apply();
        assertThat(table.play.panels().opened()).isNull();
        assertThat(table.liveBoard.board()).isEqualTo(before);
    }
}
