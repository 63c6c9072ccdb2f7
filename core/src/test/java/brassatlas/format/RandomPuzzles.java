package brassatlas.format;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Well-formed puzzles of every game and size, with no regard to whether they have an answer. */
public final class RandomPuzzles {
    private static final List<Operation> SEAL_OPERATIONS = List.of(
            Operation.ADD, Operation.SUBTRACT, Operation.MULTIPLY, Operation.DIVIDE, Operation.EVEN, Operation.ODD);

    private RandomPuzzles() {}

    public static Puzzle any(long seed) {
        Random random = new Random(seed);
        return of(List.of(Game.values()).get(random.nextInt(3)), 3 + random.nextInt(7), random.nextBoolean(), random);
    }

    /** One that may be larger than 9×9, and as a Calcudoku have other values and long − and ÷. */
    public static Puzzle wider(long seed) {
        Random random = new Random(seed);
        Puzzle plain = of(
                List.of(Game.values()).get(random.nextInt(4) % 3),
                3 + random.nextInt(10),
                random.nextBoolean(),
                random);
        Values values = plain.seals().isEmpty() ? List.of(Values.values()).get(random.nextInt(5)) : Values.ONE;
        List<Cage> cages = new ArrayList<>();
        for (Cage cage : plain.cages()) {
            Operation operation =
                    random.nextInt(5) == 0 ? Operation.ARITHMETIC.get(random.nextInt(4)) : cage.operation();
            int sign = Cage.mayBeNegative(operation, values) && random.nextBoolean() ? -1 : 1;
            cages.add(new Cage(operation, sign * cage.target(), cage.cells(), values));
        }
        return new Puzzle(plain.givens(), cages, plain.seals());
    }

    public static Puzzle of(Game game, int size, boolean mayHide, Random random) {
        int[] givens = new int[size * size];
        List<Cage> cages = new ArrayList<>();
        for (List<Integer> cells : regions(game, size, random).list()) {
            if (cells.size() > 1) {
                cages.add(cage(cells, mayHide, random));
            } else if (game != Game.MATHRAX || random.nextInt(4) == 0) {
                givens[cells.get(0)] = 1 + random.nextInt(size);
            }
        }
        List<Seal> seals = new ArrayList<>();
        for (int cell = 0; cell < size * (size - 1) && game != Game.CALCUDOKU; cell++) {
            if (cell % size < size - 1 && random.nextInt(3) == 0) {
                Operation operation = SEAL_OPERATIONS.get(random.nextInt(SEAL_OPERATIONS.size()));
                seals.add(Seal.at(size, cell, operation, operation.hasTarget() ? target(operation, random) : 0));
            }
        }
        return new Puzzle(Grid.of(size, givens), cages, seals);
    }

    private static Regions regions(Game game, int size, Random random) {
        Regions regions = new Regions(size);
        for (int cell = 1; cell < size * size && game != Game.MATHRAX; cell++) {
            if (cell % size > 0 && (cell == 1 || random.nextInt(3) == 0)) {
                regions.join(cell, cell - 1);
            } else if (cell >= size && random.nextInt(5) < 2) {
                regions.join(cell, cell - size);
            }
        }
        return regions;
    }

    private static Cage cage(List<Integer> cells, boolean mayHide, Random random) {
        Operation operation = Operation.ARITHMETIC.get(cells.size() == 2 ? random.nextInt(4) : 2 * random.nextInt(2));
        if (mayHide && random.nextBoolean()) {
            operation = Operation.HIDDEN;
        }
        return Cage.standard(operation, target(operation, random), cells);
    }

    private static int target(Operation operation, Random random) {
        if (operation == Operation.SUBTRACT) {
            return random.nextInt(9);
        }
        return 1 + random.nextInt(random.nextInt(20) == 0 ? Clue.MAX_TARGET : 40);
    }
}
