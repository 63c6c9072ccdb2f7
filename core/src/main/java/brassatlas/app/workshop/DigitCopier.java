package brassatlas.app.workshop;

import brassatlas.app.Host;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.game.Clashes;
import brassatlas.game.Move;
import brassatlas.input.Command;
import brassatlas.input.InputState;
import brassatlas.input.InputStyle;
import brassatlas.input.Key;
import brassatlas.input.Pointer;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** Takes down the digits that a player has already written, cell after cell. No clock runs, since no board is open yet. */
public final class DigitCopier {
    private final Services services;
    private final Host host;
    private final Puzzle puzzle;
    private final BoardLayout layout;
    private final InputState input;
    private Board board;

    public DigitCopier(Services services, Puzzle puzzle) {
        this.services = services;
        this.puzzle = puzzle;
        host = services.host();
        layout = BoardView.layoutOf(puzzle, services.settings().signs());
        board = Board.empty(puzzle);
        input = new InputState(puzzle, InputStyle.CELL_FIRST, 0);
        String remembered = host.remembered();
        int last = -1;
        for (int cell = 0; cell < remembered.length(); cell++) {
            int digit = remembered.charAt(cell) - '0';
            put(cell, digit);
            last = digit == 0 || puzzle.isGiven(cell) ? last : cell;
        }
        input.moveTo(Math.max(0, last));
        moveOn(last, 1);
    }

    /** Whether one key is enough for each of its numbers. */
    public static boolean suits(Puzzle puzzle) {
        return puzzle.size() <= Puzzle.LARGEST_STANDARD_SIZE && puzzle.values() == Values.ONE;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public InputState input() {
        return input;
    }

    public Grid digits() {
        return board.digits();
    }

    public BoardView board() {
        return new BoardView(layout, puzzle.givens())
                .contents(board)
                .tone(Clashes.on(board).cells(), Tone.CLASH)
                .tone(input.cursor(), Tone.CURSOR);
    }

    public void pointer(Pointer pointer) {
        if (pointer.phase() == Pointer.Phase.DOWN && pointer.at().isOnBoard(puzzle.size())) {
            input.moveTo(pointer.at().cell(puzzle.size()));
        }
    }

    public void run(Command command) {
        if (command instanceof Command.Digit digit && digit.digit() == InputState.ERASER) {
            erase();
        } else if (command instanceof Command.Digit digit && digit.digit() <= puzzle.size()) {
            put(input.cursor(), digit.digit());
            skip();
        } else if (command instanceof Command.Step) {
            input.follow(command);
        }
    }

    /** Tells whether the key was used. Space and 0 pass over a cell. */
    public boolean press(Key key, boolean boardHasFocus) {
        int digit = key.digit().orElse(-1);
        if (key.control() || key.alt()) {
            return false;
        } else if (digit == 0 || (boardHasFocus && key.name().equals(" "))) {
            skip();
        } else if (digit > 0) {
            run(new Command.Digit(digit, Command.Source.KEY));
        } else if (key.name().equals("Backspace") || key.name().equals("Delete")) {
            erase();
        } else if (boardHasFocus && key.name().equals("Enter")) {
            play();
        } else {
            key.direction().ifPresent(direction -> run(new Command.Step(direction)));
            return key.direction().isPresent();
        }
        return true;
    }

    public void skip() {
        moveOn(input.cursor(), 1);
    }

    /** Wrong digits come last, in a move of their own, so that going back to the last correct board keeps the others. */
    public void play() {
        List<Integer> copied = board.enteredSince(Board.empty(puzzle));
        services.onNextBoard(live -> {
            if (!copied.isEmpty() && live.proved().puzzle().equals(puzzle)) {
                live.playAgain();
                live.resume();
                live.leaveChallenge();
                List<Integer> wrong = board.wrongEntries(live.proved().answer());
                List<Integer> right = new ArrayList<>(copied);
                right.removeAll(wrong);
                copy(right, live);
                copy(wrong, live);
            }
        });
        host.redirect(Route.play(puzzle));
    }

    private void copy(List<Integer> cells, LiveBoard live) {
        List<Move.Change> changes = new ArrayList<>();
        cells.forEach(cell -> changes.add(new Move.Change(cell, board.digit(cell), Digits.NONE)));
        if (!changes.isEmpty()) {
            live.copyIn(Move.of(changes));
        }
    }

    /** In an empty cell it steps back first, as in a line of text. */
    private void erase() {
        if (board.digit(input.cursor()) == 0) {
            moveOn(input.cursor(), -1);
        }
        put(input.cursor(), 0);
    }

    /** Passes over givens, and stays where there is no cell beyond. */
    private void moveOn(int from, int step) {
        for (int cell = from + step; cell >= 0 && cell < puzzle.cellCount(); cell += step) {
            if (!puzzle.isGiven(cell)) {
                input.moveTo(cell);
                return;
            }
        }
    }

    private void put(int cell, int digit) {
        if (!puzzle.isGiven(cell)) {
            board = board.after(Move.of(List.of(new Move.Change(cell, digit, Digits.NONE))));
            host.remember(board.digits().toString());
        }
    }
}
