package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.Stop;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.solver.generate.SeededRandom;
import brassatlas.text.RuleLessonWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Deals a rule's drills. Each is one cell that the rule settles, on a board that is otherwise nearly empty. */
public final class RuleDrills {
    private static final int SIZE = 4;

    private RuleDrills() {}

    /** The seed also decides between a stop's two signs, so that drills dealt in order meet both. */
    public static GuidedBoard deal(Stop stop, int seed) {
        SeededRandom random = new SeededRandom(seed);
        Optional<GuidedBoard> drill = Optional.empty();
        while (drill.isEmpty()) {
            Grid square = latinSquare(random);
            drill = stop.id().equals("lines")
                    ? onLines(square, random)
                    : clue(stop, seed % 2 == 0, square, random).flatMap(clue -> onClue(clue, square, random));
        }
        return drill.get();
    }

    private static Optional<GuidedBoard> onLines(Grid square, SeededRandom random) {
        int cell = random.below(square.cellCount());
        List<Integer> seen = new ArrayList<>(Line.row(cell / SIZE).cells(SIZE));
        seen.addAll(Line.column(cell % SIZE).cells(SIZE));
        Grid givens = only(square, List.of(random.pick(seen), random.pick(seen), random.pick(seen)), cell);
        Supplier<String> task = () -> translated(RuleLessonWords.LINES_DRILL);
        return Digits.isSingle(unseen(givens, cell))
                ? Optional.of(drill(givens, List.of(), square.digit(cell), cell, task, seen))
                : Optional.empty();
    }

    /** Empty unless the clue leaves the cell one digit where its row and column leave more. */
    private static Optional<GuidedBoard> onClue(Clue clue, Grid square, SeededRandom random) {
        // A cage of three is an L, whose first cell has the same digit as its last.
        int cell = clue.cells().size() == 3 ? clue.firstCell() : random.pick(clue.cells());
        List<Integer> shown = new ArrayList<>(clue.cells());
        shown.add(Line.row(cell / SIZE).cell(SIZE, random.below(SIZE)));
        Grid givens = only(square, shown, cell);
        List<Integer> fitting = new ArrayList<>(Digits.list(unseen(givens, cell)));
        fitting.removeIf(digit -> !clue.holds(givens.with(cell, digit).digitsAt(clue.cells())));
        if (fitting.size() > 1 || Digits.isSingle(unseen(givens, cell))) {
            return Optional.empty();
        }
        Supplier<String> task = () -> translated(RuleLessonWords.DRILL);
        return Optional.of(drill(givens, List.of(clue), square.digit(cell), cell, task, clue.cells()));
    }

    /** Empty where the square has no such clue in the place that is drawn. */
    private static Optional<Clue> clue(Stop stop, boolean firstSign, Grid square, SeededRandom random) {
        int corner = SIZE * random.below(SIZE - 1) + random.below(SIZE - 1);
        boolean repeats = stop.id().equals("repeats");
        int across = corner + SIZE + 1;
        int next = corner + random.pick(List.of(1, SIZE));
        int first = square.digit(corner);
        int second = square.digit(stop.game() == Game.MATHRAX ? across : next);
        int larger = Math.max(first, second);
        int smaller = Math.min(first, second);
        Operation operation = switch (stop.id()) {
            case "differences" -> Operation.SUBTRACT;
            case "products" -> firstSign ? Operation.DIVIDE : Operation.MULTIPLY;
            case "parity" -> firstSign ? Operation.EVEN : Operation.ODD;
            default -> Operation.ADD;
        };
        int target = switch (operation) {
            case ADD -> first + second + (repeats ? first : 0);
            case SUBTRACT -> larger - smaller;
            case MULTIPLY -> first * second;
            case DIVIDE -> larger / smaller;
            default -> 0;
        };
        Clue clue = stop.game() == Game.MATHRAX
                ? Seal.at(SIZE, corner, operation, target)
                : Cage.standard(operation, target, repeats ? List.of(corner, next, across) : List.of(corner, next));
        return Optional.of(clue).filter(drawn -> drawn.holds(square.digitsAt(drawn.cells())));
    }

    private static GuidedBoard drill(
            Grid givens, List<Clue> clues, int digit, int cell, Supplier<String> task, List<Integer> shaded) {
        GuidedBoard.Move move = new GuidedBoard.Move(GuidedBoard.Act.ENTER, cell, digit);
        return GuidedBoard.withoutNotes(
                givens, clues, List.of(new GuidedBoard.Step(List.of(move), task, shaded, null)));
    }

    /** The digits that are in neither the row nor the column of an empty cell. */
    private static int unseen(Grid givens, int cell) {
        int digits = Digits.upTo(SIZE);
        for (int other = 0; other < givens.cellCount(); other++) {
            digits &= Line.shared(SIZE, cell, other) ? ~Digits.of(givens.digit(other)) : digits;
        }
        return digits;
    }

    private static Grid only(Grid square, List<Integer> shown, int hidden) {
        Grid givens = Grid.empty(SIZE);
        for (int cell : shown) {
            givens = cell == hidden ? givens : givens.with(cell, square.digit(cell));
        }
        return givens;
    }

    private static Grid latinSquare(SeededRandom random) {
        int[] rows = random.permutation(SIZE);
        int[] columns = random.permutation(SIZE);
        int[] symbols = random.permutation(SIZE);
        int[] digits = new int[SIZE * SIZE];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = 1 + symbols[(rows[cell / SIZE] + columns[cell % SIZE]) % SIZE];
        }
        return Grid.of(SIZE, digits);
    }
}
