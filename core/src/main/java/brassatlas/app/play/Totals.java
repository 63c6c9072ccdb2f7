package brassatlas.app.play;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.Message;
import brassatlas.text.SelectionWords;
import java.util.ArrayList;
import java.util.List;

/** The sum of the whole + cages among some cells, and the product of the × cages, each beside that of their lines. */
public record Totals(int cellCount, List<Total> totals) {
    /** A longer number would be of no use to a player, and might overflow. */
    private static final long LIMIT = 1_000_000_000_000_000L;

    /**
     * One operation's figures. A selected given counts as a cage of one cell.
     *
     * @param axis rows or columns, whichever the cages lie in fewer of
     */
    public record Total(Operation operation, int cages, long ofCages, Line.Axis axis, int lines, long ofLines) {
        public String cagesCaption() {
            return SelectionWords.cages(operation, cages);
        }

        public String linesCaption() {
            return SelectionWords.lines(axis, lines);
        }
    }

    static Totals of(Puzzle puzzle, List<Integer> selected) {
        List<Total> totals = new ArrayList<>();
        for (Operation operation : List.of(Operation.ADD, Operation.MULTIPLY)) {
            List<Integer> targets = new ArrayList<>();
            List<Integer> cells = new ArrayList<>();
            for (Cage cage : puzzle.cages()) {
                if (cage.operation() == operation && selected.containsAll(cage.cells())) {
                    targets.add(cage.target());
                    cells.addAll(cage.cells());
                }
            }
            if (targets.isEmpty()) {
                continue;
            }
            for (int cell : selected) {
                if (puzzle.isGiven(cell) && !cells.contains(cell)) {
                    targets.add(puzzle.values().value(puzzle.givens().digit(cell)));
                    cells.add(cell);
                }
            }
            Total total = total(puzzle, operation, targets, cells);
            if (Math.abs(total.ofCages) < LIMIT && Math.abs(total.ofLines) < LIMIT) {
                totals.add(total);
            }
        }
        return new Totals(selected.size(), totals);
    }

    String spoken() {
        List<String> sentences = new ArrayList<>(List.of(SelectionWords.selected(cellCount)));
        for (Total total : totals) {
            sentences.add(SelectionWords.figure(total.cagesCaption(), total.ofCages));
            sentences.add(SelectionWords.figure(total.linesCaption(), total.ofLines));
        }
        return Message.sentences(sentences);
    }

    private static Total total(Puzzle puzzle, Operation operation, List<Integer> targets, List<Integer> cells) {
        int size = puzzle.size();
        int rows = 0;
        int columns = 0;
        for (int cell : cells) {
            rows |= 1 << (cell / size);
            columns |= 1 << (cell % size);
        }
        int lines = Math.min(Integer.bitCount(rows), Integer.bitCount(columns));
        List<Integer> inLines = new ArrayList<>();
        for (int i = 0; i < lines * size; i++) {
            inLines.add(puzzle.values().value(i % size + 1));
        }
        Line.Axis axis = lines == Integer.bitCount(rows) ? Line.Axis.ROW : Line.Axis.COLUMN;
        return new Total(operation, targets.size(), fold(operation, targets), axis, lines, fold(operation, inLines));
    }

    private static long fold(Operation operation, List<Integer> numbers) {
        long result = operation == Operation.ADD ? 0 : 1;
        for (int number : numbers) {
            if (operation == Operation.ADD) {
                result += number;
            } else {
                result = Math.abs((double) result * number) < LIMIT ? result * number : LIMIT;
            }
        }
        return result;
    }
}
