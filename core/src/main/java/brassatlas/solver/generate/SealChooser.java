package brassatlas.solver.generate;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** Finds the seals that fit a square, and chooses among them so that the rare kinds turn up often. */
final class SealChooser {
    private static final List<Operation> KINDS = Operation.SHOWN;

    private final int size;
    private final int radix;
    private final SeededRandom random;
    /** For each ordered pair of digits, its target under each kind. */
    private final int[][] targets;
    /** For two pairs of digits, the allowed kinds that fit both as a bit set, plus one; 0 where not yet known. */
    private final short[] fitting;

    private final int allowed;

    SealChooser(Recipe recipe, SeededRandom random) {
        this.size = recipe.size();
        this.random = random;
        radix = size + 1;
        targets = new int[radix * radix][];
        fitting = new short[radix * radix * radix * radix];
        int kinds = 0;
        for (int kind = 0; kind < KINDS.size(); kind++) {
            kinds |= recipe.operations().contains(KINDS.get(kind)) ? 1 << kind : 0;
        }
        allowed = kinds;
        for (int a = 1; a <= size; a++) {
            for (int b = 1; b <= size; b++) {
                targets[a * radix + b] = new int[KINDS.size()];
                for (int kind = 0; kind < KINDS.size(); kind++) {
                    targets[a * radix + b][kind] = Labels.target(KINDS.get(kind), a, b);
                }
            }
        }
    }

    /** How many and how varied the square's seals are. Each further seal of a kind counts for less. */
    int richness(int[] square) {
        int[] counts = new int[KINDS.size()];
        int richness = 0;
        for (int row = 0; row < size - 1; row++) {
            for (int corner = row * size; corner < (row + 1) * size - 1; corner++) {
                int best = 0;
                int bestKind = 0;
                for (int kinds = kindsAt(square, corner); kinds != 0; kinds &= kinds - 1) {
                    int kind = Digits.lowest(kinds);
                    int worth = worth(square, corner, kind, counts[kind]);
                    if (worth > best) {
                        best = worth;
                        bestKind = kind;
                    }
                }
                counts[bestKind] += best > 0 ? 1 : 0;
                richness += best;
            }
        }
        return richness;
    }

    /** A seal for every corner that can have one, in a random order. */
    List<Seal> choose(int[] square) {
        int[] counts = new int[KINDS.size()];
        List<Seal> seals = new ArrayList<>();
        for (int corner : random.permutation(size * (size - 1))) {
            int kinds = corner % size == size - 1 ? 0 : kindsAt(square, corner);
            if (kinds != 0) {
                int[] weights = new int[KINDS.size()];
                for (; kinds != 0; kinds &= kinds - 1) {
                    int kind = Digits.lowest(kinds);
                    int worth = worth(square, corner, kind, counts[kind]);
                    weights[kind] = worth * worth;
                }
                int kind = random.weighted(weights);
                counts[kind]++;
                seals.add(Seal.at(size, corner, KINDS.get(kind), targets[fallingPair(square, corner)][kind]));
            }
        }
        return seals;
    }

    private int worth(int[] square, int corner, int kind, int alreadyChosen) {
        int worth = firstWorth(KINDS.get(kind)) * 4 / (4 + alreadyChosen);
        // 0− and 1÷ only say that each diagonal repeats a digit, and 1÷ would crowd out real division.
        boolean twins = square[corner] == square[corner + size + 1] && square[corner + 1] == square[corner + size];
        return twins ? worth / 3 : worth;
    }

    private int fallingPair(int[] square, int corner) {
        return square[corner] * radix + square[corner + size + 1];
    }

    private int kindsAt(int[] square, int corner) {
        int falling = fallingPair(square, corner);
        int rising = square[corner + 1] * radix + square[corner + size];
        int key = falling * radix * radix + rising;
        if (fitting[key] == 0) {
            int kinds = 0;
            for (int kind = 0; kind < KINDS.size(); kind++) {
                if (targets[falling][kind] != Labels.NONE && targets[falling][kind] == targets[rising][kind]) {
                    kinds |= 1 << kind;
                }
            }
            fitting[key] = (short) ((kinds & allowed) + 1);
        }
        return fitting[key] - 1;
    }

    /** What the first seal of each kind is worth. Left to chance, more than half of all seals would be −. */
    private static int firstWorth(Operation kind) {
        return switch (kind) {
            case ADD, ODD -> 900;
            case SUBTRACT -> 600;
            case MULTIPLY -> 1300;
            case DIVIDE -> 1200;
            case EVEN -> 1100;
            case HIDDEN -> 0;
        };
    }
}
