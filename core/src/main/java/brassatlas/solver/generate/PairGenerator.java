package brassatlas.solver.generate;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes the beginner's tier. It gives a few cells and pairs off the rest. Where the Easy rules stall, a cage there gets
 * another sign or, failing that, becomes two more givens.
 */
final class PairGenerator implements Generator {
    private final int size;
    private final Values values;
    private final DealTools tools;
    private final SeededRandom random;
    private final List<Operation> operations = new ArrayList<>(Operation.ARITHMETIC);

    PairGenerator(Recipe recipe, DealTools tools) {
        this.size = recipe.size();
        this.values = recipe.values();
        this.tools = tools;
        this.random = tools.random();
        operations.retainAll(recipe.operations());
    }

    @Override
    public Optional<RoughPuzzle> attempt() {
        int[] square = tools.drawSquare(size);
        RoughPuzzle rough = pairedOff(square);
        while (rough.givenCount() <= size * size / 3) {
            Grade grade = tools.grader().grade(rough, Level.EASY);
            if (grade.fit() == Grade.Fit.EXACT) {
                return Optional.of(rough);
            }
            rough = eased(rough, square, grade);
        }
        return Optional.empty();
    }

    /** Cells are paired in reading order, which leaves few without a partner. Those are given too. */
    private RoughPuzzle pairedOff(int[] square) {
        int[] givens = new int[square.length];
        int[] scattered = random.permutation(square.length);
        for (int i = 0; i < Math.max(2, size / 2); i++) {
            givens[scattered[i]] = square[scattered[i]];
        }
        boolean[] paired = new boolean[square.length];
        List<Cage> cages = new ArrayList<>();
        for (int cell = 0; cell < square.length; cell++) {
            if (paired[cell] || givens[cell] != 0) {
                continue;
            }
            List<Cage> choices = new ArrayList<>();
            for (int partner : List.of(cell + 1, cell + size)) {
                if (partner < square.length
                        && Line.shared(size, cell, partner)
                        && !paired[partner]
                        && givens[partner] == 0) {
                    choices.addAll(labels(square, List.of(cell, partner)));
                }
            }
            if (choices.isEmpty()) {
                givens[cell] = square[cell];
            } else {
                Cage cage = withRarestSign(choices, cages);
                cages.add(cage);
                paired[cage.cells().get(1)] = true;
            }
        }
        return new RoughPuzzle(size, givens, cages, List.of());
    }

    private Cage withRarestSign(List<Cage> choices, List<Cage> drawn) {
        int fewest = Integer.MAX_VALUE;
        for (Cage choice : choices) {
            fewest = Math.min(fewest, Labels.count(drawn, choice.operation()));
        }
        int least = fewest;
        choices.removeIf(choice -> Labels.count(drawn, choice.operation()) > least);
        return random.pick(choices);
    }

    private RoughPuzzle eased(RoughPuzzle rough, int[] square, Grade stall) {
        int cell = stall.openCell(random);
        List<Cage> others = new ArrayList<>();
        List<Integer> pair = List.of();
        for (Cage cage : rough.cages()) {
            if (cage.cells().contains(cell)) {
                pair = cage.cells();
            } else {
                others.add(cage);
            }
        }
        for (Cage label : labels(square, pair)) {
            List<Cage> cages = Lists.concat(others, List.of(label));
            RoughPuzzle relabelled = new RoughPuzzle(size, rough.givens(), cages, List.of());
            if (tools.grader().grade(relabelled, Level.EASY).doubt() < stall.doubt()) {
                return relabelled;
            }
        }
        RoughPuzzle given = new RoughPuzzle(size, rough.givens(), others, List.of());
        for (int freed : pair) {
            given = given.withGiven(freed, square[freed]);
        }
        return given;
    }

    private List<Cage> labels(int[] square, List<Integer> pair) {
        List<Cage> labels = new ArrayList<>();
        for (Operation operation : operations) {
            int target = Labels.target(operation, values, square, pair);
            if (target != Labels.NO_TARGET) {
                labels.add(new Cage(operation, target, pair, values));
            }
        }
        return labels;
    }
}
