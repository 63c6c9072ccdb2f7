package brassatlas.app.play;

import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Figure;
import brassatlas.drawing.Tone;
import brassatlas.game.Clashes;
import brassatlas.game.Mode;
import brassatlas.input.InputState;
import brassatlas.input.Point;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.BoardWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Decides what the board and the panel show, from the state of play. */
public final class PlayView {
    private final LiveBoard liveBoard;
    private final Settings settings;
    private final BoardInput input;
    private final Aids aids;
    private final Puzzle puzzle;
    private final Panels panels;
    private final List<String> spokenClues = new ArrayList<>();
    private BoardLayout layout;
    private Signs laidOutWith = Signs.USUAL;
    private @Nullable Signs teachersSigns;
    private int restingCursor;
    private List<Line> glinting = List.of();

    PlayView(LiveBoard liveBoard, Settings settings, BoardInput input, Aids aids) {
        this.liveBoard = liveBoard;
        this.settings = settings;
        this.input = input;
        this.aids = aids;
        this.puzzle = liveBoard.proved().puzzle();
        this.panels = new Panels(liveBoard, input, aids);
        this.layout = BoardView.layoutOf(puzzle, false);
        wordClues();
    }

    /** Again after a change of language. */
    public void wordClues() {
        spokenClues.clear();
        for (int cell = 0; cell < puzzle.cellCount(); cell++) {
            spokenClues.add(BoardWords.cellClues(puzzle, cell));
        }
    }

    public BoardView board() {
        if (liveBoard.state() == LiveBoard.State.PAUSED) {
            BoardLayout blank = new BoardLayout(new Figure(puzzle.size(), List.of(), List.of()), puzzle.values());
            return new BoardView(blank, puzzle.givens())
                    .contents(liveBoard.board())
                    .concealed();
        }
        BoardView view = new BoardView(layout(), puzzle.givens()).contents(liveBoard.board());
        if (liveBoard.state() != LiveBoard.State.SOLVED) {
            markFaults(view);
            markHand(view);
            markHint(view);
        }
        return view;
    }

    /** What a screen reader hears after a cell's place and contents. */
    public IntFunction<String> spokenClues() {
        return liveBoard.state() == LiveBoard.State.PAUSED ? cell -> "" : spokenClues::get;
    }

    public String label(Clue clue) {
        return BoardWords.label(clue, signs());
    }

    /** How many more of the digit the board needs. */
    public int left(int digit) {
        return Math.max(0, puzzle.size() - liveBoard.board().digits().count(digit));
    }

    public List<Point> trail() {
        return input.isPainting() ? input.stroke().trail() : List.of();
    }

    Panels panels() {
        return panels;
    }

    void insistOn(Signs signs) {
        teachersSigns = signs;
    }

    private Signs signs() {
        return teachersSigns == null ? settings.signs() : teachersSigns;
    }

    void glint(List<Line> lines) {
        glinting = lines;
    }

    /** A later move's lines are left to glint on. */
    void endGlint(List<Line> lines) {
        glinting = glinting.equals(lines) ? List.of() : glinting;
    }

    public BoardLayout layout() {
        Signs signs = signs();
        if (!signs.equals(laidOutWith)) {
            laidOutWith = signs;
            layout = BoardView.layoutOf(puzzle, signs);
        }
        return layout;
    }

    private void markFaults(BoardView view) {
        if (settings.isOn(Settings.Switch.MARK_CLASHES)) {
            Clashes clashes = Clashes.on(liveBoard.board());
            view.tone(clashes.cells(), Tone.CLASH);
            clashes.clues().forEach(clue -> view.broken(clue).tone(clue.cells(), Tone.IN_BROKEN_CLUE));
        }
        if (liveBoard.attempt().mode() == Mode.CHALLENGE) {
            view.tone(liveBoard.judgedBoard().wrongEntries(liveBoard.proved().answer()), Tone.WRONG);
        }
        view.tone(aids.findings().wrong(), Tone.WRONG).tone(aids.findings().lostNotes(), Tone.LOST_NOTE);
    }

    private void markHand(BoardView view) {
        InputState inputState = input.inputState();
        // The cursor is as blue as a hint's target, so it shows during an explanation only once it has moved.
        boolean explaining = aids.hint().stage() == HintFlow.Stage.EXPLAINING;
        restingCursor = !explaining ? inputState.cursor() : restingCursor == inputState.cursor() ? restingCursor : -1;
        if (!explaining || restingCursor < 0) {
            view.tone(inputState.cursor(), Tone.CURSOR);
        }
        if (input.selection().isSeveral()) {
            view.tone(input.selection().cells(), Tone.SELECTED);
        }
        if (input.isPainting()) {
            view.preview(input.preview()).tone(input.stroke().cells(), Tone.PREVIEW);
        }
        for (Line line : glinting) {
            view.tone(line.cells(puzzle.size()), Tone.GLINT);
        }
        // A hint is easier to follow with nothing else standing out.
        HintFlow.Stage stage = aids.hint().stage();
        if (stage != HintFlow.Stage.POINTING && stage != HintFlow.Stage.EXPLAINING) {
            view.highlight(inputState.highlight());
            input.inspection().seal().ifPresent(view::inspect);
            for (Clue clue : input.selection().cluesAt(inputState.cursor())) {
                view.tone(clue instanceof Cage ? clue.cells() : List.of(), Tone.RELATED);
            }
        }
    }

    private void markHint(BoardView view) {
        HintFlow flow = aids.hint();
        if (flow.stage() == HintFlow.Stage.POINTING) {
            view.tone(flow.hint().focus(), Tone.FOCUS);
        } else if (flow.stage() == HintFlow.Stage.EXPLAINING) {
            view.explain(flow.step());
            if (flow.isOnLastStep()) {
                view.tone(flow.hint().conclusion().cell(), Tone.TARGET);
            }
        }
    }
}
