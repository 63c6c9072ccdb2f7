package brassatlas.solver.workshop;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Shapes;
import brassatlas.puzzle.Values;
import brassatlas.solver.generate.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The clues that one answer meets, and the edits to a draft that keep that answer. */
final class TrueClues {
    /** A difference is offered after a product and a quotient. */
    private static final List<Operation> SEAL_OPERATIONS = sealOperations();

    private final Grid answer;
    private final int[] digits;
    private final Values values;
    private final boolean allowsLong;

    /** Long − and ÷ are offered only where the draft has some already. */
    TrueClues(Grid answer, Draft draft) {
        this.values = draft.values();
        this.allowsLong = Lists.any(draft.cages(), Cage::isLong);
        this.answer = answer;
        this.digits = answer.toArray();
    }

    private static List<Operation> sealOperations() {
        List<Operation> operations = new ArrayList<>(Operation.SHOWN);
        operations.remove(Operation.SUBTRACT);
        operations.add(operations.indexOf(Operation.DIVIDE) + 1, Operation.SUBTRACT);
        return operations;
    }

    /** Every label that a cage over these cells could have; the sum comes first. */
    List<Clue> cages(List<Integer> cells) {
        List<Clue> cages = new ArrayList<>();
        for (Operation operation : Operation.ARITHMETIC) {
            cage(operation, cells).filter(cage -> allowsLong || !cage.isLong()).ifPresent(cages::add);
        }
        return cages;
    }

    private Optional<Cage> cage(Operation operation, List<Integer> cells) {
        int target = Labels.target(operation, values, digits, cells);
        return target == Labels.NO_TARGET ? Optional.empty() : Optional.of(new Cage(operation, target, cells, values));
    }

    /** Every seal that could sit south-east of this cell. */
    List<Clue> seals(int northWest) {
        int size = answer.size();
        List<Clue> seals = new ArrayList<>();
        for (Operation operation : SEAL_OPERATIONS) {
            int target = Labels.target(operation, digits[northWest], digits[northWest + size + 1]);
            if (target != Labels.NONE) {
                seals.add(Seal.at(size, northWest, operation, target));
            }
        }
        seals.removeIf(seal -> !isTrue(seal));
        return seals;
    }

    /** The seals that could be added on the draft's empty corners. */
    List<Clue> newSeals(Draft draft) {
        List<Clue> seals = new ArrayList<>();
        for (int cell : Shapes.corners(answer.size())) {
            if (draft.sealAt(cell).isEmpty()) {
                seals.addAll(seals(cell));
            }
        }
        return seals;
    }

    /**
     * Gives a cell its digit. What is left of its cage becomes a sum or a product, so the draft keeps this answer, and
     * stays complete if it was.
     */
    Draft give(Draft draft, int cell) {
        Draft given = draft.withGiven(cell, digits[cell]);
        Cage cut = draft.cageAt(cell).orElse(null);
        if (cut == null) {
            return given;
        }
        boolean product = switch (cut.operation()) {
            case MULTIPLY, DIVIDE -> true;
            case HIDDEN -> Labels.target(Operation.ADD, values, digits, cut.cells()) != cut.target();
            case ADD, SUBTRACT, EVEN, ODD -> false;
        };
        List<Integer> rest = new ArrayList<>(cut.cells());
        rest.remove(Integer.valueOf(cell));
        for (List<Integer> piece : Shapes.pieces(answer.size(), rest)) {

            given = piece.size() == 1
                    ? given.withGiven(piece.get(0), digits[piece.get(0)])
                    : given.with(cage(product ? Operation.MULTIPLY : Operation.ADD, piece)
                            .or(() -> cage(Operation.ADD, piece))
                            .orElseThrow());
        }
        return given;
    }

    boolean isTrue(Clue clue) {
        return clue.holds(answer.digitsAt(clue.cells()));
    }
}
