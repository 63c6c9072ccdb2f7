package brassatlas.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Settings;
import brassatlas.app.TestServices;
import brassatlas.app.live.LiveBoard;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.engine.DirectEngine;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Origin;
import brassatlas.input.Command;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.DigitTexts;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.solver.Solver;
import java.util.ArrayList;
import java.util.List;

/** A play screen on the JVM, with short ways to act on it. */
final class TestScreen {
    static final Verdict.Proved CAGES = proved(SamplePuzzles.CAGES);
    static final Verdict.Proved SEALS = proved(SamplePuzzles.SEALS);

    /** The 6×6 daily of 2026-12-25, whose 10+ cage is cells 2, 8 and 14. */
    static final Verdict.Proved DAILY =
            proved(PuzzleCode.parse("1c65kBFi20ESCq72C54oQxf0lcVmc50OR5").orElseThrow());

    final TestServices page;
    final Settings settings;
    final LiveBoard liveBoard;
    final PlayPresenter play;

    TestScreen(Verdict.Proved proved, Origin origin) {
        this(new TestServices(), proved, origin);
    }

    TestScreen(TestServices page, Verdict.Proved proved, Origin origin) {
        this.page = page;
        settings = page.services.settings();
        liveBoard = LiveBoard.open(page.services.library(), proved, origin);
        play = new PlayPresenter(page.services, liveBoard, new BoardSupply(page.services, new DirectEngine()));
    }

    TestScreen(Verdict.Proved proved) {
        this(proved, Origin.PLAIN);
    }

    static Verdict.Proved proved(Puzzle puzzle) {
        return (Verdict.Proved) new Solver().examine(puzzle);
    }

    TestScreen run(Command... commands) {
        for (Command command : commands) {
            play.commands().run(command);
        }
        return this;
    }

    TestScreen finger(Pointer.Phase phase, int cell) {
        play.pointer(
                new Pointer(phase, 1, true, Point.middleOf(liveBoard.board().size(), cell), false));
        return this;
    }

    TestScreen tap(int cell) {
        return finger(Pointer.Phase.DOWN, cell).finger(Pointer.Phase.UP, cell);
    }

    TestScreen drag(int first, int... others) {
        finger(Pointer.Phase.DOWN, first);
        for (int cell : others) {
            finger(Pointer.Phase.MOVE, cell);
        }
        return finger(Pointer.Phase.UP, others[others.length - 1]);
    }

    TestScreen pad(int... digits) {
        for (int digit : digits) {
            run(new Command.Digit(digit, Command.Source.PAD));
        }
        return this;
    }

    String notes(int cell) {
        return DigitTexts.of(liveBoard.board().visibleNotes(cell));
    }

    List<Integer> selected() {
        return play.selection().cells().stream().sorted().toList();
    }

    TestScreen type(int cell, int digit) {
        play.focus(cell);
        return run(new Command.Digit(digit, Command.Source.KEY));
    }

    TestScreen finish() {
        return fill(liveBoard.proved().answer());
    }

    /** Enters the answer, but for one cell. */
    TestScreen finishWith(int cell, int digit) {
        return fill(liveBoard.proved().answer().with(cell, digit));
    }

    private TestScreen fill(Grid answer) {
        for (int cell = 0; cell < answer.cellCount(); cell++) {
            type(cell, answer.digit(cell));
        }
        return this;
    }

    /** Opens a hint as far as Apply. */
    TestScreen explainHint() {
        run(Command.Tool.HINT);
        page.engine.replyToAll();
        return run(Command.Tool.HINT);
    }

    HintFlow hint() {
        return ((Panel.Hinting) play.panels().current()).flow();
    }

    boolean isInspecting() {
        return play.panels().inspection() != null;
    }

    /** The clue that the panel is about, which must be of this kind. */
    Clue clueIn(Class<? extends Panel> kind) {
        assertThat(play.panels().current()).isInstanceOf(kind);
        return play.panels().clue().orElseThrow();
    }

    String digits() {
        return liveBoard.board().digits().toString();
    }

    List<Integer> cellsWith(Tone tone) {
        BoardView view = play.playView().board();
        List<Integer> cells = new ArrayList<>();
        for (int cell = 0; cell < view.size() * view.size(); cell++) {
            if (view.cell(cell).tones().contains(tone)) {
                cells.add(cell);
            }
        }
        return cells;
    }
}
