package brassatlas.save;

import brassatlas.notation.PuzzleCode;
import brassatlas.play.Board;
import brassatlas.play.Move;
import brassatlas.play.Origin;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.records.Attempt;
import brassatlas.records.Finish;
import brassatlas.records.MalformedException;
import brassatlas.records.Packed;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a board's progress.
 *
 * @param written the wall clock when the attempt's time was read
 * @param digits the board's givens and entries, so that lists need no replay
 * @param forks the fingerprints of the journal at the last few points where a copy may have been left elsewhere. A
 *     finished save drops its journal, and knows its own earlier copies by these.
 */
public record Save(
        Origin origin,
        String code,
        Level level,
        long written,
        String digits,
        Attempt attempt,
        @Nullable Finish finish,
        String forks,
        Journal journal) {

    /** The board's name in storage. A chart or a daily has one puzzle for good, so its origin is enough. */
    static String name(Origin origin, String code) {
        if (!(origin instanceof Origin.Plain)) {
            return origin.id();
        }
        int hash = Packed.hash(Packed.HASH_START, code);
        return Packed.letters(hash) + Packed.letters(Packed.hash(code.hashCode(), code));
    }

    String name() {
        return name(origin, code);
    }

    /** Whether this is a chart that has its time, so that all further play is practice. */
    public boolean hasChartTime() {
        return origin instanceof Origin.Chart && finish != null && !finish.assisted();
    }

    /** The attempt as it stands later on: a chart's clock runs while nobody is looking. */
    public Attempt attemptAt(long wallMillis) {
        boolean runs = origin instanceof Origin.Chart && attempt.phase() == Attempt.Phase.RUNNING;
        return runs ? attempt.at(attempt.millis() + Math.max(0, wallMillis - written)) : attempt;
    }

    /** Throws {@link MalformedException} unless the moves fit the puzzle and lead to the digits. */
    public Board board(Puzzle puzzle) {
        if (!attempt.isSolved()) {
            Board board = journal.replay(puzzle).board();
            MalformedException.unless(board.digits().toString().equals(digits) && !board.isSolved());
            return board;
        }
        Grid grid = grid(puzzle);
        MalformedException.unless(puzzle.isSolvedBy(grid));
        List<Move.Change> entries = new ArrayList<>();
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            if (!puzzle.isGiven(cell)) {
                entries.add(new Move.Change(cell, grid.digit(cell), Digits.NONE));
            }
        }
        return Board.empty(puzzle).after(new Move(entries));
    }

    /** Throws {@link MalformedException} where the code cannot be read. */
    public Puzzle puzzle() {
        return MalformedException.unlessPresent(PuzzleCode.parse(code));
    }

    Grid grid(Puzzle puzzle) {
        MalformedException.unless(digits.length() == puzzle.cellCount());
        for (int cell = 0; cell < digits.length(); cell++) {
            MalformedException.unless(digits.charAt(cell) >= '0' && digits.charAt(cell) <= '0' + puzzle.size());
        }
        return Grid.parse(puzzle.size(), digits);
    }

    Save with(long written, Attempt attempt, @Nullable Finish finish) {
        return new Save(origin, code, level, written, digits, attempt, finish, forks, journal);
    }
}
