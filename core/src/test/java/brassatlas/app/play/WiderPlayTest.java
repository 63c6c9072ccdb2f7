package brassatlas.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.input.Command;
import brassatlas.input.Key;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.text.ClueWords;
import brassatlas.text.RuleWords;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards beyond 9×9, and numbers other than 1 to N. */
class WiderPlayTest {
    private static final String TWELVE =
            "2c9MlwA4yKj884gimyB2wN0Aaykh20jcFk8E925iOhy8h9iikNINve1zRqnNE9d6UXW42Z53j1If8oKZ3plL0EUuByki3u6e5F1r8wYl86Yh0DF9qL1ppzu3bUgcXx5QjMlToqUEASADd";
    private static final String NEGATIVE = "2c64Sh09b4EiiiMw0naIi1bjj4mh3CgICWu";
    private static final String FIBONACCI =
            "2c9UwG3a89ih5Ep9A4D8PAh1098QmwUicQ5Nx6Adp598hAh6vcfCXZNAEKLSMEu7WBUwqneDJTMSvIJZZwoMuco2ZXM0Y03cnkZeZdyZXMbXpjvc7wqZSEe5ZZu4GZUP0Y0rZVY3fSwHYZwtQfslZQz1UrclvS1PMsZwZLu84ZXrvY8kkFYtlvPUEho7";
    private static final String ZERO_AND_LONG = "2c62Cz8UF08lig1UIocMD4j6MS0WJ0PCj";
    private static final String PRIMES_AND_LARGE =
            "2c96WVMyccx1wREp1AcV2h2jQR4GLZfuzc4pwlrUPm7knbYiR9zD0kO8krZg3KfJ5bcYLV9Nw13iY3gYur";

    @ParameterizedTest
    @ValueSource(strings = {TWELVE, NEGATIVE, FIBONACCI, ZERO_AND_LONG, PRIMES_AND_LARGE})
    void aChallengeIsSolvedWithoutAMistakeByTypingEachNumberAsItIsShown(String code) {
        TestScreen screen = open(code);
        Verdict.Proved proved = screen.liveBoard.proved();
        screen.liveBoard.chooseChallenge(true);
        for (int cell = 0; cell < proved.puzzle().cellCount(); cell++) {
            screen.play.focus(cell);
            type(
                    screen,
                    proved.puzzle().values().text(proved.answer().digit(cell)).replace('−', '-'),
                    false);
        }
        screen.page.host.runTimers();

        assertThat(screen.liveBoard.attempt().isSolved()).isTrue();
        assertThat(screen.liveBoard.attempt().mistakes()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {TWELVE, NEGATIVE, FIBONACCI, ZERO_AND_LONG, PRIMES_AND_LARGE})
    void fillNotesAndNoteTheseKeepTheTrueNumber(String code) {
        TestScreen screen = open(code).run(Command.Tool.FILL_NOTES);
        for (Cage cage : screen.liveBoard.proved().puzzle().cages()) {
            screen.play.focus(cage.firstCell());
            screen.run(Command.Tool.NOTE_THESE);
            for (int cell : cage.cells()) {
                assertThat(Digits.list(screen.liveBoard.board().notes(cell)))
                        .contains(screen.liveBoard.proved().answer().digit(cell));
            }
        }
    }

    @Test
    void aOneWaitsForWhatFollowsAndAZeroAloneErases() {
        TestScreen screen = open(TWELVE);
        screen.play.focus(1);
        type(screen, "11131", true);
        assertThat(Digits.list(screen.liveBoard.board().notes(1))).containsExactly(1, 3, 11);

        screen.page.host.runTimers();
        assertThat(Digits.list(screen.liveBoard.board().notes(1))).containsExactly(3, 11);

        type(screen, "10", false);
        assertThat(screen.page.host.announced).last().isEqualTo("Row 1, column 2: 10.");
        type(screen, "0", false);
        assertThat(screen.liveBoard.board().digit(1)).isZero();
    }

    @Test
    void escapeCancelsAHalfTypedNumberAndNothingMore() {
        TestScreen screen = open(TWELVE).run(Command.Tool.COMBINATIONS);
        screen.play.focus(1);
        type(screen, "1", false);
        screen.play.escape();
        screen.page.host.runTimers();
        assertThat(screen.liveBoard.canUndo()).isFalse();
        assertThat(screen.play.panels().opened()).isInstanceOf(Panel.Listed.class);
        assertThat(screen.page.host.visited).isEmpty();
    }

    @Test
    void totalsAndRulesSpeakOfTheBoardsOwnNumbers() {
        Puzzle negative = open(NEGATIVE).liveBoard.proved().puzzle();

        assertThat(Totals.of(negative, List.of(24, 25)).spoken())
                .isEqualTo("2 cells selected. sum of the cage: −2. the whole row: 3.");
        assertThat(RuleWords.inOneBreath(negative)).startsWith("Put −2 to 3 once");
        assertThat(ClueWords.rule(new Cage(Operation.SUBTRACT, 1, List.of(0, 1, 2), Values.ONE)))
                .isEqualTo("One number, less all the others, is 1.");
    }

    private static TestScreen open(String code) {
        return new TestScreen(TestScreen.proved(PuzzleCode.parse(code).orElseThrow()));
    }

    private static void type(TestScreen screen, String keys, boolean alt) {
        keys.chars()
                .forEach(key ->
                        screen.play.keys().key(new Key(Character.toString(key), "", false, false, alt, false), true));
    }
}
