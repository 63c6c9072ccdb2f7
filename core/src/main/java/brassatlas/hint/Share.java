package brassatlas.hint;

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
final class Share {
    /** A clue with more fillings than this counts cell by cell. */
    private static final int MAX_FILLINGS = 256;

    /** Further from zero than any count, yet safe to add up. */
    private static final int BEYOND_ANY = 1 << 20;

    /** Null for one cell. */
    final @Nullable Fillings table;

    final int[] inside;

    private final Ground ground;
    private final Measure measure;
    private final int[] places;

    /** What its clue could use when the lines were cut. */
    private final int @Nullable [] used;

    /** The last answer, and the fillings or the digit set that it was for. */
    private int[] amounts = {};

    private int @Nullable [] amountsFor;
    private int amountsForDigits = -1;

    private Share(Ground ground, Measure measure, @Nullable Fillings table, int[] inside, int[] candidates) {
        used = table == null ? null : table.used(candidates);
        this.ground = ground;
        this.measure = measure;
        this.table = table;
        this.inside = inside;
        places = new int[inside.length];
        for (int i = 0; i < places.length && table != null; i++) {
            places[i] = Cells.indexOf(table.cells, inside[i]);
        }
    }

    /** Cuts lines into cages, then the seals that lie wholly inside and overlap nothing, then lone cells. A clue with too few empty cells inside counts cell by cell. */
    static List<Share> cut(
            Ground ground, Measure measure, int[] lineCells, List<Fillings> clues, int[] candidates, int fewestOpen) {
        boolean[] free = new boolean[candidates.length];
        for (int cell : lineCells) {
            free[cell] = true;
        }
        List<Share> shares = new ArrayList<>();
        for (Fillings table : clues) {
            int[] inside = Cells.of(Cells.where(table.cells, cell -> free[cell]));
            boolean fits = table.piece.clue instanceof Cage || inside.length == table.cells.length;
            if (fits
                    && Cells.where(inside, cell -> !ground.isPlaced(cell)).size() >= fewestOpen
                    && table.live(candidates).length <= MAX_FILLINGS) {
                shares.add(new Share(ground, measure, table, inside, candidates));
                for (int cell : inside) {
                    free[cell] = false;
                }
            }
        }
        for (int cell : lineCells) {
            if (free[cell]) {
                shares.add(new Share(ground, measure, null, new int[] {cell}, candidates));
            }
        }
        return shares;
    }

    /** Each different amount, in rising order. Its table must cover the candidates. */
    int[] amounts(int[] candidates) {
        int[] live = table == null ? null : table.live(candidates);
        if (live == null ? candidates[inside[0]] != amountsForDigits : live != amountsFor) {
            amountsFor = live;
            amountsForDigits = candidates[inside[0]];
            int[] each = new int[live == null ? Digits.count(amountsForDigits) : live.length];
            int count = 0;
            for (int i = 0, rest = amountsForDigits; i < each.length; i++, rest &= rest - 1) {
                int amount = live == null ? amountOfDigit(Digits.lowest(rest)) : amountOf(live[i]);
                int at = 0;
                while (at < count && each[at] < amount) {
                    at++;
                }
                if (at == count || each[at] != amount) {
                    System.arraycopy(each, at, each, at + 1, count++ - at);
                    each[at] = amount;
                }
            }
            amounts = Arrays.copyOf(each, count);
        }
        return amounts;
    }

    /** The least that it can give in one lane of the measure. */
    int least(int[] candidates, int lane) {
        int least = BEYOND_ANY;
        for (int amount : amounts(candidates)) {
            least = Math.min(least, measure.count(amount, lane));
        }
        return least;
    }

    int most(int[] candidates, int lane) {
        int most = -BEYOND_ANY;
        for (int amount : amounts(candidates)) {
            most = Math.max(most, measure.count(amount, lane));
        }
        return most;
    }

    int[] fillings(int[] candidates, IntPredicate allowed) {
        Fillings own = Objects.requireNonNull(table);
        return own.where(own.live(candidates), filling -> allowed.test(amountOf(filling)));
    }

    /** Strikes what gives no amount that is allowed. Only a plain total speaks for what its clue had lost already. */
    void keep(int[] candidates, IntPredicate allowed, boolean plain, int[] struck) {
        if (table != null) {
            table.strikeUnused(fillings(candidates, allowed), plain ? null : used, struck);
            return;
        }
        for (int digit = 1; digit <= ground.size; digit++) {
            struck[inside[0]] |= allowed.test(amountOfDigit(digit)) ? Digits.NONE : Digits.of(digit);
        }
    }

    boolean isPlaced() {
        return table == null && ground.isPlaced(inside[0]);
    }

    /** Whether its clue's target counts what the lines' total does. */
    boolean countsAlike() {
        return table != null
                && table.piece.clue.operation() == (measure == Measure.SUM ? Operation.ADD : Operation.MULTIPLY);
    }

    /** Its clue's empty cells beyond the lines. */
    List<Integer> outside() {
        return table == null
                ? List.of()
                : Cells.where(table.cells, cell -> !ground.isPlaced(cell) && Cells.indexOf(inside, cell) < 0);
    }

    /** Whether its amount can be read off the board. */
    boolean isEvident() {
        return isPlaced() || (countsAlike() && outside().isEmpty());
    }

    private int amountOf(int filling) {
        int amount = 0;
        for (int place : places) {
            amount += amountOfDigit(Digits.lowest(Objects.requireNonNull(table).digit(filling, place)));
        }
        return amount;
    }

    private int amountOfDigit(int digit) {
        return measure.amount(ground.value(digit));
    }
}
