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

/** The clues of a puzzle as bits, laid out as docs/puzzle-formats.md describes. The bits say where they end. */
final class CodeBody {
    private final Bits bits;
    private final int size;
    private final Values values;
    private final int digitWidth;

    CodeBody(Bits bits, int size, Values values) {
        this.values = values;
        this.bits = bits;
        this.size = size;
        this.digitWidth = 32 - Integer.numberOfLeadingZeros(size - 1);
    }

    void write(Puzzle puzzle) {
        if (!puzzle.cages().isEmpty()) {
            writeCages(puzzle);
        }
        boolean[] caged = caged(puzzle.cages());
        for (int cell = 0; cell < caged.length; cell++) {
            if (puzzle.cages().isEmpty() ? bits.putFlag(puzzle.isGiven(cell)) : !caged[cell]) {
                bits.put(puzzle.givens().digit(cell) - 1, digitWidth);
            }
        }
        if (puzzle.game() != Game.CALCUDOKU) {
            writeSeals(puzzle.seals());
        }
    }

    /** Throws {@link IllegalArgumentException} where the bits describe no puzzle. */
    Puzzle read(Game game) {
        List<Cage> cages = game == Game.MATHRAX ? List.of() : readCages();
        boolean[] caged = caged(cages);
        int[] givens = new int[caged.length];
        for (int cell = 0; cell < caged.length; cell++) {
            if (cages.isEmpty() ? bits.takeFlag() : !caged[cell]) {
                givens[cell] = bits.take(digitWidth) + 1;
            }
        }
        List<Seal> seals = game == Game.CALCUDOKU ? List.of() : readSeals();
        return new Puzzle(Grid.of(size, givens), cages, seals);
    }

    private void writeCages(Puzzle puzzle) {
        Regions regions = Regions.of(puzzle);
        for (int cell = 0; cell < size * size; cell++) {
            if (cell % size > 0) {
                bits.putFlag(regions.areJoined(cell, cell - 1));
            }
            if (cell >= size) {
                bits.putFlag(regions.areJoined(cell, cell - size));
            }
        }
        boolean wide = false;
        for (Cage cage : puzzle.cages()) {
            wide |= numberOf(cage.operation()) >= 4;
        }
        bits.putFlag(wide);
        for (Cage cage : puzzle.cages()) {
            writeClue(cage, wide ? 3 : 2);
        }
    }

    private List<Cage> readCages() {
        Regions regions = new Regions(size);
        for (int cell = 0; cell < size * size; cell++) {
            if (cell % size > 0 && bits.takeFlag()) {
                regions.join(cell, cell - 1);
            }
            if (cell >= size && bits.takeFlag()) {
                regions.join(cell, cell - size);
            }
        }
        int width = bits.takeFlag() ? 3 : 2;
        List<Cage> cages = new ArrayList<>();
        for (List<Integer> cells : regions.list()) {
            if (cells.size() > 1) {
                Operation operation = readOperation(width);
                cages.add(new Cage(operation, readTarget(operation), cells, values));
            }
        }
        return cages;
    }

    private void writeSeals(List<Seal> seals) {
        int next = 0;
        for (int cell = 0; cell < size * (size - 1); cell++) {
            boolean sealed = next < seals.size() && seals.get(next).firstCell() == cell;
            if (cell % size < size - 1 && bits.putFlag(sealed)) {
                writeClue(seals.get(next++), 3);
            }
        }
    }

    private List<Seal> readSeals() {
        List<Seal> seals = new ArrayList<>();
        for (int cell = 0; cell < size * (size - 1); cell++) {
            if (cell % size < size - 1 && bits.takeFlag()) {
                Operation operation = readOperation(3);
                seals.add(Seal.at(size, cell, operation, readTarget(operation)));
            }
        }
        return seals;
    }

    private void writeClue(Clue clue, int operationWidth) {
        bits.put(numberOf(clue.operation()), operationWidth);
        if (clue.operation().hasTarget()) {
            if (Cage.mayBeNegative(clue.operation(), values)) {
                bits.putFlag(clue.target() < 0);
            }
            bits.putNumber(Math.abs(clue.target()), targetWidth(clue.operation()));
        }
    }

    private Operation readOperation(int width) {
        int number = bits.take(width);
        for (Operation operation : Operation.values()) {
            if (numberOf(operation) == number) {
                return operation;
            }
        }
        // It is then refused, because it is not what the writer writes.
        return Operation.ADD;
    }

    /** Fixed for good. A puzzle whose cages all have numbers below 4 spends only two bits on each. Three bits leave only the number 7 free. */
    private static int numberOf(Operation operation) {
        return switch (operation) {
            case ADD -> 0;
            case SUBTRACT -> 1;
            case MULTIPLY -> 2;
            case DIVIDE -> 3;
            case HIDDEN -> 4;
            case EVEN -> 5;
            case ODD -> 6;
        };
    }

    private int readTarget(Operation operation) {
        int sign = Cage.mayBeNegative(operation, values) && bits.takeFlag() ? -1 : 1;
        return operation.hasTarget() ? sign * bits.takeNumber(targetWidth(operation)) : 0;
    }

    private static int targetWidth(Operation operation) {
        return operation.needsTwoCells() ? 2 : 4;
    }

    private boolean[] caged(List<Cage> cages) {
        boolean[] caged = new boolean[size * size];
        for (Cage cage : cages) {
            for (int cell : cage.cells()) {
                caged[cell] = true;
            }
        }
        return caged;
    }
}
