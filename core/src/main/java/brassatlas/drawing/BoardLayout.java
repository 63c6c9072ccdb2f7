package brassatlas.drawing;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Places everything on a board so that nothing covers anything else. */
public final class BoardLayout {
    public static final int CELL = 100;

    /** The widest character of a label, as a share of the font size in hundredths. */
    static final int CHARACTER_WIDTH = 65;

    private static final int LABEL_MARGIN = 8;
    private static final int NO_CAGE = -1;

    /** A cage's label, from the left edge of its first cell. */
    public record Label(String text, int left, int fontSize) {}

    /** A straight piece of wall between two corners, which are counted in cells. */
    public record Wall(int x1, int y1, int x2, int y2) {}

    /**
     * The places of notes, the same in every cell of a board.
     *
     * @param left the middle of the first column
     * @param top the middle of the first row
     */
    public record NoteGrid(int columns, int left, int top, int columnStep, int rowStep, int fontSize) {}

    private final Figure figure;
    private final Values values;
    private final List<String> numerals;
    private final int size;
    private final int[] cageOf;
    private final NoteGrid notes;
    private final Map<Integer, Label> labels = new HashMap<>();

    /** For a board of the numbers 1 to N. */
    public BoardLayout(Figure figure) {
        this(figure, Values.ONE);
    }

    public BoardLayout(Figure figure, Values values) {
        this.figure = figure;
        this.values = values;
        this.numerals = values.texts(Digits.upTo(figure.size()));
        this.size = figure.size();
        this.notes = placeNotes();
        this.cageOf = new int[size * size];
        Arrays.fill(cageOf, NO_CAGE);
        for (int i = 0; i < figure.cages().size(); i++) {
            for (int cell : figure.cages().get(i).cells()) {
                cageOf[cell] = i;
            }
        }
        for (Figure.Shape cage : figure.cages()) {
            if (!cage.label().isEmpty()) {
                labels.put(cage.cells().get(0), place(cage));
            }
        }
    }

    public Figure figure() {
        return figure;
    }

    public int size() {
        return size;
    }

    /** How a symbol, from 1 to N, is written. */
    public String numeral(int symbol) {
        return numerals.get(symbol - 1);
    }

    public Values values() {
        return values;
    }

    /** The most that a text can take up at this font size. */
    public static int width(String text, int fontSize) {
        return text.length() * fontSize * CHARACTER_WIDTH / 100;
    }

    /** The largest font size, up to {@code preferred}, at which a text fits the room. */
    public static int fitting(String text, int room, int preferred) {
        return Math.min(preferred, room * 100 / (CHARACTER_WIDTH * Math.max(1, text.length())));
    }

    public int digitFontSize() {
        return fitting(longestNumeral(), hasSeals() ? 56 : 64, hasCages() && hasSeals() ? 48 : 54);
    }

    public boolean hasCages() {
        return !figure.cages().isEmpty();
    }

    public boolean hasSeals() {
        return !figure.seals().isEmpty();
    }

    public Optional<Label> label(int cell) {
        return Optional.ofNullable(labels.get(cell));
    }

    /** Seals are smaller among cages, and larger where cells are small. */
    public int sealRadius() {
        if (hasCages()) {
            return size < 7 ? 21 : 23;
        }
        return size < 6 ? 23 : size < 8 ? 26 : 28;
    }

    public int sealFontSize(String label) {
        return fitting(label, 2 * sealRadius() - 5, sealRadius() * 108 / 100);
    }

    public NoteGrid notes() {
        return notes;
    }

    private NoteGrid placeNotes() {
        int columns = size == 4 ? 2 : size < 10 ? 3 : 4;
        String longest = longestNumeral();
        int rows = (size + columns - 1) / columns;
        if (hasSeals() && columns == 4) {
            // Four columns need the cell's whole width, so the rows keep to the band between the seals.
            return new NoteGrid(columns, 15, hasCages() ? 38 : 34, 23, 16, fitting(longest, 20, 15));
        }
        int room = hasSeals() ? 60 : longest.length() > 1 ? 92 : 81;
        int columnStep = columns == 2 && longest.length() == 1 ? 32 : (room - 1) / columns + (hasSeals() ? 0 : 1);
        int rowStep = rows < 3 ? 28 : !hasCages() ? 23 : hasSeals() ? 19 : 21;
        int fontSize = fitting(longest, columnStep - 3, rows < 3 || !hasCages() ? 24 : hasSeals() ? 22 : 23);
        int middle = !hasCages() ? 50 : hasSeals() || rows < 3 ? 60 : 63;
        return new NoteGrid(
                columns,
                (CELL - (columns - 1) * columnStep) / 2,
                middle - (rows - 1) * rowStep / 2,
                columnStep,
                rowStep,
                fontSize);
    }

    private String longestNumeral() {
        String longest = "";
        for (String numeral : numerals) {
            longest = numeral.length() > longest.length() ? numeral : longest;
        }
        return longest;
    }

    /** The walls inside the frame. */
    public List<Wall> walls() {
        List<Wall> walls = new ArrayList<>();
        for (int cell = 0; cell < cageOf.length; cell++) {
            int x = cell % size + 1;
            int y = cell / size + 1;
            if (x < size && isWallBetween(cell, cell + 1)) {
                walls.add(new Wall(x, y - 1, x, y));
            }
            if (y < size && isWallBetween(cell, cell + size)) {
                walls.add(new Wall(x - 1, y, x, y));
            }
        }
        return walls;
    }

    /** Among cages, a cell outside any is a given, and has walls of its own. */
    private boolean isWallBetween(int cell, int neighbour) {
        return hasCages() && (cageOf[cell] != cageOf[neighbour] || cageOf[cell] == NO_CAGE);
    }

    private Label place(Figure.Shape cage) {
        int first = cage.cells().get(0);
        int last = first;
        // A long label may run on into its own cage, as far as the next seal.
        while (last % size < size - 1 && cageOf[last + 1] == cageOf[first] && !hasSealAbove(last, 1)) {
            last++;
        }
        int left = hasSealAbove(first, 0) ? sealRadius() + 2 : LABEL_MARGIN;
        int right = hasSealAbove(last, 1) ? sealRadius() + 1 : LABEL_MARGIN / 2;
        int room = (last - first + 1) * CELL - left - right;
        int preferred = size < 6 ? 22 : size < 8 ? 25 : 26;
        return new Label(cage.label(), left, fitting(cage.label(), room, preferred));
    }

    /** Whether a seal sits on the cell's upper left ({@code side} 0) or upper right (1) corner. */
    private boolean hasSealAbove(int cell, int side) {
        int column = cell % size + side - 1;
        return Lists.any(
                figure.seals(),
                seal -> seal.cells().get(0) / size == cell / size - 1
                        && seal.cells().get(0) % size == column);
    }
}
