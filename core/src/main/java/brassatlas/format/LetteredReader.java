package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a Calcudoku as a person types it: a grid of cage names and givens, and a clue for each name. */
final class LetteredReader {
    /** Real text has one or two blocks that look like a grid. */
    private static final int MOST_TRIES = 8;
    /** A line with a digit in it that is no longer than this was meant as a clue. */
    private static final int LONGEST_SLIP = 6;

    private final LetteredGrid grid;
    private final PuzzleBuilder builder;

    private LetteredReader(LetteredGrid grid, Values values) {
        this.grid = grid;
        this.builder = new PuzzleBuilder(grid.size(), values);
    }

    /** Null where the text has no grid of letters. */
    static @Nullable Reading read(List<TypedLine> lines, Values values) {
        Reading stacked = readStacked(lines, values);
        for (int words = 1; words <= Puzzle.LARGEST_SIZE && !(stacked instanceof Reading.Read); words++) {
            List<TypedLine> moved = withCluesBelow(lines, words);
            Reading beside = moved.isEmpty() ? null : readStacked(moved, values);
            if (beside instanceof Reading.Read || (beside instanceof Refusal refusal && namesCage(refusal))) {
                return beside;
            }
        }
        return stacked;
    }

    /** Null unless most of the numbers in some grid have a clue, which tells them from givens. */
    static @Nullable Reading readNumbered(List<TypedLine> lines, Values values) {
        List<LetteredGrid> squares = LetteredGrid.squares(lines, true);
        for (LetteredGrid square : squares.subList(0, Math.min(squares.size(), MOST_TRIES))) {
            List<String> numbers = Lists.where(square.names(), Ascii::isNumber);
            NamedClues named = new NamedClues(square);
            Reading reading = Refused.caught(() -> new LetteredReader(square, values).puzzle(named));
            if (2 * Lists.count(numbers, named.labels()::containsKey) > numbers.size()) {
                return reading;
            }
        }
        return null;
    }

    /** Such a fault is found only once grid and clues have both been read. */
    private static boolean namesCage(Refusal refusal) {
        return refusal.row() > 0 && refusal.cause() != Cause.BAD_CELL;
    }

    /** Moves whatever stands beside a grid of so many words a row to the lines under it; empty where nothing does. */
    private static List<TypedLine> withCluesBelow(List<TypedLine> lines, int width) {
        List<TypedLine> moved = new ArrayList<>();
        List<TypedLine> clues = new ArrayList<>();
        int gridEnd = 0;
        for (TypedLine line : lines) {
            List<String> words = line.words();
            boolean isRow = words.size() >= width && LetteredGrid.isRow(words.subList(0, width));
            moved.add(isRow ? line.saying(words.subList(0, width)) : line);
            gridEnd = isRow ? moved.size() : gridEnd;
            if (isRow && words.size() > width) {
                clues.add(line.saying(words.subList(width, words.size())));
            }
        }
        moved.addAll(gridEnd, clues);
        return clues.size() < 2 ? List.of() : moved;
    }

    private static @Nullable Reading readStacked(List<TypedLine> lines, Values values) {
        List<LetteredGrid> squares = LetteredGrid.squares(lines, false);
        Reading likeliest = null;
        for (LetteredGrid square : squares.subList(0, Math.min(squares.size(), MOST_TRIES))) {
            if (square.size() < Puzzle.MIN_SIZE && lines.size() > 2 * Puzzle.MIN_SIZE) {
                continue;
            }
            Reading reading = Refused.caught(() -> new LetteredReader(square, values).puzzle(new NamedClues(square)));
            if (reading instanceof Reading.Read) {
                return reading;
            }
            likeliest = likeliest == null || ((Refusal) reading).cause() == Cause.ROW_COUNT ? reading : likeliest;
        }
        return likeliest != null ? likeliest : LetteredGrid.misshapen(lines);
    }

    private Puzzle puzzle(NamedClues named) {
        grid.requireNoFurtherRow();
        List<TypedLine> before = new ArrayList<>(grid.before());
        List<TypedLine> after = new ArrayList<>(grid.after());
        before.removeIf(named::readLine);
        after.removeIf(named::readLine);
        Map<String, Label> labels = named.labels().isEmpty() ? bareClues(before, after) : named.labels();
        before.forEach(heading -> heading.requireHeadingOf(grid.size()));
        for (TypedLine line : after) {
            if (!labelsOn(line).isEmpty() || (labels.size() < grid.names().size() && named.wasMeantAsClue(line))) {
                throw line.refusal(Cause.BAD_CLUE).raised();
            }
        }
        addCages(labels);
        return builder.puzzle();
    }

    /** Takes the clues out of the lines on one side of the grid, and hands them to the names in order. */
    private Map<String, Label> bareClues(List<TypedLine> before, List<TypedLine> after) {
        List<String> exact = inOrder(grid.names());
        List<String> folded =
                Lists.where(exact, name -> variantsOf(name, exact).get(0).equals(name));
        List<Label> clues = takeLabels(after, true);
        if (clues.isEmpty()) {
            int size = grid.size();
            before.removeIf(line -> line.statedSize() == size && line.statesBothSides());
            clues = takeLabels(before, false);
            boolean fits = clues.size() == folded.size() || clues.size() == exact.size();
            if (!fits && !clues.isEmpty() && clues.get(0).equals(new Label(Operation.HIDDEN, size))) {
                clues.remove(0);
            }
        }
        List<String> names = clues.size() == exact.size() ? exact : sortedIgnoringCase(folded);
        if (clues.isEmpty() && !after.isEmpty() && after.get(0).hasDigit()) {
            throw after.get(0).refusal(Cause.BAD_CLUE).raised();
        } else if (clues.size() != names.size()) {
            throw Refusal.of(Cause.CLUE_COUNT)
                    .counting(clues.size(), names.size())
                    .raised();
        }
        Map<String, Label> labels = new LinkedHashMap<>();
        List<String> order = exact.size() == folded.size() ? sortedIgnoringCase(names) : names;
        for (int i = 0; i < order.size(); i++) {
            labels.put(order.get(i), clues.get(i));
        }
        return labels;
    }

    private static List<Label> takeLabels(List<TypedLine> lines, boolean refuseSlips) {
        List<Label> labels = new ArrayList<>();
        for (TypedLine line : List.copyOf(lines)) {
            List<Label> found = labelsOn(line);
            String text = String.join("", line.words());
            if (!found.isEmpty()) {
                labels.addAll(found);
                lines.remove(line);
            } else if (refuseSlips && text.length() <= LONGEST_SLIP && Ascii.isDigit(text.charAt(0))) {
                throw line.refusal(Cause.BAD_CLUE).raised();
            }
        }
        return labels;
    }

    /** Empty unless the line holds bare clues and nothing else. */
    private static List<Label> labelsOn(TypedLine line) {
        List<String> words = line.words();
        Label alone = Label.parse(String.join(" ", words));
        List<Label> labels = new ArrayList<>();
        for (String word : alone != null ? List.of(String.join("", words)) : words) {
            Label label = Label.parse(word);
            if (label == null || !label.operation().hasTarget()) {
                return List.of();
            }
            labels.add(label);
        }
        return labels;
    }

    /** A to Z and then a to z, or the reverse where the grid begins with a small letter. */
    private static List<String> inOrder(List<String> names) {
        boolean smallFirst = Ascii.isLower(names.get(0).charAt(0));
        return Lists.sorted(
                sortedIgnoringCase(names), Comparator.comparing(name -> Ascii.isLower(name.charAt(0)) != smallFirst));
    }

    private static List<String> sortedIgnoringCase(List<String> names) {
        return Lists.sorted(
                names,
                (a, b) -> a.length() != b.length()
                        ? a.length() - b.length()
                        : Ascii.lower(a).compareTo(Ascii.lower(b)));
    }

    private static List<String> variantsOf(String name, Collection<String> names) {
        return Lists.where(names, other -> LetteredGrid.isSameName(name, other));
    }

    private void addCages(Map<String, Label> labels) {
        Map<String, List<Integer>> cages = new LinkedHashMap<>();
        for (int cell = 0; cell < grid.size() * grid.size(); cell++) {
            String typed = grid.cell(cell);
            if (LetteredGrid.isName(typed, grid.numbered())) {
                cages.computeIfAbsent(clueName(cell, labels), key -> new ArrayList<>())
                        .add(cell);
            } else if (Ascii.isNumber(typed)) {
                builder.addGiven(cell, Ascii.number(typed));
            } else {
                throw builder.refusal(Cause.BAD_CELL, cell, typed).raised();
            }
        }
        labels.forEach((name, label) -> {
            List<Integer> cells = cages.get(name);
            if (cells == null) {
                throw Refusal.of(Cause.CAGE_WITH_TWO_CLUES).about(name).raised();
            }
            builder.addCage(name, cells, label);
        });
    }

    /** Case tells cages apart only where both spellings have a clue. */
    private String clueName(int cell, Map<String, Label> labels) {
        String typed = grid.cell(cell);
        List<String> variants = variantsOf(typed, labels.keySet());
        if (variants.size() != 1 && !variants.contains(typed)) {
            throw builder.refusal(Cause.CAGE_WITHOUT_CLUE, cell, typed).raised();
        }
        return variants.size() == 1 ? variants.get(0) : typed;
    }
}
