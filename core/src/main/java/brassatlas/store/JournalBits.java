package brassatlas.store;

import brassatlas.format.Bits;
import brassatlas.game.Board;
import brassatlas.game.Crossing;
import brassatlas.game.Event;
import brassatlas.game.History;
import brassatlas.game.Move;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/**
 * A journal in few bits, for a {@link ProgressLink}. Writer and reader both play the board as they go, so a move need
 * only say what is new in it. One instance writes or reads one journal.
 */
final class JournalBits {
    /** The kinds of event, the commonest first. The marks follow, in the order of {@link #MARKS}. */
    private static final int NOTE = 0;

    private static final int ENTRY_WITH_CLEANUP = 1;
    private static final int ENTRY = 2;
    private static final int ANY_MOVE = 3;
    private static final int CROSSING = 4;
    private static final int FIRST_MARK = 5;

    /** Links hold these by place: only append. */
    private static final List<Event.Mark> MARKS = List.of(
            Event.Mark.UNDO,
            Event.Mark.REDO,
            Event.Mark.HINT,
            Event.Mark.SUPPOSE,
            Event.Mark.KEEP,
            Event.Mark.DROP,
            Event.Mark.RESTART);

    private static final int SMALL_WIDTH = 2;
    private static final int WAIT_WIDTH = 4;
    private static final int COLOUR_WIDTH = 3;

    private final Bits bits;
    private final History history;
    private final int size;
    private final int tick;
    private int lastCell;
    private int ticks;

    /** Times are rounded down to a multiple of {@code tick} milliseconds. */
    JournalBits(Bits bits, Puzzle puzzle, int tick) {
        this.bits = bits;
        this.history = new History(puzzle);
        this.size = puzzle.size();
        this.tick = tick;
    }

    /** The board after all that has been written or read. */
    Board board() {
        return history.board();
    }

    void write(Journal journal) {
        List<Event.Timed> events = journal.events();
        bits.putNumber(events.size(), WAIT_WIDTH);
        for (Event.Timed timed : events) {
            if (timed.millis() == Event.Timed.UNKNOWN) {
                bits.putNumber(0, WAIT_WIDTH);
            } else {
                bits.putNumber(1 + timed.millis() / tick - ticks, WAIT_WIDTH);
                ticks = timed.millis() / tick;
            }
            write(timed.event());
            history.apply(timed.event());
        }
    }

    /** Throws {@link MalformedException} where the events could not have been played. */
    Journal read() {
        Journal journal = Journal.EMPTY;
        int logged = 0;
        for (int left = count(WAIT_WIDTH); left > 0; left--) {
            int wait = bits.takeNumber(WAIT_WIDTH) - 1;
            Event event = event();
            boolean legal = !(event instanceof Move move) || board().allows(move);
            MalformedException.unless(!bits.ranOut() && legal && history.apply(event) != null);
            if (wait == Event.Timed.UNKNOWN) {
                journal = journal.append(EventText.of(event));
            } else {
                MalformedException.unless(wait >= 0 && wait <= Integer.MAX_VALUE / 2 / tick - ticks);
                ticks += wait;
                // Times rise at each step, however close together the steps were.
                int millis = Math.max(logged + (event.isStep() ? 1 : 0), ticks * tick);
                journal = journal.with(millis - logged, event);
                logged = millis;
            }
        }
        return journal;
    }

    private void write(Event event) {
        if (event instanceof Move move) {
            if (!writeAsOneDigit(move)) {
                bits.putNumber(ANY_MOVE, 0);
                writeInFull(move);
            }
        } else if (event instanceof Crossing crossing) {
            bits.putNumber(CROSSING, 0);
            bits.putNumber(crossing.clue(), WAIT_WIDTH);
            bits.putNumber(crossing.symbols().size(), SMALL_WIDTH);
            crossing.symbols().forEach(symbol -> bits.putNumber(symbol, SMALL_WIDTH));
        } else {
            bits.putNumber(FIRST_MARK + MARKS.indexOf(event), 0);
        }
    }

    private Event event() {
        int kind = count(0);
        if (kind < ANY_MOVE) {
            lastCell = bits.takeFlag() ? lastCell : bits.take(width(size * size - 1));
            int digit = bits.take(width(size));
            MalformedException.unless(lastCell < size * size && digit <= size && (digit > 0 || kind == ENTRY));
            return oneDigit(kind, lastCell, digit);
        } else if (kind == ANY_MOVE) {
            return fullMove();
        } else if (kind == CROSSING) {
            int clue = count(WAIT_WIDTH);
            List<Integer> symbols = new ArrayList<>();
            for (int left = count(SMALL_WIDTH); left > 0; left--) {
                symbols.add(count(SMALL_WIDTH));
            }
            return new Crossing(clue, symbols);
        }
        MalformedException.unless(kind - FIRST_MARK < MARKS.size());
        return MARKS.get(kind - FIRST_MARK);
    }

    /** Most moves are one digit in one cell. Returns false, and writes nothing, for any other. */
    private boolean writeAsOneDigit(Move move) {
        for (Move.Change change : move.changes()) {
            int cell = change.cell();
            int toggled = change.notes() ^ board().notes(cell);
            if (change.digit() != board().digit(cell)) {
                return (change.digit() > 0 && writeIfItIs(move, ENTRY_WITH_CLEANUP, cell, change.digit()))
                        || writeIfItIs(move, ENTRY, cell, change.digit());
            } else if (move.changes().size() == 1 && Digits.isSingle(toggled)) {
                return writeIfItIs(move, NOTE, cell, Digits.lowest(toggled));
            }
        }
        return false;
    }

    private boolean writeIfItIs(Move move, int kind, int cell, int digit) {
        if (!oneDigit(kind, cell, digit).equals(move)) {
            return false;
        }
        bits.putNumber(kind, 0);
        if (!bits.putFlag(cell == lastCell)) {
            bits.put(cell, width(size * size - 1));
        }
        bits.put(digit, width(size));
        lastCell = cell;
        return true;
    }

    /** This is part of the format, so it must not follow {@code Edits} when the rules of input change. */
    private Move oneDigit(int kind, int target, int digit) {
        Board board = board();
        List<Move.Change> changes = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            int entry = cell == target && kind != NOTE ? digit : board.digit(cell);
            int notes = board.notes(cell);
            if (kind == NOTE && cell == target) {
                notes ^= Digits.of(digit);
            } else if (kind == ENTRY_WITH_CLEANUP && Line.shared(size, target, cell)) {
                notes &= ~Digits.of(digit);
            }
            if (entry != board.digit(cell) || notes != board.notes(cell)) {
                changes.add(new Move.Change(cell, entry, notes));
            }
        }
        return Move.of(changes);
    }

    /** A stroke toggles the same notes in every cell, so they are written only where they differ from the last. */
    private void writeInFull(Move move) {
        bits.putNumber(move.changes().size(), SMALL_WIDTH);
        int lastToggled = Digits.NONE;
        for (Move.Change change : move.changes()) {
            putNextCell(change.cell());
            if (bits.putFlag(change.digit() != board().digit(lastCell))) {
                bits.put(change.digit(), width(size));
            }
            int toggled = change.notes() ^ board().notes(lastCell);
            if (bits.putFlag(toggled != lastToggled)) {
                bits.put(toggled / Digits.of(1), size);
            }
            lastToggled = toggled;
        }
        bits.putNumber(move.paints().size(), 0);
        for (Move.Paint paint : move.paints()) {
            putNextCell(paint.cell());
            bits.put(paint.colour(), COLOUR_WIDTH);
        }
    }

    private Move fullMove() {
        List<Move.Change> changes = new ArrayList<>();
        int toggled = Digits.NONE;
        for (int left = count(SMALL_WIDTH); left > 0; left--) {
            int cell = nextCell();
            int digit = bits.takeFlag() ? bits.take(width(size)) : board().digit(cell);
            toggled = bits.takeFlag() ? bits.take(size) * Digits.of(1) : toggled;
            changes.add(new Move.Change(cell, digit, board().notes(cell) ^ toggled));
        }
        List<Move.Paint> paints = new ArrayList<>();
        for (int left = count(0); left > 0; left--) {
            paints.add(new Move.Paint(nextCell(), bits.take(COLOUR_WIDTH)));
        }
        return new Move(changes, paints);
    }

    /** As the number of cells passed over since the last, going round the board. */
    private void putNextCell(int cell) {
        bits.putNumber(Math.floorMod(cell - lastCell - 1, size * size), 0);
        lastCell = cell;
    }

    private int nextCell() {
        lastCell = (lastCell + 1 + count(0)) % (size * size);
        return lastCell;
    }

    /** A number that is never large, which bounds the work of reading a made-up link. */
    private int count(int width) {
        int count = bits.takeNumber(width);
        MalformedException.unless(count >= 0 && count <= ProgressLink.MAX_LENGTH && !bits.ranOut());
        return count;
    }

    private static int width(int largest) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(largest);
    }
}
