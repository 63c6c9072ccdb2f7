package brassatlas.app.learn;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.Stop;
import brassatlas.app.WhatNext;
import brassatlas.drawing.BoardView;
import brassatlas.input.Bindings;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.InputState;
import brassatlas.input.InputStyle;
import brassatlas.input.Key;
import brassatlas.input.Pointer;
import brassatlas.input.StrokeMachine;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.SaveStatus;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What lessons and drills share: a board that takes one move at a time by any device, and the way on along the path. */
public abstract sealed class Exercise permits Lesson, Drills {
    final Services services;
    final Course course;
    private final Next.Step step;

    private @Nullable Next onwards;
    private Puzzle bare;
    private InputState inputState;
    private StrokeMachine stroke;
    private boolean unsaved;
    private boolean justLearnt;

    Exercise(Services services, Next.Step step) {
        this.services = services;
        this.step = step;
        course = new Course(services.library());
        // Until the first board comes.
        begin(Grid.empty(TeachingPuzzles.SIZE), 0);
    }

    /** Whether the board takes no more moves. */
    public abstract boolean isOver();

    /** Whether a digit crosses a candidate out. */
    public abstract boolean crossesOut();

    public abstract BoardView view();

    public abstract List<Clue> cluesAt(int cell);

    /** Deals the next drill. */
    public abstract void next();

    /** The player has given a digit for the cursor's cell. */
    abstract void play(int digit);

    public Stop stop() {
        return step.stop();
    }

    public boolean isDrill() {
        return step instanceof Next.Drills;
    }

    /** The board without its clues, which is all that the pad and the cursor need to know. */
    public Puzzle bare() {
        return bare;
    }

    public InputState inputState() {
        return inputState;
    }

    public int cursor() {
        return inputState.cursor();
    }

    /** How many of the stop's drills were solved at the first try. */
    public int solved() {
        return course.solved(stop());
    }

    /** Whether storage refused the last of the player's progress. */
    public boolean isUnsaved() {
        return unsaved;
    }

    /** Whether this very drill made the stop learnt. */
    public boolean isJustLearnt() {
        return justLearnt;
    }

    /** Where the path goes on. A lesson leads to its drills, and they lead on once enough are solved. */
    public Optional<Next> onwards() {
        Next.Step drills = new Next.Drills(stop());
        if (isDrill() && !course.isLearnt(stop())) {
            return Optional.empty();
        } else if (!isDrill() && stop().steps().contains(drills)) {
            return Optional.of(drills);
        } else if (onwards == null) {
            onwards = new WhatNext(services).after(step);
        }
        return Optional.of(onwards);
    }

    /** A lesson that is skipped counts as had. */
    public void goOn() {
        if (!isDrill()) {
            course.noteLesson(stop());
        }
        onwards().ifPresent(next -> services.host().redirect(next.route()));
    }

    public void run(Command command) {
        if (!isOver()) {
            inputState.follow(command).ifPresent(digit -> {
                if (digit != InputState.ERASER) {
                    play(digit);
                }
            });
        }
    }

    public void focus(int cell) {
        inputState.moveTo(cell);
    }

    public void pointer(Pointer pointer) {
        if (pointer.phase() == Pointer.Phase.DOWN && pointer.at().isOnBoard(bare.size())) {
            inputState.useStyle(style());
            focus(pointer.at().cell(bare.size()));
        }
        if (!stroke.accept(pointer).isEmpty()) {
            run(Command.Tool.APPLY_BRUSH);
        }
    }

    /** Returns whether the key was used. Away from the board, Enter and Space belong to the control in focus. */
    public boolean key(Key key, boolean boardHasFocus) {
        Command command = Bindings.of(key, services.settings().isOn(Settings.Switch.LETTER_SHORTCUTS))
                .orElse(null);
        if (command == null
                || (key.repeat() && !Bindings.mayRepeat(command))
                || (isPress(command) && (isOver() || !boardHasFocus))) {
            return false;
        }
        run(command);
        return true;
    }

    /** Returns whether the button was used. At the board's edge the D-pad is not, and so passes on to the controls. */
    public boolean controller(ControllerButton button, boolean boardHasFocus) {
        if (isOver() || (!boardHasFocus && button != ControllerButton.X)) {
            return false;
        }
        inputState.useStyle(InputStyle.DIGIT_FIRST);
        Optional<Command> command = Bindings.of(button)
                .filter(given -> !(given instanceof Command.Step move
                        && move.direction().from(bare.size(), cursor()) == cursor()));
        command.ifPresent(this::run);
        return command.isPresent();
    }

    /** A tap on the cursor's cell, or the key or button that stands for one. */
    static boolean isPress(Command command) {
        return command == Command.Tool.APPLY_BRUSH || command == Command.Tool.APPLY_HIGHLIGHT;
    }

    final void begin(Grid givens, int cursor) {
        bare = new Puzzle(givens, List.of(), List.of());
        inputState = new InputState(bare, style(), cursor);
        stroke = new StrokeMachine(givens.size());
        justLearnt = false;
    }

    void finish(boolean atTheFirstTry) {
        if (!isDrill() || atTheFirstTry) {
            unsaved = (isDrill() ? course.countSolved(stop()) : course.noteLesson(stop())) != SaveStatus.SAVED;
            justLearnt = isDrill() && solved() == Course.DRILLS_TO_LEARN;
        }
    }

    /** The rules also teach the game's own controls. Among candidates, a brush would make a move of every look at a cell. */
    private InputStyle style() {
        return stop().isRule() ? services.settings().styleFor(stop().game()) : InputStyle.CELL_FIRST;
    }
}
