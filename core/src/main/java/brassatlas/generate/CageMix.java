package brassatlas.generate;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** What makes a set of cages handsome: few and scattered givens, varied sizes, and a fair share for every allowed operation. */
final class CageMix {
    private static final int GIVENS_ABOVE_EASY = 2;

    private final Recipe recipe;
    private final List<Operation> operations = new ArrayList<>();
    private final int[] areaWeights;

    CageMix(Recipe recipe) {
        this.recipe = recipe;
        for (Operation operation : Operation.ARITHMETIC) {
            if (recipe.operations().contains(operation)) {
                operations.add(operation);
            }
        }
        int givens = recipe.level() == Level.EASY ? 12 : 2;
        if (!operations.contains(Operation.ADD) && !operations.contains(Operation.MULTIPLY)) {
            areaWeights = new int[] {0, givens, 100};
        } else if (recipe.size() == Puzzle.MIN_SIZE) {
            areaWeights = new int[] {0, givens, 60, 30};
        } else if (recipe.level().compareTo(Level.HARD) >= 0
                && (recipe.game() == Game.SEALED || !operations.contains(Operation.ADD))) {
            // Seals and products give so much away that it takes larger cages to make a puzzle hard.
            areaWeights = new int[] {0, 0, 30, 44, 26};
        } else {
            areaWeights = new int[] {0, givens, 56, 32, recipe.level() == Level.EASY ? 6 : 10};
        }
    }

    /** The allowed operations, in a fixed order. */
    List<Operation> operations() {
        return operations;
    }

    /** How often a new cage should have each number of cells. */
    int[] areaWeights() {
        return areaWeights;
    }

    /** How much an operation is wanted, where it labels {@code count} of the cages so far. */
    int appetite(Operation operation, int count) {
        int fairShare = recipe.size() * recipe.size() * 2 / (5 * operations.size()) + 1;
        int appetite = 1 + 4 * Math.max(0, fairShare - count);
        // Few pairs divide, so ÷ takes most of its chances.
        return operation == Operation.DIVIDE ? 4 * appetite : appetite;
    }

    /** How many cages or givens would have to change; 0 for a handsome sketch. */
    int faults(Sketch sketch) {
        List<Cage> cages = sketch.cages();
        int mostGivens = recipe.level() == Level.EASY ? recipe.size() : GIVENS_ABOVE_EASY;
        int faults = Math.max(0, sketch.givenCount() - mostGivens) + touchingGivens(sketch) + crowdedLabels(sketch);
        int fewest = (cages.size() + 3) / (2 * operations.size() + 1);
        for (Operation operation : operations) {
            faults += Math.max(0, fewest - Labels.count(cages, operation));
        }
        if (areaWeights.length > 3) {
            int large = 0;
            for (Cage cage : cages) {
                large += cage.cells().size() > 2 ? 1 : 0;
            }
            faults += Math.max(0, (cages.size() + 2) / 4 - large) + Math.max(0, large - cages.size() * 2 / 3);
        }
        return faults;
    }

    private static int touchingGivens(Sketch sketch) {
        int[] givens = sketch.givens();
        int touching = 0;
        for (int cell = 1; cell < givens.length; cell++) {
            if (givens[cell] != 0) {
                touching += cell % sketch.size() > 0 && givens[cell - 1] != 0 ? 1 : 0;
                touching += cell >= sketch.size() && givens[cell - sketch.size()] != 0 ? 1 : 0;
            }
        }
        return touching;
    }

    /** A label and a seal look best where they do not want the same corner. */
    private static int crowdedLabels(Sketch sketch) {
        int crowded = 0;
        for (Seal seal : sketch.seals()) {
            int southEast = seal.firstCell() + sketch.size() + 1;
            for (Cage cage : sketch.cages()) {
                crowded += cage.firstCell() == southEast ? 1 : 0;
            }
        }
        return crowded;
    }
}
