package brassatlas.solver.hint;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Every way to give a group's cells a digit each, within some candidates. A filling is named by its offset. */
final class Fillings {
    /** Nobody reads a longer list of ways. */
    static final int MAX_WAYS = 6;

    private static final int RECENT = 32;

    /** Longer answers are not kept. */
    private static final int MAX_KEPT = 4_000;

    final CellGroup group;
    final int[] cells;

    private final int[] domain;
    private final HintWork work;

    /** Each filling's digits in turn, as digit sets. */
    private int[] digits = new int[64];

    private int length;

    /** Answers to recent questions, by a hash of the candidates. A search asks the same ones again and again. */
    private final @Nullable Narrowed[] recent = new Narrowed[RECENT];

    /** Other answers are narrowed from the last, or from that for the candidates that the search keeps returning to. */
    private @Nullable Narrowed last;

    private @Nullable Narrowed base;
    private int @Nullable [] baseCandidates;

    /** The fillings within some candidates. */
    static final class Narrowed {
        final int[] sets;
        final int[] live;
        final int[] used;

        /** Up to one more than {@link #MAX_WAYS}; negative until it is asked for. */
        int wayCount = -1;

        /** What a {@link LinePart} has worked out of them, as a linked list. */
        LinePart.@Nullable Amounts amounts;

        Narrowed(int[] sets, int[] live, int[] used) {
            this.sets = sets;
            this.live = live;
            this.used = used;
        }
    }

    Fillings(CellGroup group, int[] candidates, HintWork work) {
        this.group = group;
        this.work = work;
        cells = group.cells;
        domain = setsOf(candidates);
    }

    void add(int[] filling) {
        if (length + cells.length > digits.length) {
            digits = Arrays.copyOf(digits, 2 * (length + cells.length));
        }
        for (int digit : filling) {
            digits[length++] = Digits.of(digit);
        }
    }

    void restart(int[] known) {
        Arrays.fill(recent, null);
        last = null;
        rebase(known);
    }

    /** Most questions from now on will be about these candidates, or fewer. */
    void rebase(int[] candidates) {
        base = null;
        baseCandidates = candidates;
    }

    boolean covers(int[] candidates) {
        return isWithin(candidates, domain);
    }

    boolean isOver(int[] candidates) {
        return Arrays.equals(domain, setsOf(candidates));
    }

    /** The digit that a filling gives the cell at this place, as a digit set. */
    int digit(int filling, int place) {
        return digits[filling + place];
    }

    /** The fillings within candidates that the table covers. The same question gets the same array. */
    int[] live(int[] candidates) {
        return narrowed(candidates).live;
    }

    /** For each place, the digits that any live filling gives it. */
    int[] used(int[] candidates) {
        return narrowed(candidates).used;
    }

    /** Strikes the digits that none of these fillings uses, of those that are given for each place, or of all. */
    void strikeUnused(int[] fillings, int @Nullable [] among, int[] struck) {
        for (int place = 0; place < cells.length; place++) {
            int unused = among == null ? ~Digits.NONE : among[place];
            for (int filling : fillings) {
                unused &= ~digits[filling + place];
            }
            struck[cells[place]] |= unused;
        }
        work.spend(fillings.length * cells.length);
    }

    /** The digits that a filling puts in a line. */
    int digitsIn(int filling, Line line, int size) {
        int inLine = Digits.NONE;
        for (int place = 0; place < cells.length; place++) {
            inLine |= line.contains(size, cells[place]) ? digits[filling + place] : Digits.NONE;
        }
        return inLine;
    }

    /** The test may not narrow or filter a table itself. */
    int[] where(int[] fillings, IntPredicate test) {
        int[] passed = work.scratch(fillings.length);
        int count = 0;
        for (int filling : fillings) {
            if (test.test(filling)) {
                passed[count++] = filling;
            }
        }
        work.spend(2 * fillings.length * cells.length);
        return count == fillings.length ? fillings : Arrays.copyOf(passed, count);
    }

    /** One filling for each different set of digits among these, up to one more than {@code limit}. */
    int[] ways(int[] fillings, int limit) {
        int[] found = new int[limit + 1];
        int[] keys = new int[limit + 1];
        int count = 0;
        int at = 0;
        for (; at < fillings.length && count <= limit; at++) {
            int key = keyOf(fillings[at]);
            int seen = 0;
            while (seen < count && keys[seen] != key) {
                seen++;
            }
            if (seen == count) {
                keys[count] = key;
                found[count++] = fillings[at];
            }
        }
        work.spend(at * cells.length);
        return Arrays.copyOf(found, count);
    }

    /** How many ways a step would list of these, up to one more than {@code limit}. A whole seal's are never listed. */
    int listed(int[] fillings, int limit) {
        return group.isOneSum() ? ways(fillings, limit).length : 0;
    }

    int wayCount(int[] candidates) {
        Narrowed narrowed = narrowed(candidates);
        if (narrowed.wayCount < 0) {
            narrowed.wayCount = ways(narrowed.live, MAX_WAYS).length;
        }
        return narrowed.wayCount;
    }

    /** A hash of a filling's digits that ignores their order. */
    int keyOf(int filling) {
        int key = 0;
        for (int place = 0; place < cells.length; place++) {
            int mixed = digits[filling + place] * 0x9e3779b1 + 0x7f4a7c15;
            mixed = (mixed ^ mixed >>> 15) * 0x85ebca6b;
            key += mixed ^ mixed >>> 13;
        }
        return key;
    }

    Narrowed narrowed(int[] candidates) {
        int hash = 0;
        for (int cell : cells) {
            hash = (hash + candidates[cell]) * 0x9e3779b1;
        }
        int slot = (hash >>> 16) % RECENT;
        Narrowed found = isFor(last, candidates) ? last : recent[slot];
        if (found == null || !isFor(found, candidates)) {
            if (base == null && baseCandidates != null) {
                base = narrow(null, baseCandidates);
            }
            Narrowed from = base != null && isWithin(candidates, base.sets) ? base : null;
            boolean lastIsNearer = last != null
                    && isWithin(candidates, last.sets)
                    && (from == null || last.live.length < from.live.length);
            found = narrow(lastIsNearer ? last : from, candidates);
            recent[slot] = found.live.length <= MAX_KEPT ? found : null;
        }
        last = found;
        return found;
    }

    private boolean isFor(@Nullable Narrowed answer, int[] candidates) {
        for (int place = 0; answer != null && place < cells.length; place++) {
            if (candidates[cells[place]] != answer.sets[place]) {
                return false;
            }
        }
        return answer != null;
    }

    private Narrowed narrow(@Nullable Narrowed from, int[] candidates) {
        int width = cells.length;
        int[] sets = setsOf(candidates);
        int tried = from == null ? length / width : from.live.length;
        int[] live = work.scratch(tried);
        int[] used = new int[width];
        int count = 0;
        for (int i = 0; i < tried; i++) {
            int filling = from == null ? i * width : from.live[i];
            int place = 0;
            while (place < width && (digits[filling + place] & sets[place]) != Digits.NONE) {
                place++;
            }
            if (place == width) {
                live[count++] = filling;
                for (place = 0; place < width; place++) {
                    used[place] |= digits[filling + place];
                }
            }
        }
        work.spend(20 + tried + count * width);
        return new Narrowed(sets, from != null && count == tried ? from.live : Arrays.copyOf(live, count), used);
    }

    private boolean isWithin(int[] candidates, int[] sets) {
        for (int place = 0; place < cells.length; place++) {
            if ((candidates[cells[place]] & ~sets[place]) != Digits.NONE) {
                return false;
            }
        }
        return true;
    }

    private int[] setsOf(int[] candidates) {
        int[] sets = new int[cells.length];
        for (int place = 0; place < sets.length; place++) {
            sets[place] = candidates[cells[place]];
        }
        return sets;
    }
}
