package brassatlas.solver.generate;

import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plans a Sealed cages puzzle so that its seals matter whatever cages are drawn. It picks swaps between neighbouring
 * lines and ties each swapped pair into one cage, so that no cage can tell the answer from the swapped square. Each swap
 * then gets exactly one seal that rules it out: without that seal, there would be two answers.
 */
final class SealedPlanner {
    private static final int FEWEST_NEEDED_SEALS = 2;
    private static final int LONGEST_SWAP = 3;

    private final int size;
    private final SeededRandom random;
    private final Plan plan;
    private final List<Seal> onOffer;
    private final List<Seal> seals = new ArrayList<>();
    /** The swapped squares, each of which breaks one seal and nothing else. */
    private final List<Grid> decoys = new ArrayList<>();

    private SealedPlanner(int size, int[] square, List<Seal> onOffer, SeededRandom random) {
        this.size = size;
        this.random = random;
        this.plan = Plan.withoutSeals(square);
        this.onOffer = onOffer;
    }

    /** Empty where this square has too few swaps or seals. */
    static Optional<Plan> plan(int size, int[] square, List<Seal> onOffer, SeededRandom random) {
        return new SealedPlanner(size, square, onOffer, random).plan();
    }

    private Optional<Plan> plan() {
        for (int edge : random.permutation(2 * size * size)) {
            int cell = edge / 2;
            int partner = cell + (edge % 2 == 0 ? 1 : size);
            if (decoys.size() < size / 2 && partner < size * size && Line.shared(size, cell, partner)) {
                plant(DigitSwap.through(size, plan.square(), cell, partner));
            }
        }
        int fewest = Math.max(FEWEST_NEEDED_SEALS + 1, size - 3);
        int wanted = fewest + random.below(size / 2);
        for (Seal seal : onOffer) {
            if (seals.size() < wanted && holdsOnDecoys(seal)) {
                seals.add(seal);
            }
        }
        return decoys.size() >= FEWEST_NEEDED_SEALS && seals.size() >= fewest
                ? Optional.of(new Plan(plan.square(), plan.ties(), seals))
                : Optional.empty();
    }

    private void plant(DigitSwap swap) {
        if (swap.cells().size() > LONGEST_SWAP || meetsATie(swap)) {
            return;
        }
        Grid decoy = Grid.of(size, swap.appliedTo(plan.square()));
        if (!Lists.all(seals, seal -> holds(seal, decoy))) {
            return;
        }
        for (Seal seal : onOffer) {
            if (!holds(seal, decoy) && holdsOnDecoys(seal)) {
                seals.add(seal);
                decoys.add(decoy);
                for (int cell : swap.cells()) {
                    plan.ties()[cell] = cell + swap.offset();
                    plan.ties()[cell + swap.offset()] = cell;
                }
                return;
            }
        }
    }

    private boolean meetsATie(DigitSwap swap) {
        return Lists.any(
                swap.cells(),
                cell -> plan.ties()[cell] != Partitioner.UNTIED
                        || plan.ties()[cell + swap.offset()] != Partitioner.UNTIED);
    }

    private boolean holdsOnDecoys(Seal seal) {
        return Lists.all(decoys, decoy -> holds(seal, decoy));
    }

    private static boolean holds(Seal seal, Grid grid) {
        return seal.holds(grid.digitsAt(seal.cells()));
    }
}
