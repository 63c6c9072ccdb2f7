package brassatlas.hint;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Every way to give a piece's cells a digit each, within some candidates. A filling is named by its offset. */
final class Fillings {
    /** Nobody reads a longer list of ways. */
    static final int MAX_WAYS = 6;

    final Piece piece;
    final int[] cells;

    private final int[] domain;
    private final Work work;

    /** Each filling's digits in turn, as digit sets. */
    private int[] digits = new int[64];

    private int length;

    /** The answers for the start of the hint and for the last question, from which most others are narrowed. */
    private @Nullable Narrowed start;

    private @Nullable Narrowed last;
    private int @Nullable [] startCandidates;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Narrowed(int[] sets, int[] live, int[] used) {}

    Fillings(Piece piece, int[] candidates, Work work) {
        this.piece = piece;
        this.work = work;
        cells = piece.cells;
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
        start = null;
        last = null;
        startCandidates = known;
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

    int[] where(int[] fillings, IntPredicate test) {
        int[] passed = new int[fillings.length];
        int count = 0;
        for (int filling : fillings) {
            if (test.test(filling)) {
                passed[count++] = filling;
            }
        }
        work.spend(2 * fillings.length * cells.length);
        return Arrays.copyOf(passed, count);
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

    int wayCount(int[] candidates) {
        return ways(live(candidates), MAX_WAYS).length;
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

    private Narrowed narrowed(int[] candidates) {
        Narrowed from = last;
        if (from != null && isWithin(candidates, from.sets)) {
            boolean same = true;
            for (int place = 0; place < cells.length; place++) {
                same &= candidates[cells[place]] == from.sets[place];
            }
            if (same) {
                return from;
            }
        } else {
            if (start == null && startCandidates != null) {
                start = narrow(null, startCandidates);
            }
            from = start != null && isWithin(candidates, start.sets) ? start : null;
        }
        last = narrow(from, candidates);
        return last;
    }

    private Narrowed narrow(@Nullable Narrowed from, int[] candidates) {
        int width = cells.length;
        int[] sets = setsOf(candidates);
        int[] live = new int[from == null ? length / width : from.live.length];
        int[] used = new int[width];
        int count = 0;
        for (int i = 0; i < live.length; i++) {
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
        work.spend(20 + live.length + count * width);
        return new Narrowed(sets, count == live.length ? live : Arrays.copyOf(live, count), used);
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
