package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Measure;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Term;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Lines have a known sum or product, and one part loses what the others cannot make up to it. */
final class LineTotal extends Pattern {
    /** What is used of the other parts. */
    enum Use {
        /** Each has one amount. */
        PLAIN,
        /** Two at most have several. */
        EXACT,
        LEAST,
        MOST,
        PARITY
    }

    /** Some lines, cut into parts. */
    record Band(List<Line> lines, Measure measure, int total, List<LinePart> parts) {}

    private static final int[] NOTHING = {0};

    final Band band;
    final LinePart own;
    final Use use;

    /** For the bounds of a product, the place of the prime whose factors are counted. */
    final int lane;

    /** Whether it speaks for what its own clue had lost already. It does where it leaves a short list of ways. */
    private boolean whole;

    private LineTotal(StartingBoard board, int[] scope, Band band, LinePart own, Use use, int lane) {
        super(board, scope);
        this.band = band;
        this.own = own;
        this.use = use;
        this.lane = lane;
        whole = use == Use.PLAIN;
    }

    static void find(StartingBoard board, Band band, boolean plainOnly, int[] candidates, Consumer<Pattern> found) {
        LinePart[] open = new LinePart[band.parts.size()];
        LinePart.Amounts[] amounts = new LinePart.Amounts[open.length];
        int count = 0;
        int left = band.total;
        for (LinePart part : band.parts) {
            open[count] = part;
            amounts[count] = part.measured(candidates);
            if (amounts[count].each.length == 1) {
                left -= amounts[count].each[0];
            } else {
                count++;
            }
        }
        if (count == 0 || plainOnly != (count == 1)) {
            return;
        }
        for (int i = 0; i < count && count <= Measure.MAX_OPEN_PARTS + 1; i++) {
            offer(board, band, open[i], plainOnly ? Use.PLAIN : Use.EXACT, 0, candidates, found);
        }
        for (int lane = 0; lane < band.measure.lanes() && !plainOnly; lane++) {
            int spare = band.measure.count(band.total, lane) - band.measure.count(band.total - left, lane);
            int excess = -spare;
            for (int i = 0; i < count; i++) {
                spare -= amounts[i].least[lane];
                excess += amounts[i].most[lane];
            }
            // Only a part that varies by more than the others leave room for can lose anything.
            for (int i = 0; i < count; i++) {
                int range = amounts[i].most[lane] - amounts[i].least[lane];
                if (range > spare) {
                    offer(board, band, open[i], Use.LEAST, lane, candidates, found);
                }
                if (range > excess) {
                    offer(board, band, open[i], Use.MOST, lane, candidates, found);
                }
            }
        }
        int mixed = 0;
        for (int i = 0; i < count && band.measure == Measure.SUM && !plainOnly; i++) {
            mixed |= hasOneParity(amounts[i].each) ? 0 : 1 << i;
        }
        if (Integer.bitCount(mixed) == 1) {
            offer(board, band, open[Integer.numberOfTrailingZeros(mixed)], Use.PARITY, 0, candidates, found);
        }
    }

    private static void offer(
            StartingBoard board,
            Band band,
            LinePart own,
            Use use,
            int lane,
            int[] candidates,
            Consumer<Pattern> found) {
        if (new LineTotal(board, own.inside, band, own, use, lane).refusesAny(candidates)) {
            int[] scope = {};
            for (LinePart part : band.parts) {
                scope = Cells.union(scope, part.table == null ? part.inside : part.table.cells);
            }
            found.accept(new LineTotal(board, scope, band, own, use, lane));
        }
    }

    @Override
    void strike(int[] candidates, int[] struck) {
        for (int i = 0; i < band.parts.size(); i++) {
            Fillings table = band.parts.get(i).table;
            if (table != null && !table.covers(candidates)) {
                return;
            }
        }
        IntPredicate allowed = allowed(candidates);
        if (allowed != null) {
            own.keep(candidates, allowed, whole, struck);
        }
    }

    /** Which amounts the others leave to its own part; null where they are too open for this use. */
    @Nullable
    IntPredicate allowed(int[] candidates) {
        int left = count(band.total);
        int[] first = NOTHING;
        int[] second = first;
        int open = 0;
        for (int i = 0; i < band.parts.size(); i++) {
            LinePart part = band.parts.get(i);
            int[] amounts = part == own ? null : part.amounts(candidates);
            if (amounts == null) {
                continue;
            }
            if (amounts.length == 0) {
                return amount -> false;
            }
            if (amounts.length == 1 || use == Use.LEAST || use == Use.MOST) {
                left -= bound(amounts);
            } else if (use == Use.PARITY && hasOneParity(amounts)) {
                left -= amounts[0];
            } else if (use == Use.EXACT && ++open <= Measure.MAX_OPEN_PARTS) {
                second = first;
                first = amounts;
            } else {
                return null;
            }
        }
        return test(left, first, second);
    }

    /** What this use counts of an amount. */
    int count(int amount) {
        return use == Use.LEAST || use == Use.MOST ? band.measure.count(amount, lane) : amount;
    }

    /** The most that a part can count for, where that is what is used, and otherwise the least. */
    int bound(int[] amounts) {
        int bound = count(amounts[0]);
        for (int amount : amounts) {
            bound = use == Use.MOST ? Math.max(bound, count(amount)) : Math.min(bound, count(amount));
        }
        return bound;
    }

    @Override
    int weight(int[] premises) {
        int weight =
                (use == Use.PLAIN ? 3 : 22) + 10 * band.lines.size() + (band.measure == Measure.SUM ? 0 : board.size);
        // Counting twos is slow work, and counting sevens is quick.
        weight += band.measure == Measure.PRODUCT && use != Use.PLAIN ? band.lines.size() * (12 - 3 * lane) : 0;
        for (LinePart part : band.parts) {
            if (part == own) {
                weight += part.table == null ? 0 : 4 + Math.min(16, 2 * part.table.wayCount(premises));
            } else if (!part.isPlaced()) {
                int amounts = part.amounts(premises).length;
                weight += part.isEvident()
                        ? 2
                        : amounts == 1 ? 6 : 6 + (use == Use.EXACT ? 3 * amounts : part.inside.length * 2);
            }
        }
        return weight;
    }

    @Override
    Step step(int[] premises) {
        List<Integer> clues = new ArrayList<>();
        for (LinePart part : band.parts) {
            if (part.table != null) {
                clues.add(part.table.group.number);
            }
        }
        return Step.about(band.measure.technique(), new Subject(own.inside[0], Digits.NONE, band.lines, clues));
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        return new TotalWriter(this, premises, needed).argument();
    }

    @Override
    Pattern told(int[] premises) {
        LineTotal told = new LineTotal(board, scope, band, own, use, lane);
        told.whole |= own.table != null
                && !new TotalWriter(this, premises, premises).ownWays().isEmpty();
        return told;
    }

    @Override
    int listed(int[] premises) {
        int listed = 0;
        for (LinePart part : band.parts) {
            listed += part != own && use == Use.EXACT ? part.amounts(premises).length : 0;
            if (part.table != null && !part.isEvident()) {
                IntPredicate allowed = part == own ? allowed(premises) : null;
                int[] fillings = allowed == null ? part.table.live(premises) : part.fillings(premises, allowed);
                listed += part.table.listed(fillings, CluePattern.FEW_WAYS);
            }
        }
        return listed;
    }

    /** Of a cage that sticks out, a sum that is about the cell outside says nothing of those inside. */
    @Override
    int explained(int[] premises, int[] needed, int target) {
        return needed[target] == Digits.NONE ? Digits.NONE : board.all;
    }

    @Override
    List<Term> sum(int[] premises, int[] needed) {
        return new TotalWriter(this, premises, needed).sum();
    }

    /** The parts whose amounts a player has to work out. */
    @Override
    List<Integer> cells(int[] premises) {
        List<Integer> cells = new ArrayList<>();
        for (LinePart part : band.parts) {
            if (!part.isEvident()) {
                cells.addAll(Cells.list(part.table == null ? part.inside : part.table.cells));
            }
        }
        return cells;
    }

    @Override
    int digitsShown(int[] premises, int cell) {
        for (LinePart part : band.parts) {
            int place = part.table == null ? -1 : Cells.indexOf(part.table.cells, cell);
            if (place >= 0 && part.table != null) {
                IntPredicate allowed = part == own ? allowed(premises) : null;
                int shown = allowed == null ? part.table.used(premises)[place] : Digits.NONE;
                for (int filling : allowed == null ? new int[0] : part.fillings(premises, allowed)) {
                    shown |= part.table.digit(filling, place);
                }
                return shown;
            }
        }
        return board.all;
    }

    private boolean refusesAny(int[] candidates) {
        IntPredicate allowed = allowed(candidates);
        for (int amount : own.amounts(candidates)) {
            if (allowed != null && !allowed.test(amount)) {
                return true;
            }
        }
        return false;
    }

    private IntPredicate test(int left, int[] first, int[] second) {
        return switch (use) {
            case LEAST -> amount -> count(amount) <= left;
            case MOST -> amount -> count(amount) >= left;
            case PARITY -> amount -> ((left - amount) & 1) == 0;
            case PLAIN, EXACT ->
                amount -> {
                    for (int given : first) {
                        if (Arrays.binarySearch(second, left - amount - given) >= 0) {
                            return true;
                        }
                    }
                    return false;
                };
        };
    }

    private static boolean hasOneParity(int[] amounts) {
        for (int amount : amounts) {
            if (((amount ^ amounts[0]) & 1) != 0) {
                return false;
            }
        }
        return true;
    }
}
