package brassatlas.screen.play;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A clue's combinations as a player writes them down: without order, and for a seal one diagonal at a time. */
final class CombinationList {
    /** Enough for any cage of six cells, and short enough not to hold up the page. */
    private static final int BUDGET = 600_000;

    private CombinationList() {}

    /** Each as its digits run together in rising order; empty where there are too many to work out. */
    static List<String> of(Puzzle puzzle, Clue clue) {
        int[] candidates = new int[puzzle.cellCount()];
        for (int cell = 0; cell < candidates.length; cell++) {
            candidates[cell] =
                    puzzle.isGiven(cell) ? Digits.of(puzzle.givens().digit(cell)) : Digits.upTo(puzzle.size());
        }
        Set<String> found = new HashSet<>();
        boolean complete = Combinations.forEach(clue, puzzle.size(), candidates, BUDGET, digits -> {
            if (clue instanceof Seal) {
                found.add(inOrder(digits[0], digits[3]));
                found.add(inOrder(digits[1], digits[2]));
            } else {
                found.add(inOrder(digits));
            }
        });
        List<String> list = new ArrayList<>(complete ? found : Set.of());
        Collections.sort(list);
        return list;
    }

    private static String inOrder(int... digits) {
        StringBuilder text = new StringBuilder();
        for (int wanted = 1; wanted <= Puzzle.LARGEST_SIZE; wanted++) {
            for (int digit : digits) {
                if (digit == wanted) {
                    text.append(digit);
                }
            }
        }
        return text.toString();
    }
}
