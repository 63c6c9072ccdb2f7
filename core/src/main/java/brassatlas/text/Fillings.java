package brassatlas.text;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** A clue's combinations as a player says them: as sets of digits, such as "2+4+6", whatever their order. */
final class Fillings {
    /** A longer list is no explanation. */
    static final int SAYABLE = 4;

    private Fillings() {}

    /** The different sets of digits that the clue's combinations within {@code candidates} put in {@code cells}. */
    static List<List<Integer>> of(Clue clue, List<Integer> cells, int size, int[] candidates) {
        return of(clue, cells, size, candidates, digits -> true);
    }

    /** The same, of the combinations that pass a test. It stops once there are too many to say. */
    static List<List<Integer>> of(Clue clue, List<Integer> cells, int size, int[] candidates, Predicate<int[]> test) {
        List<List<Integer>> sets = new ArrayList<>();
        Combinations.forEach(clue, size, candidates, Combinations.BUDGET, digits -> {
            if (sets.size() <= SAYABLE && test.test(digits)) {
                List<Integer> set = new ArrayList<>();
                for (int cell : cells) {
                    set.add(digits[clue.cells().indexOf(cell)]);
                }
                Collections.sort(set);
                if (!sets.contains(set)) {
                    sets.add(set);
                }
            }
        });
        sets.sort(Fillings::compare);
        return sets;
    }

    /** The digits that the clue's combinations within {@code candidates} give one cell. */
    static int digitsAt(Clue clue, int cell, int size, int[] candidates) {
        int place = clue.cells().indexOf(cell);
        int[] used = {Digits.NONE};
        Combinations.forEach(
                clue, size, candidates, Combinations.BUDGET, digits -> used[0] |= Digits.of(digits[place]));
        return used[0];
    }

    static boolean isSayable(List<List<Integer>> sets) {
        return !sets.isEmpty()
                && sets.size() <= SAYABLE
                && sets.size() * sets.get(0).size() <= 4 * SAYABLE;
    }

    /** Sets as arithmetic, such as "1+6 or 3+4". With a hidden operation each set must be a whole cage's. */
    static String arithmetic(Clue clue, List<List<Integer>> sets) {
        List<String> sums = new ArrayList<>();
        for (List<Integer> set : sets) {
            Operation operation = shown(clue, set);
            List<String> terms = new ArrayList<>();
            for (int digit : set) {
                // A difference or a quotient starts with its larger digit.
                terms.add(operation.needsTwoCells() ? 0 : terms.size(), String.valueOf(digit));
            }
            sums.add(String.join(PuzzleWords.sign(operation), terms));
        }
        return PuzzleWords.listed(sums, "or");
    }

    /** Sets without arithmetic, such as "1 and 6, or 3 and 4". */
    static String plain(List<List<Integer>> sets) {
        List<String> lists = new ArrayList<>();
        for (List<Integer> set : sets) {
            lists.add(PuzzleWords.numbers(set, "and"));
        }
        return sets.get(0).size() == 1 ? PuzzleWords.listed(lists, "or") : String.join(", or ", lists);
    }

    static int digitsOf(List<List<Integer>> sets) {
        int digits = Digits.NONE;
        for (List<Integer> set : sets) {
            for (int digit : set) {
                digits |= Digits.of(digit);
            }
        }
        return digits;
    }

    /** The digits that are in every set. */
    static int sharedBy(List<List<Integer>> sets) {
        int shared = digitsOf(sets);
        for (List<Integer> set : sets) {
            shared &= digitsOf(List.of(set));
        }
        return shared;
    }

    /** The clue's operation or, where that is hidden, one that these digits meet. */
    private static Operation shown(Clue clue, List<Integer> set) {
        if (clue.operation() != Operation.HIDDEN) {
            return clue.operation();
        }
        int sum = 0;
        for (int digit : set) {
            sum += digit;
        }
        for (Operation operation : Operation.ARITHMETIC) {
            if (set.size() == 2 && operation.holds(clue.target(), set.get(0), set.get(1))) {
                return operation;
            }
        }
        return sum == clue.target() ? Operation.ADD : Operation.MULTIPLY;
    }

    private static int compare(List<Integer> a, List<Integer> b) {
        for (int i = 0; i < a.size(); i++) {
            if (!a.get(i).equals(b.get(i))) {
                return a.get(i) - b.get(i);
            }
        }
        return 0;
    }
}
