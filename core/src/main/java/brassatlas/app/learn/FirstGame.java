package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.MarkedGroup;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.input.Bindings;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.InputState;
import brassatlas.input.InputStyle;
import brassatlas.input.Key;
import brassatlas.input.Pointer;
import brassatlas.input.StrokeMachine;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Seal;
import brassatlas.text.FirstGameWords;
import java.util.List;

/**
 * A guided board. It takes a right digit in any cell and turns a wrong one away, so it needs no Undo, and the guide always
 * speaks of the first step whose cell is empty.
 */
public final class FirstGame {
    /** These steps name their digit, while the player learns where to tap. Later ones name it after a miss. */
    private static final int TOLD_STEPS = 1;

    private final Services services;
    private final Game game;
    private final GuidedBoard script;
    private final BoardLayout layout;
    private final InputState inputState;
    private final StrokeMachine stroke;
    private Board board;
    private boolean cursorShows;
    private int missed;

    public FirstGame(Services services, Game game) {
        this.services = services;
        this.game = game;
        this.script = GuidedBoard.of(game);
        this.board = Board.empty(script.puzzle());
        this.layout = BoardView.layoutOf(script.puzzle(), false);
        this.inputState = new InputState(script.puzzle(), services.settings().styleFor(game), 0);
        // The cursor starts on a given, so that a digit tapped before any cell goes nowhere.
        while (board.digit(inputState.cursor()) == 0) {
            inputState.moveTo(inputState.cursor() + 1);
        }
        this.stroke = new StrokeMachine(board.size());
    }

    public Game game() {
        return game;
    }

    public Board board() {
        return board;
    }

    public InputState inputState() {
        return inputState;
    }

    public boolean isSolved() {
        return board.digits().isFull();
    }

    public int stepCount() {
        return script.steps().size();
    }

    public int stepsDone() {
        return stepCount() - board.digits().count(0);
    }

    public String reason() {
        return step().reason();
    }

    /** Says that the last digit was wrong; empty where it was not, or once the right one is on the brush. */
    public String correction() {
        boolean mended = inputState.paints() && inputState.brush() != missed && cue() == 0;
        return missed == 0 || mended ? "" : FirstGameWords.wrong(missed);
    }

    /** The digit that the guide asks for on the pad just now, or 0. */
    public int cue() {
        int digit = script.answer().digit(step().cell());
        boolean padIsNext = inputState.paints() ? inputState.brush() != digit : inputState.cursor() == step().cell();
        return isTold() && padIsNext ? digit : 0;
    }

    /** The very next thing to do. */
    public String instruction() {
        if (cue() != 0) {
            return FirstGameWords.tapDigit(cue());
        } else if (inputState.paints()) {
            return isTold() ? translated(FirstGameWords.TAP_CELL) : translated(FirstGameWords.WHICH_BRUSH);
        }
        return inputState.cursor() == step().cell()
                ? translated(FirstGameWords.WHICH_DIGIT)
                : translated(FirstGameWords.TAP_CELL);
    }

    public BoardView view() {
        BoardView view = new BoardView(layout, script.puzzle().givens()).contents(board);
        if (isSolved()) {
            return view;
        }
        GuidedBoard.Step step = step();
        if (step.line() != null) {
            view.tone(step.line().cells(board.size()), Tone.LINE);
        }
        if (step.clue() instanceof Seal seal) {
            view.inspect(seal);
        } else if (step.clue() != null) {
            view.tone(step.clue().cells(), Tone.LINE);
        }
        view.tone(step.cell(), Tone.TARGET).part(List.of(step.cell()), MarkedGroup.TARGET, "?");
        return cursorShows ? view.tone(inputState.cursor(), Tone.CURSOR) : view;
    }

    public void run(Command command) {
        if (!isSolved() && command != Command.Tool.NOTES) {
            cursorShows |= command instanceof Command.Step;
            inputState.follow(command).ifPresent(this::enter);
        }
    }

    public void pointer(Pointer pointer) {
        if (pointer.phase() == Pointer.Phase.DOWN && pointer.at().isOnBoard(board.size())) {
            inputState.useStyle(services.settings().styleFor(game));
            focus(pointer.at().cell(board.size()));
        }
        if (!stroke.accept(pointer).isEmpty() && inputState.paints()) {
            run(Command.Tool.APPLY_BRUSH);
        }
    }

    public void focus(int cell) {
        cursorShows |= cell != inputState.cursor();
        inputState.moveTo(cell);
    }

    /** Returns whether the key was used. Away from the board, Enter and Space belong to the control in focus. */
    public boolean key(Key key, boolean boardHasFocus) {
        Command command = Bindings.of(key, false).orElse(null);
        if (command == null || isSolved() || (command instanceof Command.Tool && !boardHasFocus)) {
            return false;
        }
        run(command);
        return true;
    }

    /** Returns whether the button was used. At the board's edge the D-pad is not, and so passes on to the controls. */
    public boolean controller(ControllerButton button, boolean boardHasFocus) {
        inputState.useStyle(InputStyle.DIGIT_FIRST);
        boolean atEdge = button.direction()
                .filter(direction -> direction.from(board.size(), inputState.cursor()) == inputState.cursor())
                .isPresent();
        if (isSolved() || atEdge || (!boardHasFocus && button != ControllerButton.X)) {
            return false;
        }
        Bindings.of(button).ifPresent(this::run);
        return true;
    }

    /** Goes on to the game itself, whether this board is solved or skipped. */
    public void goOn() {
        FirstGames.markDone(services.library(), game);
        services.host()
                .redirect(
                        switch (game) {
                            case MATHRAX -> Route.chart(1);
                            case CALCUDOKU -> Place.CALCUDOKU.route();
                            case SEALED -> Place.SEALED.route();
                        });
    }

    private void enter(int digit) {
        int cell = inputState.cursor();
        if (digit == InputState.ERASER || board.digit(cell) != 0) {
            return;
        }
        missed = digit == script.answer().digit(cell) ? 0 : digit;
        if (missed == 0) {
            board = board.after(Edits.enter(board, List.of(cell), digit, false));
        }
        if (isSolved()) {
            FirstGames.markDone(services.library(), game);
        }
    }

    private boolean isTold() {
        return missed != 0 || stepsDone() < TOLD_STEPS;
    }

    /** Once the board is solved, the last. */
    private GuidedBoard.Step step() {
        for (GuidedBoard.Step step : script.steps()) {
            if (board.digit(step.cell()) == 0) {
                return step;
            }
        }
        return script.steps().get(stepCount() - 1);
    }
}
