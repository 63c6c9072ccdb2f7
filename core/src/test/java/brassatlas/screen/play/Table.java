package brassatlas.screen.play;

import brassatlas.engine.Verdict;
import brassatlas.input.Command;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.play.Origin;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.screen.TestServices;
import brassatlas.screen.board.BoardView;
import brassatlas.screen.board.Tone;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.screen.settings.Settings;
import brassatlas.screen.sitting.Sitting;
import brassatlas.service.DirectEngine;
import brassatlas.service.ExamineHandler;
import brassatlas.solve.Solver;
import java.util.ArrayList;
import java.util.List;

/** A play screen on the JVM, with short ways to act on it. */
final class Table {
    static final Verdict.Proved CAGES = proved(SamplePuzzles.CAGES);
    static final Verdict.Proved SEALS = proved(SamplePuzzles.SEALS);

    final TestServices page;
    final Settings settings;
    final Sitting sitting;
    final PlayPresenter play;

    Table(Verdict.Proved proved, Origin origin) {
        this(new TestServices(), proved, origin);
    }

    Table(TestServices page, Verdict.Proved proved, Origin origin) {
        this.page = page;
        settings = page.services.settings();
        sitting = Sitting.open(page.services.library(), proved, origin);
        play = new PlayPresenter(page.services, sitting, new BoardSupply(page.services, new DirectEngine()));
    }

    Table(Verdict.Proved proved) {
        this(proved, Origin.PLAIN);
    }

    static Verdict.Proved proved(Puzzle puzzle) {
        return (Verdict.Proved) new ExamineHandler(new Solver()).examine(puzzle);
    }

    Table run(Command... commands) {
        for (Command command : commands) {
            play.run(command);
        }
        return this;
    }

    Table finger(Pointer.Phase phase, int cell) {
        play.pointer(new Pointer(phase, 1, true, Point.middleOf(sitting.board().size(), cell)));
        return this;
    }

    Table tap(int cell) {
        return finger(Pointer.Phase.DOWN, cell).finger(Pointer.Phase.UP, cell);
    }

    Table type(int cell, int digit) {
        play.focus(cell);
        return run(new Command.Digit(digit, Command.Source.KEY));
    }

    Table finish() {
        Grid answer = sitting.proved().answer();
        for (int cell = 0; cell < answer.cellCount(); cell++) {
            type(cell, answer.digit(cell));
        }
        return this;
    }

    /** Opens a hint as far as Apply. */
    Table explainHint() {
        run(Command.Tool.HINT);
        page.engine.replyToAll();
        return run(Command.Tool.HINT);
    }

    String digits() {
        return sitting.board().digits().toString();
    }

    List<Integer> cellsWith(Tone tone) {
        BoardView view = play.scene().board();
        List<Integer> cells = new ArrayList<>();
        for (int cell = 0; cell < view.size() * view.size(); cell++) {
            if (view.cell(cell).tones().contains(tone)) {
                cells.add(cell);
            }
        }
        return cells;
    }
}
