package brassatlas.input;

import static brassatlas.input.Command.Source.KEY;
import static brassatlas.input.Command.Source.PAD;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Board;
import brassatlas.game.Move;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.SamplePuzzles;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputStateTest {
    private final InputState painter = new InputState(SamplePuzzles.CAGES, InputStyle.DIGIT_FIRST, 0);
    private final InputState picker = new InputState(SamplePuzzles.CAGES, InputStyle.CELL_FIRST, 0);

    @Test
    void theBrushStartsOnOneAndIsTheHighlight() {
        assertThat(painter.highlight()).isEqualTo(1);
        assertThat(painter.follow(new Command.Digit(3, PAD))).isEmpty();
        assertThat(painter.highlight()).isEqualTo(3);
        assertThat(painter.isChosen(3)).isTrue();
        assertThat(painter.follow(Command.Tool.APPLY_BRUSH)).hasValue(3);
        assertThat(painter.follow(Command.Tool.APPLY_HIGHLIGHT)).hasValue(3);
        assertThat(painter.releaseLock()).isFalse();
    }

    @Test
    void aKeyChoosesTheBrushAndAppliesItButDeleteKeepsTheBrush() {
        assertThat(painter.follow(new Command.Digit(4, KEY))).hasValue(4);
        assertThat(painter.follow(Command.Tool.ERASE)).hasValue(InputState.ERASER);
        assertThat(painter.brush()).isEqualTo(4);
        assertThat(painter.follow(new Command.Digit(0, KEY))).hasValue(InputState.ERASER);
        assertThat(painter.brush()).isEqualTo(InputState.ERASER);
    }

    @Test
    void theBrushStepsRoundThroughTheDigits() {
        painter.follow(new Command.Lock(4));
        assertThat(painter.brush()).isEqualTo(4);

        painter.follow(Command.Tool.NEXT_BRUSH);
        assertThat(painter.brush()).isEqualTo(1);
    }

    @Test
    void digitsBeyondTheSizeAreIgnored() {
        assertThat(painter.follow(new Command.Digit(5, KEY))).isEmpty();
        painter.follow(new Command.Lock(5));

        assertThat(painter.brush()).isEqualTo(1);
    }

    @Test
    void holdingADigitHighlightsItOnlyWhileItIsHeld() {
        picker.follow(new Command.Lock(2));

        assertThat(picker.follow(new Command.Hold(3))).isEmpty();
        assertThat(picker.highlight()).isEqualTo(3);
        picker.follow(new Command.Hold(0));
        assertThat(picker.highlight()).isEqualTo(2);
    }

    @Test
    void spaceEntersTheLockedDigitAndOtherwiseNothing() {
        assertThat(picker.follow(Command.Tool.APPLY_HIGHLIGHT)).isEmpty();
        picker.follow(new Command.Lock(2));
        assertThat(picker.follow(Command.Tool.APPLY_HIGHLIGHT)).hasValue(2);
        assertThat(picker.follow(Command.Tool.APPLY_BRUSH)).isEmpty();
        picker.follow(new Command.Lock(2));
        assertThat(picker.follow(Command.Tool.APPLY_HIGHLIGHT)).isEmpty();
        assertThat(picker.isChosen(InputState.ERASER)).isFalse();
    }

    @Test
    void notesModeTurnsDigitsIntoNotesButNotTheEraser() {
        Board empty = Board.empty(SamplePuzzles.CAGES);
        Board entered = empty.after(picker.move(empty, List.of(0), 2, true));
        assertThat(picker.isInNotesMode()).isFalse();
        picker.follow(Command.Tool.NOTES);

        assertThat(picker.isInNotesMode()).isTrue();
        assertThat(entered.digit(0)).isEqualTo(2);
        assertThat(picker.move(empty, List.of(0), 2, true).changes())
                .containsExactly(new Move.Change(0, 0, Digits.of(2)));
        assertThat(entered.after(picker.move(entered, List.of(0), InputState.ERASER, true)))
                .isEqualTo(empty);
    }
}
