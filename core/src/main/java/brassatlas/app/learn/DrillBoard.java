package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.Settings;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.HintPanelWords;
import java.util.List;

/** A drill's position as a board: its digits as entries, and its candidates as notes. */
public final class DrillBoard {
    private final Drill drill;
    private final Grid digits;
    private final BoardLayout layout;

    DrillBoard(Drill drill, Settings settings) {
        this.drill = drill;
        digits = drill.digits();
        layout = BoardView.layoutOf(drill.puzzle(), settings.signs());
    }

    public Puzzle puzzle() {
        return drill.puzzle();
    }

    Drill drill() {
        return drill;
    }

    /** The cell's candidates; none where it has its digit. */
    public int notes(int cell) {
        return digits.digit(cell) == 0 ? drill.candidates().get(cell) : Digits.NONE;
    }

    /** Where to look. */
    Hint.Explanation pointer(Technique technique) {

        return Hint.Explanation.inWords(
                technique,
                drill.puzzle().game(),
                translated(HintPanelWords.WHERE_TO_LOOK),
                drill.pointer(),
                drill.focus(),
                List.of(),
                List.of());
    }

    BoardView view() {
        BoardView view = new BoardView(layout, drill.puzzle().givens()).entries(digits);
        for (int cell = 0; cell < digits.cellCount(); cell++) {
            view.notes(cell, notes(cell));
        }
        return view;
    }

    BoardView view(Hint.Explanation step) {
        return view().explain(step);
    }
}
