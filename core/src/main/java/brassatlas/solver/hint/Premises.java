package brassatlas.solver.hint;

import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Knows which link removed each candidate in a search, and finds the cheapest of them that a pattern rests on. */
final class Premises {
    /** Room for each digit of a cell, in arrays that are indexed by candidate. */
    static final int DIGITS = 16;

    private final HintWork work;
    private final @Nullable Link[] removedBy;

    /** For each cell, the candidates that links have removed. */
    private final int[] removed;

    private final int[] struck;

    /** The candidates with some put back. It is used again for every link, since a search makes thousands. */
    private final int[] loose;

    Premises(StartingBoard board, HintWork work) {
        this(work, new Link[board.known.length * DIGITS], new int[board.known.length]);
    }

    private Premises(HintWork work, @Nullable Link[] removedBy, int[] removed) {
        this.work = work;
        this.removedBy = removedBy;
        this.removed = removed;
        struck = new int[removed.length];
        loose = new int[removed.length];
    }

    /** A copy in which a cell's digit is supposed, and so rests on nothing. */
    Premises without(int cell) {
        Premises copy = new Premises(work, removedBy.clone(), removed.clone());
        copy.removed[cell] = Digits.NONE;
        return copy;
    }

    void record(Link link, int cell, int digits) {
        removed[cell] |= digits;
        for (int rest = digits; rest != Digits.NONE; rest &= rest - 1) {
            removedBy[cell * DIGITS + Digits.lowest(rest)] = link;
        }
    }

    /** The links that have narrowed these cells, from the dearest. */
    List<Link> linksAt(int[] cells) {
        List<Link> links = new ArrayList<>();
        for (int cell : cells) {
            for (int rest = removed[cell]; rest != Digits.NONE; rest &= rest - 1) {
                Link link = Objects.requireNonNull(removedBy[cell * DIGITS + Digits.lowest(rest)]);
                if (!links.contains(link)) {
                    links.add(link);
                }
            }
        }
        links.sort((a, b) -> b.cost - a.cost);
        return links;
    }

    /** The cheapest link by which the pattern leaves the cell at this place of its scope so many candidates. */
    Link leaving(Pattern pattern, int[] candidates, int place, int left) {
        int cell = pattern.scope[place];
        System.arraycopy(candidates, 0, loose, 0, loose.length);
        List<Link> needed = putBack(pattern, loose, () -> Digits.count(loose[cell] & ~struck[cell]) <= left);
        int[] taken = new int[pattern.scope.length];
        taken[place] = struck[cell];
        return new Link(pattern, taken, needed, pattern.weight(loose), false);
    }

    /** Links that between them remove the wanted digits, given for each place of the scope, each as cheaply as can be. */
    List<Link> removing(Pattern pattern, int[] candidates, int[] wanted, boolean noted) {
        if (!Cells.any(wanted)) {
            return List.of();
        }
        List<Link> links = new ArrayList<>();
        int[] scope = pattern.scope;
        while (Cells.any(wanted)) {
            System.arraycopy(candidates, 0, loose, 0, loose.length);
            List<Link> needed = putBack(pattern, loose, () -> {
                int any = Digits.NONE;
                for (int i = 0; i < scope.length; i++) {
                    any |= struck[scope[i]] & wanted[i];
                }
                return any != Digits.NONE;
            });
            int[] taken = new int[scope.length];
            for (int i = 0; i < scope.length; i++) {
                taken[i] = struck[scope[i]] & wanted[i];
                wanted[i] &= ~taken[i];
            }
            links.add(new Link(pattern, taken, needed, pattern.weight(loose), noted));
        }
        return links;
    }

    /**
     * Puts back each link's candidates for as long as what the pattern strikes is enough, and gives the links that
     * cannot be spared. It leaves in {@link #struck} what the pattern strikes in the end.
     */
    private List<Link> putBack(Pattern pattern, int[] candidates, BooleanSupplier isEnough) {
        List<Link> needed = new ArrayList<>();
        for (Link link : linksAt(pattern.scope)) {
            if (link.noted || !work.allowsCare()) {
                needed.add(link);
                continue;
            }
            toggle(link, pattern.scope, candidates);
            pattern.strikesAny(candidates, struck);
            work.spend(30 + 12 * pattern.scope.length);
            if (!isEnough.getAsBoolean()) {
                toggle(link, pattern.scope, candidates);
                needed.add(link);
            }
        }
        pattern.strikesAny(candidates, struck);
        return needed;
    }

    private void toggle(Link link, int[] cells, int[] candidates) {
        for (int cell : cells) {
            for (int rest = removed[cell]; rest != Digits.NONE; rest &= rest - 1) {
                candidates[cell] ^= removedBy[cell * DIGITS + Digits.lowest(rest)] == link ? rest & -rest : Digits.NONE;
            }
        }
    }
}
