package brassatlas.solver;

import brassatlas.proof.Candidates;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Seal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tabulates each kind of clue once. Clues of one test whose cells share lines in the same way share a table. */
final class Tables {
    /** Eight megabytes. Past it, everything is forgotten and tabulated again as needed. */
    private static final int MAX_WORDS = 2_000_000;

    /** What an entry costs beside its table, in words. */
    private static final int ENTRY_WORDS = 32;

    /** The pairs of this many cells fit the bits of an int. */
    private static final int MAX_SHAPE_CELLS = 8;

    /** Cells are listed only for a clue too large for a shape. */
    private record Kind(int test, int target, int shape, List<Integer> cells) {}

    private final Map<Kind, Table> known = new HashMap<>();
    private int wordsHeld;

    /** Of the last solve. A generator's next rough puzzle keeps nearly all its clues, in the same order. */
    private ClueShape[] recent = {};

    @SuppressWarnings("ReferenceEquality") // Comparing records would cost as much as it saves.
    ClueShape[] shapesOf(List<? extends Clue> clues, int size) {
        ClueShape[] shapes = new ClueShape[clues.size()];
        int from = 0;
        for (int number = 0; number < shapes.length; number++) {
            Clue clue = clues.get(number);
            int at = from;
            while (at < recent.length && (recent[at].clue != clue || recent[at].size != size)) {
                at++;
            }
            shapes[number] = at < recent.length ? recent[at] : new ClueShape(clue, size, this);
            from = at < recent.length ? at + 1 : from;
        }
        recent = shapes;
        return shapes;
    }

    Table of(Clue clue, int[] cells, int size) {
        Kind kind = kindOf(clue, cells, size);
        Table table = known.get(kind);
        if (table == null) {
            table = Table.of(clue, size, Candidates.of(Grid.empty(size)));
            if (wordsHeld > MAX_WORDS) {
                known.clear();
                wordsHeld = 0;
            }
            known.put(kind, table);
            wordsHeld += table.words().length + ENTRY_WORDS;
        }
        return table;
    }

    @SuppressWarnings("EnumOrdinal") // The number never leaves this cache.
    private static Kind kindOf(Clue clue, int[] cells, int size) {
        int test = clue.values().ordinal() << 17
                | cells.length << 9
                | size << 5
                | clue.operation().ordinal() << 1
                | (clue instanceof Seal ? 1 : 0);
        if (cells.length > MAX_SHAPE_CELLS) {
            return new Kind(test, clue.target(), 0, clue.cells());
        }
        int shape = 0;
        for (int i = 1; i < cells.length; i++) {
            for (int j = 0; j < i; j++) {
                shape = shape << 1 | (Line.shared(size, cells[i], cells[j]) ? 1 : 0);
            }
        }
        return new Kind(test, clue.target(), shape, List.of());
    }
}
