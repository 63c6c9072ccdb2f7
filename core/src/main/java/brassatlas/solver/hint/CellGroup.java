package brassatlas.solver.hint;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Seal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cells that are filled together: a cage, a seal, or one diagonal of a seal. It keeps its table from hint to hint. */
final class CellGroup {
    /** How many digits an enumeration may try at first. Nearly every clue needs far fewer. */
    static final int FEW_TRIES = 40_000;

    final Clue clue;
    final int number;
    final int[] cells;

    /** The rows and then the columns that it lies in, as bits. */
    final int lines;

    private final int size;
    private final HintWork work;
    private final Map<CellGroup, int[]> unions = new HashMap<>();
    private @Nullable Fillings table;

    /** The candidates' product, in bits, and the tries with which an enumeration last failed. */
    private int failedSpan;

    private int failedTries;

    CellGroup(Clue clue, int number, List<Integer> cells, int size, HintWork work) {
        this.clue = clue;
        this.number = number;
        this.cells = Cells.of(cells);
        this.size = size;
        this.work = work;
        int bits = 0;
        for (int cell : cells) {
            bits |= 1 << (cell / size) | 1 << (size + cell % size);
        }
        lines = bits;
    }

    /** Its cells and then another clue's. The array is shared. */
    int[] cellsWith(CellGroup other) {
        return unions.computeIfAbsent(other, none -> Cells.union(cells, other.cells));
    }

    boolean isDiagonal() {
        return cells.length < clue.cells().size();
    }

    /** Whether it is a cage or a diagonal, whose ways can be written as sums. */
    boolean isOneSum() {
        return clue instanceof Cage || isDiagonal();
    }

    /**
     * A table that covers these candidates, or null where listing takes more tries. The table is as wide as can be
     * afforded, since an explanation is the simpler the fewer candidates it has to rule out first.
     */
    @Nullable
    Fillings fillings(StartingBoard board, int[] candidates, int tries) {
        if (table != null
                && table.covers(candidates)
                && (table.covers(board.placed) || !isWorthTrying(board.placed, FEW_TRIES))) {
            return table;
        }
        for (int[] domain : List.of(board.placed, board.known, candidates)) {
            Fillings listed = list(domain, domain == candidates ? tries : FEW_TRIES);
            if (listed != null && listed.covers(candidates)) {
                listed.restart(board.known);
                table = listed;
                return listed;
            }
        }
        return table != null && table.covers(candidates) ? table : null;
    }

    /** Forgets a table that depends on how an earlier search went, so that a hint depends on its request alone. */
    void restart(StartingBoard board) {
        failedTries = 0;
        if (table != null && table.isOver(board.placed)) {
            table.restart(board.known);
        } else {
            table = null;
        }
    }

    void rebase(int[] candidates) {
        if (table != null) {
            table.rebase(candidates);
        }
    }

    private boolean isWorthTrying(int[] domain, int tries) {
        int span = span(domain);
        // A sum or a product cuts off most branches, but not more than this.
        int hopeless = Digits.highest(tries) + cells.length + 1;
        return span <= hopeless && (tries > failedTries || span < failedSpan - 1);
    }

    private int span(int[] domain) {
        double product = 1;
        for (int cell : cells) {
            product *= Digits.count(domain[cell]);
        }
        int bits = 0;
        for (; product > 1; product /= 2) {
            bits++;
        }
        return bits;
    }

    private @Nullable Fillings list(int[] domain, int tries) {
        if (!isWorthTrying(domain, tries)) {
            return null;
        }
        Fillings listed = new Fillings(this, domain, work);
        if (isDiagonal()) {
            Seal seal = (Seal) clue;
            for (int digit : Digits.list(domain[cells[0]])) {
                for (int other : Digits.list(domain[cells[1]] & seal.partners(Digits.of(digit), size))) {
                    listed.add(new int[] {digit, other});
                }
            }
        } else if (!Combinations.forEach(clue, size, domain, tries, listed::add)) {
            work.spend(tries * cells.length);
            failedSpan = span(domain);
            failedTries = tries;
            return null;
        }
        return listed;
    }
}
