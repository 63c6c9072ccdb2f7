package brassatlas.solver.generate;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Shapes;
import java.util.ArrayList;
import java.util.List;

/** Draws and labels cages over a plan's square: all of them, or a few around one cell. */
final class CageDrawer {
    private final int size;
    private final Plan plan;
    private final CageMix mix;
    private final SeededRandom random;
    private final Partitioner partitioner;

    CageDrawer(int size, Plan plan, CageMix mix, SeededRandom random) {
        this.size = size;
        this.plan = plan;
        this.mix = mix;
        this.random = random;
        partitioner = new Partitioner(size, plan.ties(), random);
    }

    RoughPuzzle drawAll() {
        List<Integer> cells = Shapes.allCells(size);
        return labelled(partitioner.cut(cells, mix.areaWeights()), new ArrayList<>(), new int[size * size]);
    }

    /** Draws the cell's cage again, with up to two of its neighbours. The new cages come last. */
    RoughPuzzle redraw(RoughPuzzle rough, int cell) {
        List<Cage> cages = new ArrayList<>(rough.cages());
        int[] givens = rough.givens().clone();
        List<Integer> cells = new ArrayList<>();
        lift(cell, cages, givens, cells);
        if (cells.size() > 1 && random.oneIn(4)) {
            return labelled(List.of(cells), cages, givens);
        }
        for (int more = 1 + random.below(3); more > 0; more--) {
            lift(partitioner.anyNeighbour(random.pick(cells)), cages, givens, cells);
        }
        return labelled(partitioner.cut(cells, mix.areaWeights()), cages, givens);
    }

    /** Takes the cell's cage or given off the board, and adds its cells to those lifted. */
    private static void lift(int cell, List<Cage> cages, int[] givens, List<Integer> lifted) {
        if (givens[cell] != 0) {
            givens[cell] = 0;
            lifted.add(cell);
            return;
        }
        if (lifted.contains(cell)) {
            return;
        }
        for (int i = 0; i < cages.size(); i++) {
            List<Integer> cells = cages.get(i).cells();
            if (cells.get(0) <= cell && cell <= cells.get(cells.size() - 1) && cells.contains(cell)) {
                lifted.addAll(cages.remove(i).cells());
                return;
            }
        }
    }

    private RoughPuzzle labelled(List<List<Integer>> shapes, List<Cage> cages, int[] givens) {
        List<Operation> operations = mix.operations();
        int[] counts = mix.counts(cages);
        int[] targets = new int[counts.length];
        for (List<Integer> shape : shapes) {
            int[] weights = new int[counts.length];
            for (int i = 0; i < weights.length && shape.size() > 1; i++) {
                Operation operation = operations.get(i);
                targets[i] = mix.target(operation, plan.square(), shape);
                if (targets[i] != Labels.NO_TARGET) {
                    // Larger cages mostly add or multiply, so pairs lean to the other two.
                    weights[i] = mix.weightOf(operation, counts[i]) * (operation.needsTwoCells() ? 2 : 1);
                    // Every zero would otherwise be found at a glance, in a 0÷ or a 0×.
                    boolean showsZero =
                            targets[i] == 0 && (operation == Operation.DIVIDE || operation == Operation.MULTIPLY);
                    weights[i] = showsZero ? 1 + weights[i] / 12 : weights[i];
                }
            }
            int chosen = random.weighted(weights);
            if (chosen >= 0) {
                cages.add(new Cage(operations.get(chosen), targets[chosen], shape, mix.values()));
                counts[chosen]++;
            } else {
                for (int cell : shape) {
                    givens[cell] = plan.square()[cell];
                }
            }
        }
        return new RoughPuzzle(size, givens, cages, plan.seals());
    }
}
