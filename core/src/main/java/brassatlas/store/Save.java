package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Attempt;
import brassatlas.game.Board;
import brassatlas.game.Finish;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a board's progress.
 *
 * @param written the wall clock when the attempt's time was read
 * @param digits the board's givens and entries, as {@link Grid#toString} writes them, so that lists need no replay
 * @param forks the fingerprints of the journal at the last few points where a copy may have been left elsewhere. A
 *     finished save leaves its journal to its {@link Recording}, and knows its own earlier copies by these.
 * @param set names the teacher's set that the board belongs to, in a form that the store does not read; or is empty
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
        Journal journal,
        String set) {

    /** The board's name in storage. A chart or a daily has one puzzle for good, so its origin is enough. */
    static String name(Origin origin, String code) {
        if (!(origin instanceof Origin.Plain)) {
            return origin.id();
        }
        return Packed.checkOf(code) + Packed.letters(Packed.hash(code.hashCode(), code));
    }

    static List<Save> newestFirst(List<Save> saves) {
        return Lists.sorted(saves, (a, b) -> Long.compare(b.written, a.written));
    }

    String name() {
        return name(origin, code);
    }

    /** Whether this is a chart that has its time, so that all further play is practice. */
    public boolean hasChartTime() {
        return origin instanceof Origin.Chart && finish != null && !finish.assisted();
    }

    /** Whether this holds the journal of the attempt that made the standing finish. */
    boolean recordsItsFinish() {
        return attempt.isSolved()
                && !journal.isEmpty()
                && new Finish(attempt.millis(), attempt.assisted()).equals(finish);
    }

    /** Whether this is a board to the player, and not merely the note that a chart was looked at. */
    boolean isListed() {
        return finish != null || attemptAt(written).phase() != Attempt.Phase.WAITING;
    }

    /** The attempt as it stands later on: a chart's clock runs while nobody is looking. */
    public Attempt attemptAt(long wallMillis) {
        boolean runs = origin instanceof Origin.Chart && attempt.phase() == Attempt.Phase.RUNNING;
        if (runs && journal.isEmpty()) {
            // The first release stored a running clock for a chart that was only looked at.
            return attempt.givenUp();
        }
        return runs ? attempt.at(attempt.millis() + Math.max(0, wallMillis - written)) : attempt;
    }

    /** Throws {@link MalformedException} unless the moves fit the puzzle and lead to the digits. */
    public Board board(Puzzle puzzle) {
        if (!attempt.isSolved()) {
            Board board = journal.replay(puzzle).board();
            MalformedException.unless(
                    board.digits().toString().equals(digits) && (!board.isSolved() || board.isSupposing()));
            return board;
        }
        Grid grid = grid(puzzle);
        MalformedException.unless(puzzle.isSolvedBy(grid));
        Move entries = Move.of(Lists.map(
                puzzle.givens().differences(grid), cell -> new Move.Change(cell, grid.digit(cell), Digits.NONE)));
        return Board.empty(puzzle).after(entries);
    }

    /** Throws {@link MalformedException} where the code cannot be read. */
    public Puzzle puzzle() {
        return MalformedException.unlessPresent(PuzzleCode.parse(code));
    }

    Grid grid(Puzzle puzzle) {
        try {
            return Grid.parse(puzzle.size(), digits);
        } catch (IllegalArgumentException unfit) {
            throw new MalformedException();
        }
    }

    Save with(long written, Attempt attempt, @Nullable Finish finish) {
        return new Save(origin, code, level, written, digits, attempt, finish, forks, journal, set);
    }

    public Save with(Journal other) {
        return new Save(origin, code, level, written, digits, attempt, finish, forks, other, set);
    }

    Save with(String otherDigits, Journal other) {
        return new Save(origin, code, level, written, otherDigits, attempt, finish, forks, other, set);
    }

    Save inSet(String other) {
        return new Save(origin, code, level, written, digits, attempt, finish, forks, journal, other);
    }
}
