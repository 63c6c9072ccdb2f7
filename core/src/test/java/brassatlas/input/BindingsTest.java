package brassatlas.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BindingsTest {
    @ParameterizedTest
    @CsvSource({"&, Digit1, 1", "7, Digit7, 7", "4, Numpad4, 4", "9, '', 9", "à, Digit0, 0", "0, '', 0"})
    void digitsGoByTheKeysPlaceOnAnyLayout(String name, String code, int digit) {
        assertThat(press(name, code, false, false)).contains(new Command.Digit(digit, Command.Source.KEY));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "!"})
    void shiftWithADigitLocksIt(String name) {
        assertThat(press(name, "Digit1", true, false)).contains(new Command.Lock(1));
    }

    @ParameterizedTest
    @CsvSource({
        "ArrowLeft, ArrowLeft, LEFT",
        "ArrowRight, ArrowRight, RIGHT",
        "ArrowUp, ArrowUp, UP",
        "ArrowDown, '', DOWN"
    })
    void arrowsMoveTheCursor(String name, String code, Direction direction) {
        assertThat(press(name, code, false, false)).contains(new Command.Step(direction));
    }

    @ParameterizedTest
    @CsvSource({
        "z, KeyY, false, false, UNDO",
        "y, KeyZ, false, false, REDO",
        "z, KeyZ, false, true, UNDO",
        "Z, KeyZ, true, true, REDO",
        "y, KeyY, false, true, REDO",
        "я, KeyZ, false, true, UNDO",
        "ν, KeyN, false, false, NOTES",
        "N, KeyN, false, false, NOTES",
        "r, KeyR, false, false, RESTART",
        "h, KeyH, false, false, HINT",
        "c, KeyC, false, false, CHECK",
        "i, KeyI, false, false, INSPECT",
        "p, KeyP, false, false, PAUSE",
        "Delete, Delete, false, false, ERASE",
        "Backspace, Backspace, false, false, ERASE",
        "Enter, Enter, false, false, APPLY_BRUSH",
        "' ', Space, false, false, APPLY_HIGHLIGHT"
    })
    void lettersGoByWhatTheKeyPrints(String name, String code, boolean shift, boolean control, Command.Tool tool) {
        assertThat(press(name, code, shift, control)).contains(tool);
    }

    @ParameterizedTest
    @CsvSource({"End, 1", "ArrowDown, 2", "PageDown, 3", "ArrowLeft, 4", "Clear, 5", "ArrowRight, 6", "ArrowUp, 8"})
    void shiftWithTheWindowsKeypadLocksItsDigit(String name, int digit) {
        assertThat(press(name, "Numpad" + digit, false, false)).contains(new Command.Lock(digit));
    }

    @Test
    void theBrowsersOwnShortcutsAreLeftAlone() {
        assertThat(press("r", "KeyR", false, true)).isEmpty();
        assertThat(press("1", "Digit1", false, true)).isEmpty();
        assertThat(press("Tab", "Tab", false, false)).isEmpty();
        assertThat(Bindings.of(new Key("ArrowLeft", "ArrowLeft", false, false, true, false), true))
                .isEmpty();
    }

    @Test
    void withShortcutsOffALetterNeedsControl() {
        assertThat(Bindings.of(new Key("z", "KeyZ", false, false, false, false), false))
                .isEmpty();
        assertThat(Bindings.of(new Key("z", "KeyZ", false, true, false, false), false))
                .contains(Command.Tool.UNDO);
    }

    @Test
    void onlyMovingThroughCellsOrHistoryRepeats() {
        assertThat(List.<Command>of(new Command.Step(Direction.UP), Command.Tool.UNDO, Command.Tool.REDO))
                .allMatch(Bindings::mayRepeat);
        assertThat(List.<Command>of(Command.Tool.NOTES, Command.Tool.ERASE, new Command.Lock(1)))
                .noneMatch(Bindings::mayRepeat);
    }

    @ParameterizedTest
    @CsvSource({
        "0, APPLY_BRUSH",
        "2, NEXT_BRUSH",
        "3, ERASE",
        "4, UNDO",
        "5, REDO",
        "6, NOTES",
        "7, INSPECT",
        "8, RULES",
        "9, SETTINGS"
    })
    void theControllerFollowsTheStandardMapping(int number, Command.Tool tool) {
        assertThat(new Controller().poll(1 << number, 0)).map(Bindings::of).containsExactly(Optional.of(tool));
    }

    @ParameterizedTest
    @CsvSource({"12, UP", "13, DOWN", "14, LEFT", "15, RIGHT"})
    void theDirectionPadMovesTheCursor(int number, Direction direction) {
        assertThat(new Controller().poll(1 << number, 0))
                .map(Bindings::of)
                .containsExactly(Optional.of(new Command.Step(direction)));
    }

    private static Optional<Command> press(String name, String code, boolean shift, boolean control) {
        return Bindings.of(new Key(name, code, shift, control, false, false), true);
    }
}
