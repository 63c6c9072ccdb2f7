package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The game IDs of Keen, in Simon Tatham's Puzzles: {@code N:walls,clues}. */
public final class KeenId {
    /** Keen's own writer and reader disagree on anything longer. */
    private static final int LONGEST_RUN = 24;

    private KeenId() {}

    /** Empty for what Keen cannot hold: any but a standard Calcudoku, hidden operations, or 25 open edges in a row. */
    public static Optional<String> write(Puzzle puzzle) {
        Regions regions = Regions.of(puzzle);
        String walls = writeWalls(puzzle.size(), regions);
        if (puzzle.game() != Game.CALCUDOKU || !puzzle.isPlain() || puzzle.hasLongCages() || walls == null) {
            return Optional.empty();
        }
        StringBuilder id = new StringBuilder(puzzle.size() + ":" + walls + ",");
        for (List<Integer> cells : regions.list()) {
            if (cells.size() == 1) {
                id.append('a').append(puzzle.givens().digit(cells.get(0)));
                continue;
            }
            Clue cage = puzzle.cluesAt(cells.get(0)).get(0);
            String letter = letterOf(cage.operation());
            if (letter.isEmpty()) {
                return Optional.empty();
            }
            id.append(letter).append(cage.target());
        }
        return Optional.of(id.toString());
    }

    static Puzzle read(int size, String walls, String clues) {
        PuzzleBuilder builder = new PuzzleBuilder(size);
        List<List<Integer>> cages = readWalls(size, Ascii.lower(walls)).list();
        List<Label> labels = readClues(Ascii.lower(clues));
        if (labels.size() != cages.size()) {
            throw Refusal.of(Cause.CLUE_COUNT)
                    .counting(labels.size(), cages.size())
                    .raised();
        }
        for (int i = 0; i < cages.size(); i++) {
            builder.addCage("", cages.get(i), labels.get(i));
        }
        return builder.puzzle();
    }

    private static Regions readWalls(int size, String walls) {
        Regions regions = new Regions(size);
        int edges = innerEdges(size) + 1;
        int edge = 0;
        for (Cursor cursor = new Cursor(walls); !cursor.atEnd(); ) {
            char symbol = cursor.take();
            int open = symbol == '_' ? 0 : symbol - 'a' + 1;
            int times = cursor.takeNumber();
            if (open < 0 || times == 0 || times > edges) {
                throw Refusal.of(Cause.ID_BAD_SYMBOL)
                        .about(symbol + (times < 0 ? "" : "" + times))
                        .raised();
            } else if (open > LONGEST_RUN) {
                throw Refusal.of(Cause.ID_LONG_RUN).about("" + symbol).raised();
            }
            for (int i = 0; i < Math.max(times, 1); i++, edge += open + 1) {
                for (int at = edge; at < Math.min(edge + open, edges - 1); at++) {
                    regions.join(cellBefore(size, at), cellAfter(size, at));
                }
            }
        }
        if (edge != edges) {
            throw Refusal.of(Cause.WALL_COUNT).counting(edge, edges).raised();
        }
        return regions;
    }

    private static List<Label> readClues(String clues) {
        List<Label> labels = new ArrayList<>();
        for (Cursor cursor = new Cursor(clues); !cursor.atEnd(); ) {
            char sign = cursor.take();
            int target = cursor.takeNumber();
            Operation operation = operationOf("" + sign);
            if (operation == null || (target < 0 && !cursor.atEnd())) {
                throw Refusal.of(Cause.ID_BAD_SYMBOL).about("" + sign).raised();
            } else if (target < 0) {
                throw Refusal.of(Cause.ID_CUT_SHORT).raised();
            }
            labels.add(new Label(operation, target));
        }
        return labels;
    }

    /** Empty for an operation that Keen lacks. */
    private static String letterOf(Operation operation) {
        return switch (operation) {
            case ADD -> "a";
            case SUBTRACT -> "s";
            case MULTIPLY -> "m";
            case DIVIDE -> "d";
            case HIDDEN, EVEN, ODD -> "";
        };
    }

    private static @Nullable Operation operationOf(String letter) {
        return Lists.first(
                        List.of(Operation.values()),
                        operation -> letterOf(operation).equals(letter))
                .orElse(null);
    }

    private static @Nullable String writeWalls(int size, Regions regions) {
        StringBuilder symbols = new StringBuilder();
        int open = 0;
        for (int edge = 0; edge <= innerEdges(size); edge++) {
            if (edge == innerEdges(size) || !regions.areJoined(cellBefore(size, edge), cellAfter(size, edge))) {
                symbols.append(open == 0 ? '_' : (char) ('a' + open - 1));
                open = 0;
            } else if (++open > LONGEST_RUN) {
                return null;
            }
        }
        StringBuilder walls = new StringBuilder();
        for (Cursor cursor = new Cursor(symbols.toString()); !cursor.atEnd(); ) {
            char symbol = cursor.peek();
            String run = cursor.takeWhile(c -> c == symbol);
            walls.append(run.length() > 2 ? "" + symbol + run.length() : run);
        }
        return walls.toString();
    }

    private static int innerEdges(int size) {
        return 2 * size * (size - 1);
    }

    /** The edges run along each row, and then down each column. */
    private static int cellBefore(int size, int edge) {
        int line = edge / (size - 1);
        int along = edge % (size - 1);
        return line < size ? line * size + along : along * size + line - size;
    }

    private static int cellAfter(int size, int edge) {
        return cellBefore(size, edge) + (edge < innerEdges(size) / 2 ? 1 : size);
    }
}
