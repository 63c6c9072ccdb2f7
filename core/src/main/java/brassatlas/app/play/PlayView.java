package brassatlas.app.play;

import brassatlas.app.Host;
import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Figure;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.game.Clashes;
import brassatlas.game.Mode;
import brassatlas.input.Point;
import brassatlas.input.Selection;
import brassatlas.input.StrokeMachine;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.BoardWords;
import brassatlas.text.Message;
import brassatlas.text.Translation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Decides what the board's cells show, from the state of play. */
public final class PlayView {
    private static final int GLINT_MILLIS = 1000;
    private static final Clashes NO_CLASHES = new Clashes(List.of(), List.of());

    private final LiveBoard liveBoard;
    private final Settings settings;
    private final BoardInput input;

    private final Puzzle puzzle;
    private final Panels panels;

    private BoardLayout layout;
    private Signs laidOutWith = Signs.USUAL;
    private @Nullable Signs teachersSigns;
    private final List<String> spokenClues = new ArrayList<>();
    private @Nullable Translation spokenIn;
    private Findings findings;
    private @Nullable Board clashesOf;
    private Clashes clashes = NO_CLASHES;
    private int restingCursor;
    private List<Line> glinting = List.of();

    PlayView(LiveBoard liveBoard, Settings settings, BoardInput input, Panels panels) {
        this.liveBoard = liveBoard;
        this.settings = settings;
        this.input = input;

        this.puzzle = liveBoard.proved().puzzle();
        this.panels = panels;
        this.layout = BoardView.layoutOf(puzzle, Signs.USUAL);
        this.findings = new Findings(liveBoard.board(), List.of(), List.of());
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
            markInput(view);
        }
        return view;
    }

    /** What a screen reader hears after a cell's place and contents. Wording it at every move would be slow. */
    public IntFunction<String> spokenClues() {
        if (!Message.translation().equals(spokenIn)) {
            spokenIn = Message.translation();
            spokenClues.clear();
            for (int cell = 0; cell < puzzle.cellCount(); cell++) {
                spokenClues.add(BoardWords.cellClues(puzzle, cell));
            }
        }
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
        return input.painting().map(StrokeMachine::trail).orElse(List.of());
    }

    /** What Check has marked, as far as it is still true. The marks outlast its panel. */
    Findings findings() {
        return findings;
    }

    void mark(Findings found) {
        findings = found;
    }

    void insistOn(Signs signs) {
        teachersSigns = signs;
    }

    public Signs signs() {
        return teachersSigns == null ? settings.signs() : teachersSigns;
    }

    /** Lets the lines that a move has completed glint for a moment. A later move's lines are left to glint on. */
    void glint(Host host, List<Line> lines) {
        glinting = lines;
        if (!lines.isEmpty()) {
            host.later(GLINT_MILLIS, () -> glinting = glinting.equals(lines) ? List.of() : glinting);
        }
    }

    public BoardLayout layout() {
        Signs signs = signs();
        if (!signs.equals(laidOutWith)) {
            laidOutWith = signs;
            layout = BoardView.layoutOf(puzzle, signs);
        }
        return layout;
    }

    /** Those that the board marks. A move both speaks and draws them, so they are worked out once for each board. */
    @SuppressWarnings("ReferenceEquality")
    Clashes clashes() {
        if (!settings.isOn(Settings.Switch.MARK_CLASHES)) {
            return NO_CLASHES;
        } else if (clashesOf != liveBoard.board()) {
            clashesOf = liveBoard.board();
            clashes = Clashes.on(clashesOf);
        }
        return clashes;
    }

    private void markFaults(BoardView view) {
        view.tone(clashes().cells(), Tone.CLASH);
        clashes().clues().forEach(clue -> view.broken(clue).tone(clue.cells(), Tone.IN_BROKEN_CLUE));
        if (liveBoard.attempt().mode() == Mode.CHALLENGE) {
            view.tone(liveBoard.judgedBoard().wrongEntries(liveBoard.proved().answer()), Tone.WRONG);
        }
        view.tone(findings.wrong(), Tone.WRONG).tone(findings.lostNotes(), Tone.LOST_NOTE);
    }

    private void markInput(BoardView view) {
        Selection selection = input.state().selection();
        HintFlow flow = panels.opened() instanceof Panel.Hinting hinting ? hinting.flow() : null;
        // The cursor is as blue as a hint's target, so it shows during an explanation only once it has moved.
        boolean explaining = flow != null && flow.stage() == HintFlow.Stage.EXPLAINING;
        restingCursor = !explaining || restingCursor == selection.cursor() ? selection.cursor() : -1;
        if (!explaining || restingCursor < 0) {
            view.tone(selection.cursor(), Tone.CURSOR);
        }
        if (selection.isSeveral()) {
            view.tone(selection.cells(), Tone.SELECTED);
        }
        input.painting()
                .ifPresent(stroke -> view.preview(input.brushed(stroke.cells())).tone(stroke.cells(), Tone.PREVIEW));
        for (Line line : glinting) {
            view.tone(line.cells(puzzle.size()), Tone.GLINT);
        }
        // A hint is easier to follow with nothing else standing out.
        if (flow == null || !flow.mark(view)) {
            markRelated(view, selection);
        }
    }

    private void markRelated(BoardView view, Selection selection) {
        view.highlight(input.state().highlight());
        Inspection inspection = panels.inspection();
        if (inspection != null) {
            view.inspect(inspection.seal());
        }
        for (Clue clue : selection.cluesAt(selection.cursor())) {
            view.tone(clue instanceof Cage ? clue.cells() : List.of(), Tone.RELATED);
        }
    }
}
