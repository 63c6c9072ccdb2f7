package brassatlas.game;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Seal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What one clue allows, beside the digits that stand in its cells and their lines. It never looks at notes, at another
 * clue or at the answer. A combination is here as a player writes it down: its digits in rising order, and for a seal
 * one diagonal at a time.
 */
public final class Fits {
    /** Enough for any cage of six cells, and short enough not to hold up the page. */
    private static final int BUDGET = 600_000;

    private final int size;
    private final int[] candidates;

    private Fits(Grid digits, boolean byLines) {
        size = digits.size();
        candidates = new int[digits.cellCount()];
        for (int cell = 0; cell < candidates.length; cell++) {
            int seen = byLines ? Clashes.digitsSeenFrom(digits, cell) : Digits.NONE;
            candidates[cell] = digits.digit(cell) == 0 ? Digits.upTo(size) & ~seen : Digits.of(digits.digit(cell));
        }
    }

    public static Fits among(Grid digits) {
        return new Fits(digits, true);
    }

    /** Heeds only the digits in the clue's own cells. */
    public static Fits ignoringLines(Grid digits) {
        return new Fits(digits, false);
    }

    /** In rising order; none where there are too many to work out. */
    public List<List<Integer>> combinations(Clue clue) {
        Set<List<Integer>> found = new HashSet<>();
        boolean complete =
                Combinations.forEach(clue, size, candidates, BUDGET, digits -> found.addAll(written(clue, digits)));
        return Lists.sorted(complete ? found : Set.of(), Fits::compare);
    }

    /** The digits that the cell's lines leave it. */
    int candidates(int cell) {
        return candidates[cell];
    }

    /** For each of the clue's cells, the digits that the wanted combinations put there; empty where there are none. */
    Optional<int[]> digits(Clue clue, Predicate<int[]> wanted) {
        int[] found = new int[clue.cells().size()];
        boolean complete = Combinations.forEach(clue, size, candidates, BUDGET, digits -> {
            if (wanted.test(digits)) {
                for (int i = 0; i < digits.length; i++) {
                    found[i] |= Digits.of(digits[i]);
                }
            }
        });
        return complete && found[0] != Digits.NONE ? Optional.of(found) : Optional.empty();
    }

    static List<List<Integer>> written(Clue clue, int[] digits) {
        return clue instanceof Seal
                ? List.of(rising(digits[0], digits[3]), rising(digits[1], digits[2]))
                : List.of(rising(digits));
    }

    private static List<Integer> rising(int... digits) {
        return Lists.sorted(Lists.generate(digits.length, i -> digits[i]), (a, b) -> a - b);
    }

    private static int compare(List<Integer> a, List<Integer> b) {
        int i = 0;
        while (i < a.size() - 1 && a.get(i).equals(b.get(i))) {
            i++;
        }
        return a.get(i) - b.get(i);
    }
}
