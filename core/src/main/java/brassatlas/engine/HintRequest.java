package brassatlas.engine;

import brassatlas.proof.HintReply;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Asks for the next deduction on a board.
 *
 * @param digits the givens and the player's entries
 * @param notes a digit set for each cell; they decide what a hint shows, and never what it concludes from
 * @param proved what earlier hints proved, which is checked again and then not told again
 */
public record HintRequest(Puzzle puzzle, Grid digits, List<Integer> notes, List<String> proved)
        implements Request<HintReply> {
    public static final String NAME = "hint";

    public HintRequest {
        notes = List.copyOf(notes);
        if (digits.size() != puzzle.size() || notes.size() != puzzle.cellCount()) {
            throw new IllegalArgumentException("The board does not fit the puzzle");
        }
    }

    public HintRequest(Puzzle puzzle, Grid digits, List<Integer> notes) {
        this(puzzle, digits, notes, List.of());
    }

    /** Takes each cell's notes from a function, such as a board's {@code visibleNotes}. */
    public static HintRequest of(Puzzle puzzle, Grid digits, IntUnaryOperator notesAt) {
        List<Integer> notes = new ArrayList<>();
        for (int cell = 0; cell < puzzle.cellCount(); cell++) {
            notes.add(notesAt.applyAsInt(cell));
        }
        return new HintRequest(puzzle, digits, notes);
    }

    /** Reads the fields that follow the name. */
    public static HintRequest read(MessageReader in) {
        return new HintRequest(in.puzzle(), in.grid(), in.numbers(), in.list(in::text));
    }

    @Override
    public String encode() {
        MessageWriter out =
                MessageWriter.request(NAME).puzzle(puzzle).grid(digits).numbers(notes);
        return out.list(proved, out::text).toString();
    }

    @Override
    public HintReply decodeReply(String reply) {
        return HintCodec.read(new MessageReader(reply));
    }
}
