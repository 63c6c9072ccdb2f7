package brassatlas.engine;

import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Keeps a run of deals free of repeats: it hands out seeds, and says when to stop hoping for another puzzle. */
public final class Series {
    /** Odd and irregular, so that the runs of neighbouring seeds do not overlap. */
    private static final int SEED_STRIDE = 0x9E3779B9;

    private static final int MOST_FAILURES = 3;
    private static final int MOST_REPEATS = 300;
    private static final int MORE_REPEATS_A_PUZZLE = 5;

    private final Set<Puzzle> seen = new HashSet<>();
    private int seed;
    private int failuresInARow;
    private int repeatsInARow;

    public Series(int firstSeed) {
        seed = firstSeed - SEED_STRIDE;
    }

    public int nextSeed() {
        seed += SEED_STRIDE;
        return seed;
    }

    /** The deal's puzzle, if it has one that is new to this series. */
    public Optional<Verdict.Proved> take(Deal deal) {
        if (!(deal instanceof Deal.Dealt dealt)) {
            failuresInARow++;
            return Optional.empty();
        }
        failuresInARow = 0;
        if (!seen.add(dealt.proved().puzzle())) {
            repeatsInARow++;
            return Optional.empty();
        }
        repeatsInARow = 0;
        return Optional.of(dealt.proved());
    }

    /** Whether so many deals in a row have failed or repeated that more would be a waste. */
    public boolean isExhausted() {
        return failuresInARow >= MOST_FAILURES || repeatsInARow >= MOST_REPEATS + MORE_REPEATS_A_PUZZLE * seen.size();
    }
}
