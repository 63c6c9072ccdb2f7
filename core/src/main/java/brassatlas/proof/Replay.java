package brassatlas.proof;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import java.util.List;
import java.util.function.Predicate;

/** The candidates before one step, and what that step may remove from them. */
final class Replay {
    final int size;
    final int[] candidates;
    final int[] struck;

    private final List<Clue> clues;

    Replay(int size, List<Clue> clues, int[] candidates) {
        this.size = size;
        this.clues = clues;
        this.candidates = candidates;
        struck = new int[candidates.length];
    }

    Clue clue(int number) {
        return clues.get(number);
    }

    List<Clue> clues() {
        return clues;
    }

    void strike(int cell, int digits) {
        struck[cell] |= candidates[cell] & digits;
    }

    /** Strikes from a clue's cells what is in none of its combinations that lie {@code within} and pass the test. */
    void keepOnly(Clue clue, int[] within, Predicate<int[]> test) {
        int[] used = new int[clue.cells().size()];
        boolean complete = Combinations.forEach(clue, size, within, Combinations.BUDGET, digits -> {
            if (test.test(digits)) {
                for (int place = 0; place < used.length; place++) {
                    used[place] |= Digits.of(digits[place]);
                }
            }
        });
        for (int place = 0; complete && place < used.length; place++) {
            strike(clue.cells().get(place), ~used[place]);
        }
    }
}
