package brassatlas.solver.hint;

import brassatlas.proof.Measure;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A clue's cells within some lines, or one cell, with the amounts that it can give to those lines' total. */
final class LinePart {
    /** A clue with more fillings than this counts cell by cell. */
    private static final int MAX_FILLINGS = 256;

    /** Further from zero than any count, yet safe to add up. */
    private static final int BEYOND_ANY = 1 << 20;

    /** Null for one cell. */
    final @Nullable Fillings table;

    final int[] inside;

    private final StartingBoard board;
    private final Measure measure;
    /** Its places in its clue, as bits. */
    private final int places;

    /** What its clue could use when the lines were cut. */
    private final int @Nullable [] used;

    /** The amounts that some places give in one measure, with the bounds of each lane. */
    static final class Amounts {
        final int[] each;
        final int[] least;
        final int[] most;
        private final int places;
        private final Measure measure;
        private final @Nullable Amounts next;

        private Amounts(int[] each, int places, Measure measure, @Nullable Amounts next) {
            this.each = each;
            this.places = places;
            this.measure = measure;
            this.next = next;
            least = new int[measure.lanes()];
            most = new int[least.length];
            for (int lane = 0; lane < least.length; lane++) {
                least[lane] = BEYOND_ANY;
                most[lane] = -BEYOND_ANY;
                for (int amount : each) {
                    least[lane] = Math.min(least[lane], measure.count(amount, lane));
                    most[lane] = Math.max(most[lane], measure.count(amount, lane));
                }
            }
        }
    }

    private LinePart(StartingBoard board, Measure measure, @Nullable Fillings table, int[] inside, int[] candidates) {
        used = table == null ? null : table.used(candidates);
        this.board = board;
        this.measure = measure;
        this.table = table;
        this.inside = inside;
        int found = 0;
        for (int i = 0; i < inside.length && table != null; i++) {
            found |= 1 << Cells.indexOf(table.cells, inside[i]);
        }
        places = found;
    }

    /** Cuts lines into cages, then the seals that lie wholly inside and overlap nothing, then lone cells. A clue with too few empty cells inside counts cell by cell. */
    static List<LinePart> cut(
            StartingBoard board,
            Measure measure,
            int[] lineCells,
            List<Fillings> clues,
            int[] candidates,
            int fewestOpen) {
        boolean[] free = new boolean[candidates.length];
        for (int cell : lineCells) {
            free[cell] = true;
        }
        List<LinePart> parts = new ArrayList<>(lineCells.length);
        int[] inside = new int[lineCells.length];
        for (Fillings table : clues) {
            int count = 0;
            int open = 0;
            for (int cell : table.cells) {
                if (free[cell]) {
                    inside[count++] = cell;
                    open += board.isPlaced(cell) ? 0 : 1;
                }
            }
            boolean fits = table.cells.length < Integer.SIZE
                    && (table.group.clue instanceof Cage || count == table.cells.length);
            if (fits && open >= fewestOpen && table.live(candidates).length <= MAX_FILLINGS) {
                parts.add(new LinePart(
                        board,
                        measure,
                        table,
                        count == table.cells.length ? table.cells : Arrays.copyOf(inside, count),
                        candidates));
                for (int i = 0; i < count; i++) {
                    free[inside[i]] = false;
                }
            }
        }
        for (int cell : lineCells) {
            if (free[cell]) {
                int slot = measure == Measure.SUM ? cell : candidates.length + cell;
                LinePart lone = board.loneParts[slot];
                if (lone == null) {
                    lone = new LinePart(board, measure, null, new int[] {cell}, candidates);
                    board.loneParts[slot] = lone;
                }
                parts.add(lone);
            }
        }
        return parts;
    }

    /** Each different amount, in rising order. Its table must cover the candidates. */
    int[] amounts(int[] candidates) {
        return measured(candidates).each;
    }

    Amounts measured(int[] candidates) {
        if (table == null) {
            int digits = candidates[inside[0]];
            Amounts ofCell = board.cellAmounts(measure)[digits / 2];
            if (ofCell == null) {
                int[] each = new int[Digits.count(digits)];
                for (int i = 0, rest = digits; i < each.length; i++, rest &= rest - 1) {
                    each[i] = amountOfDigit(Digits.lowest(rest));
                }
                ofCell = new Amounts(distinct(each), 0, measure, null);
                board.cellAmounts(measure)[digits / 2] = ofCell;
            }
            return ofCell;
        }
        Fillings.Narrowed narrowed = table.narrowed(candidates);
        for (Amounts known = narrowed.amounts; known != null; known = known.next) {
            if (known.places == places && known.measure == measure) {
                return known;
            }
        }
        int[] each = new int[narrowed.live.length];
        for (int i = 0; i < each.length; i++) {
            each[i] = amountOf(narrowed.live[i]);
        }
        narrowed.amounts = new Amounts(distinct(each), places, measure, narrowed.amounts);
        return narrowed.amounts;
    }

    int[] fillings(int[] candidates, IntPredicate allowed) {
        Fillings own = Objects.requireNonNull(table);
        return own.where(own.live(candidates), filling -> allowed.test(amountOf(filling)));
    }

    /** Strikes what gives no amount that is allowed. Only a {@code whole} total speaks for what its clue had lost already. */
    void keep(int[] candidates, IntPredicate allowed, boolean whole, int[] struck) {
        if (table != null) {
            table.strikeUnused(fillings(candidates, allowed), whole ? null : used, struck);
            return;
        }
        for (int digit = 1; digit <= board.size; digit++) {
            struck[inside[0]] |= allowed.test(amountOfDigit(digit)) ? Digits.NONE : Digits.of(digit);
        }
    }

    boolean isPlaced() {
        return table == null && board.isPlaced(inside[0]);
    }

    /** Whether its clue's target counts what the lines' total does. */
    boolean countsAlike() {
        return table != null
                && table.group.clue.operation() == (measure == Measure.SUM ? Operation.ADD : Operation.MULTIPLY);
    }

    /** Its clue's empty cells beyond the lines. */
    List<Integer> outside() {
        return table == null
                ? List.of()
                : Cells.where(table.cells, cell -> !board.isPlaced(cell) && Cells.indexOf(inside, cell) < 0);
    }

    /** Whether its amount can be read off the board. */
    boolean isEvident() {
        return isPlaced() || (countsAlike() && outside().isEmpty());
    }

    /** Sorts in place. There are few different amounts, so each is put straight into its place among them. */
    private static int[] distinct(int[] amounts) {
        int count = 0;
        for (int amount : amounts) {
            int at = count;
            while (at > 0 && amounts[at - 1] > amount) {
                at--;
            }
            if (at == 0 || amounts[at - 1] != amount) {
                for (int i = count++; i > at; i--) {
                    amounts[i] = amounts[i - 1];
                }
                amounts[at] = amount;
            }
        }
        return count == amounts.length ? amounts : Arrays.copyOf(amounts, count);
    }

    private int amountOf(int filling) {
        int amount = 0;
        for (int rest = places; rest != 0 && table != null; rest &= rest - 1) {
            amount += amountOfDigit(Digits.lowest(table.digit(filling, Integer.numberOfTrailingZeros(rest))));
        }
        return amount;
    }

    private int amountOfDigit(int digit) {
        return measure.amount(board.value(digit));
    }
}
