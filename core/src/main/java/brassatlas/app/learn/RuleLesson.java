package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.Services;
import brassatlas.app.Stop;
import brassatlas.app.WhatNext;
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
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Signs;
import brassatlas.store.Fields;
import brassatlas.text.RuleLessonWords;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule's lesson, on a guided board. It takes a right digit in any cell and turns a wrong one away, so it needs no Undo, and the guide always
 * speaks of the first step whose cell is empty.
 */
public final class RuleLesson {
    /** These steps name their digit, while the player learns where to tap. Later ones name it after a miss. */
    private static final int STEPS_THAT_NAME_THE_DIGIT = 1;

    private final Services services;
    private final Stop stop;
    private final GuidedBoard guide;
    private final BoardLayout layout;
    private final InputState inputState;
    private final StrokeMachine stroke;
    private Board board;
    private boolean cursorShows;
    private int missed;
    private @Nullable WhatNext whatNext;

    public RuleLesson(Services services, Stop stop) {
        this.services = services;
        this.stop = stop;
        this.guide = GuidedBoard.of(stop);
        this.board = Board.empty(guide.puzzle());
        this.layout = BoardView.layoutOf(guide.puzzle(), Signs.USUAL);
        this.inputState = new InputState(guide.puzzle(), services.settings().styleFor(stop.game()), 0);
        // The cursor starts on a given, so that a digit tapped before any cell goes nowhere.
        while (board.digit(inputState.cursor()) == 0) {
            inputState.moveTo(inputState.cursor() + 1);
        }
        this.stroke = new StrokeMachine(board.size());
        resume(services.host().remembered());
    }

    public Stop stop() {
        return stop;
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
        return guide.steps().size();
    }

    public int stepsDone() {
        return stepCount() - board.digits().count(0);
    }

    public String reason() {
        return step().reason().get();
    }

    /** Says that the last digit was wrong; empty where it was not, or once the right one is on the brush. */
    public String correction() {
        boolean corrected = inputState.paints() && inputState.brush() != missed && askedDigit() == 0;
        return missed == 0 || corrected ? "" : RuleLessonWords.wrong(missed);
    }

    /** The digit that the guide asks for on the pad just now, or 0. */
    public int askedDigit() {
        int digit = guide.answer().digit(step().cell());
        boolean padIsNext = inputState.paints() ? inputState.brush() != digit : inputState.cursor() == step().cell();
        return namesDigit() && padIsNext ? digit : 0;
    }

    /** The very next thing to do. */
    public String instruction() {
        if (askedDigit() != 0) {
            return RuleLessonWords.tapDigit(askedDigit());
        } else if (inputState.paints()) {
            return namesDigit() ? translated(RuleLessonWords.TAP_CELL) : translated(RuleLessonWords.WHICH_BRUSH);
        }
        return inputState.cursor() == step().cell()
                ? translated(RuleLessonWords.WHICH_DIGIT)
                : translated(RuleLessonWords.TAP_CELL);
    }

    public BoardView view() {
        BoardView view = new BoardView(layout, guide.puzzle().givens()).contents(board);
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
            inputState.useStyle(services.settings().styleFor(stop.game()));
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

    public Next next() {
        if (whatNext == null) {
            whatNext = new WhatNext(services);
        }
        return whatNext.after(new Next.Lesson(stop));
    }

    /** Whether this board is solved or skipped. */
    public void goOn() {
        new Course(services.library()).noteLesson(stop);
        services.host().redirect(next().route());
    }

    private void enter(int digit) {
        int cell = inputState.cursor();
        if (digit == InputState.ERASER || board.digit(cell) != 0) {
            return;
        }
        missed = digit == guide.answer().digit(cell) ? 0 : digit;
        if (missed == 0) {
            fill(cell);
            services.host().remember(services.host().remembered() + " " + cell);
        }
        if (isSolved()) {
            new Course(services.library()).noteLesson(stop);
        }
    }

    /** {@code filled} lists the cells that the player had filled before a reload. */
    private void resume(String filled) {
        for (GuidedBoard.Step step : guide.steps()) {
            if (Fields.split(filled, ' ').contains(String.valueOf(step.cell()))) {
                fill(step.cell());
            }
        }
    }

    private void fill(int cell) {
        board = board.after(Edits.enter(board, List.of(cell), guide.answer().digit(cell), false));
    }

    private boolean namesDigit() {
        return missed != 0 || stepsDone() < STEPS_THAT_NAME_THE_DIGIT;
    }

    /** Once the board is solved, the last. */
    private GuidedBoard.Step step() {
        for (GuidedBoard.Step step : guide.steps()) {
            if (board.digit(step.cell()) == 0) {
                return step;
            }
        }
        return guide.steps().get(stepCount() - 1);
    }
}
