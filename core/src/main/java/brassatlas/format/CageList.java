package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a Calcudoku with one cage a line, such as {@code 7+ 1,2} or {@code (0,0) (0,1) add 7}. No line says which of its
 * numbers is the target, or how the others name cells, so each way is tried: the right one covers the grid.
 */
final class CageList {
    private enum Spelling {
        CELL_NUMBERS,
        ROW_AND_COLUMN,
        TWO_DIGITS
    }

    private final List<CageLine> lines;
    private final List<Label> labels = new ArrayList<>();
    /** Of each line, with -1 for a cell outside the grid. */
    private final List<List<Integer>> cages = new ArrayList<>();

    private final int size;
    private final boolean[] covered;
    private int coveredCount;

    private CageList(List<CageLine> lines, Spelling spelling, boolean targetFirst) {
        this.lines = lines;
        boolean byNumber =
                spelling == Spelling.CELL_NUMBERS && lines.get(0).named().isEmpty();
        List<List<Integer>> pairs = new ArrayList<>();
        int count = 0;
        int base = 1;
        for (CageLine line : lines) {
            List<Integer> numbers = new ArrayList<>(line.numbers());
            labels.add(line.label(numbers.remove(targetFirst ? 0 : numbers.size() - 1)));
            List<Integer> places = new ArrayList<>(line.named());
            for (int number : numbers) {
                places.addAll(
                        switch (spelling) {
                            case CELL_NUMBERS -> List.of(number, number);
                            case ROW_AND_COLUMN -> List.of(number);
                            case TWO_DIGITS -> List.of(number / 10, number % 10);
                        });
            }
            pairs.add(places);
            count += places.size() / 2;
            base = places.contains(0) ? 0 : base;
        }
        // The nearest square, since a slip may have lost or doubled a few cells.
        size = (int) (Math.sqrt(count) + 0.7);
        covered = new boolean[size * size];
        for (List<Integer> places : pairs) {
            List<Integer> cells = new ArrayList<>();
            for (int at = 0; at < places.size(); at += 2) {
                int row = places.get(at) - base;
                int column = at + 1 < places.size() ? places.get(at + 1) - base : -1;
                cells.add(byNumber ? cover(row / size, row % size) : cover(row, column));
            }
            cages.add(cells);
        }
    }

    /** Null where the text is no such list. */
    static @Nullable Reading read(List<TypedLine> filled, Values values) {
        List<TypedLine> headings = new ArrayList<>();
        List<CageLine> lines = CageLine.all(filled, headings);
        if (lines.size() < Puzzle.MIN_SIZE) {
            return null;
        }
        List<Puzzle> puzzles = new ArrayList<>();
        Reading nearest = null;
        int mostCovered = 0;
        for (Spelling spelling : Spelling.values()) {
            for (boolean targetFirst : List.of(true, false)) {
                CageList list = new CageList(lines, spelling, targetFirst);
                if (list.isPlausible()) {
                    Reading reading = Refused.caught(() -> list.puzzle(headings, values));
                    if (reading instanceof Reading.Read read && !puzzles.contains(read.puzzle())) {
                        puzzles.add(read.puzzle());
                    } else if (list.coveredCount > mostCovered && list.hasSigns()) {
                        nearest = reading;
                        mostCovered = list.coveredCount;
                    }
                }
            }
        }
        return puzzles.isEmpty() ? nearest : Refusal.of(Cause.TARGETS_UNCLEAR).unlessOne(puzzles);
    }

    /** It covers most of a grid, and not cell by cell, as a list of the answer's digits would. */
    private boolean isPlausible() {
        return size >= Puzzle.MIN_SIZE && 4 * coveredCount >= 3 * covered.length && lines.size() < coveredCount;
    }

    private int cover(int row, int column) {
        if (row < 0 || row >= size || column < 0 || column >= size) {
            return -1;
        }
        coveredCount += covered[row * size + column] ? 0 : 1;
        covered[row * size + column] = true;
        return row * size + column;
    }

    /** Rows of bare numbers may be anything, so no fault is named in them. */
    private boolean hasSigns() {
        return 3 * Lists.count(labels, label -> !label.isBare()) > labels.size();
    }

    private Puzzle puzzle(List<TypedLine> headings, Values values) {
        PuzzleBuilder builder = new PuzzleBuilder(size, values);
        headings.forEach(heading -> heading.requireHeadingOf(size));
        List<Integer> taken = new ArrayList<>();
        for (int i = 0; i < cages.size(); i++) {
            for (int cell : cages.get(i)) {
                if (cell < 0) {
                    throw lines.get(i)
                            .line()
                            .refusal(Cause.CELL_OUTSIDE)
                            .counting(0, size)
                            .raised();
                } else if (taken.contains(cell)) {
                    throw builder.refusal(Cause.CELL_LISTED_TWICE, cell, "").raised();
                }
                taken.add(cell);
            }
        }
        for (int cell = 0; cell < covered.length; cell++) {
            if (!covered[cell]) {
                throw builder.refusal(Cause.CELL_NOT_LISTED, cell, "").raised();
            }
        }
        for (int i = 0; i < cages.size(); i++) {
            cages.get(i).sort((a, b) -> a - b);
            builder.addCage("", cages.get(i), labels.get(i));
        }
        return builder.puzzle();
    }
}
