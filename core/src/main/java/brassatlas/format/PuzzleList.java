package brassatlas.format;

import brassatlas.format.PuzzleReader.Entry;
import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Several puzzles in one text: codes, IDs and links among greetings, comments and other columns, or lettered grids. */
final class PuzzleList {
    /** A word of letters and digits that is this long was meant as a code. */
    private static final int SHORTEST_CODE = 10;

    /** Lines of title, size and values that may stand above a grid. */
    private static final int MOST_HEADINGS = 4;

    private PuzzleList() {}

    /** One entry for each lettered grid, with the clues that all stand after their grids, or all before. */
    static List<Entry> lettered(List<TypedLine> filled, Function<List<TypedLine>, Reading> reader) {
        LetteredGrid[] gridAt = new LetteredGrid[filled.size()];
        for (LetteredGrid grid : LetteredGrid.squares(filled, false)) {
            int start = grid.before().size();
            int end = start + grid.size();
            if (grid.size() >= Puzzle.MIN_SIZE && !grid.isClues() && gridAt[start] == null && gridAt[end - 1] == null) {
                Arrays.fill(gridAt, start, end, grid);
            }
        }
        List<Entry> entries = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < gridAt.length; at++) {
            if (gridAt[at] != null && gridAt[at].before().size() == at) {
                int end = at + gridAt[at].size();
                int next = end;
                while (next < gridAt.length && gridAt[next] == null) {
                    next++;
                }
                int to = endOfPuzzle(filled, from, end, next, reader);
                entries.add(new Entry(filled.get(at).number(), reader.apply(filled.subList(from, to))));
                from = to;
            }
        }
        return entries;
    }

    /** A puzzle ends with its grid where the clues came first, and otherwise above the next grid's headings. */
    private static int endOfPuzzle(
            List<TypedLine> filled, int from, int gridEnd, int nextGrid, Function<List<TypedLine>, Reading> reader) {
        for (int to = gridEnd;
                to < nextGrid && nextGrid < filled.size();
                to = Math.max(to + 1, nextGrid - MOST_HEADINGS)) {
            if (reader.apply(filled.subList(from, to)) instanceof Reading.Read) {
                return to;
            }
        }
        return nextGrid;
    }

    /** What looks like a puzzle, read or refused. */
    static List<Entry> entries(List<TypedLine> filled) {
        List<Entry> entries = new ArrayList<>();
        for (TypedLine line : withoutComments(filled)) {
            List<Reading> readings = line.text().length() > PuzzleReader.MAX_LENGTH
                    ? List.of(PuzzleReader.tooLong())
                    : OneLiners.readAll(line.text());
            readings.forEach(reading -> entries.add(new Entry(line.number(), reading)));
        }
        return entries;
    }

    /**
     * Adds the lines that stand where a puzzle should, so that none is lost unnoticed: a mangled code anywhere, and
     * anything but a heading inside a list that has no prose around it.
     */
    static List<Entry> withStrays(List<Entry> entries, List<TypedLine> filled) {
        List<TypedLine> lines = withoutComments(filled);
        boolean isBare = entries.get(0).line() == lines.get(0).number()
                && entries.get(entries.size() - 1).line()
                        == lines.get(lines.size() - 1).number();
        List<Entry> all = new ArrayList<>();
        int next = 0;
        for (TypedLine line : lines) {
            int first = next;
            while (next < entries.size() && entries.get(next).line() == line.number()) {
                all.add(entries.get(next++));
            }
            if (next == first
                    && (isMangledCode(line) || (isBare && !line.text().trim().endsWith(":")))) {
                all.add(new Entry(line.number(), Refusal.of(Cause.NOT_A_PUZZLE)));
            }
        }
        return all;
    }

    private static List<TypedLine> withoutComments(List<TypedLine> filled) {
        return Lists.where(filled, line -> !isComment(line.words().get(0)));
    }

    /** A route and the end of Keen's links begin with # too, and so may a puzzle's number. */
    private static boolean isComment(String word) {
        Cursor cursor = new Cursor(word);
        return word.startsWith("//") || (cursor.skip("#") && cursor.peek() != '/' && !Ascii.isDigit(cursor.peek()));
    }

    private static boolean isMangledCode(TypedLine line) {
        for (String word : line.words()) {
            int numbers = 0;
            for (int i = 1; i < word.length(); i++) {
                numbers += Ascii.isDigit(word.charAt(i)) && Ascii.isLetter(word.charAt(i - 1)) ? 1 : 0;
            }
            boolean isAddress = word.contains("/") || word.contains("@");
            if (word.length() >= SHORTEST_CODE && numbers >= 2 && !isAddress) {
                return true;
            }
        }
        return false;
    }
}
