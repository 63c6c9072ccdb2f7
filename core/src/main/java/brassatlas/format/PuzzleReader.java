package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one reader of puzzles as text. It tells the forms of docs/puzzle-formats.md apart by itself, and never throws. */
public final class PuzzleReader {
    /** The most characters of one puzzle's text; a 9×9 needs about 500. */
    public static final int MAX_LENGTH = 20_000;

    /** Faults that two grids show only once their shape is right, though letters may name their cages. */
    private static final List<Cause> CAGE_FAULTS = List.of(
            Cause.CAGE_WITHOUT_CLUE, Cause.CAGE_WITH_TWO_CLUES, Cause.CAGE_IN_PIECES, Cause.CAGE_NEEDS_TWO_CELLS);

    private PuzzleReader() {}

    /** One entry of a file, with the line that it starts on. */
    public record Entry(int line, Reading reading) {}

    /** Reads a text that holds one puzzle. */
    public static Reading read(String text) {
        if (KeenSave.isOne(text)) {
            return KeenSave.read(text);
        } else if (text.length() > MAX_LENGTH) {
            return tooLong();
        }
        List<TypedLine> lines = PlainText.lines(text);
        Reading typed = readTyped(text);
        if (typed instanceof Reading.Read) {
            return typed;
        }
        StringBuilder joined = new StringBuilder();
        TypedLine.filled(lines).forEach(line -> joined.append(line.text()).append('\n'));
        Reading found = OneLiners.read(joined.toString());
        if (found != null && (typed == null || found instanceof Reading.Read || isSeveral(found))) {
            return found;
        }
        return typed != null ? typed : Refusal.of(whyNothing(joined.toString()));
    }

    /** Reads a file: one typed puzzle, or any number of codes, IDs and links. Never empty. */
    public static List<Entry> readAll(String text) {
        List<TypedLine> lines = TypedLine.filled(PlainText.lines(text));
        List<Entry> entries = KeenSave.isOne(text) ? List.of() : PuzzleList.entries(lines);
        List<Entry> sound = new ArrayList<>(entries);
        sound.removeIf(entry -> entry.reading() instanceof Refusal);
        if (sound.size() > 1 || (!entries.isEmpty() && text.length() > MAX_LENGTH)) {
            return PuzzleList.withStrays(entries, lines);
        }
        Reading whole = read(text);
        boolean isWrapped = sound.isEmpty() && entries.size() == 1 && whole instanceof Reading.Read;
        boolean isOnePuzzle = entries.isEmpty() || isWrapped || readTyped(text) instanceof Reading.Read;
        return isOnePuzzle ? List.of(new Entry(1, whole)) : PuzzleList.withStrays(entries, lines);
    }

    private static @Nullable Reading readTyped(String text) {
        List<TypedLine> lines = PlainText.lines(text);
        ValuesLine stated = ValuesLine.among(lines);
        if (stated == null) {
            return readTyped(lines, Values.ONE);
        }
        Values values = Objects.requireNonNullElse(stated.values(), Values.ONE);
        lines = PlainText.lines(text, values.value(1) < 0);
        lines.removeIf(line -> line.number() == stated.line().number());
        Reading reading = readTyped(lines, values);
        return reading == null ? null : stated.check(reading);
    }

    private static @Nullable Reading readTyped(List<TypedLine> lines, Values values) {
        Reading twoGrids = TwoGridsReader.read(lines, values);
        if (twoGrids instanceof Reading.Read) {
            return twoGrids;
        }
        Reading lettered = LetteredReader.read(TypedLine.filled(lines), values);
        boolean isLabelFault = twoGrids instanceof Refusal refusal && CAGE_FAULTS.contains(refusal.cause());
        return lettered == null || (isLabelFault && lettered instanceof Refusal) ? twoGrids : lettered;
    }

    private static Cause whyNothing(String text) {
        if (text.contains("#/daily/") || text.contains("#/mathrax/")) {
            return Cause.LINK_WITHOUT_CLUES;
        }
        return text.isEmpty() ? Cause.EMPTY : Cause.NOT_A_PUZZLE;
    }

    private static boolean isSeveral(@Nullable Reading reading) {
        return reading instanceof Refusal refusal && refusal.cause() == Cause.SEVERAL_PUZZLES;
    }

    static Refusal tooLong() {
        return Refusal.of(Cause.TOO_LONG).counting(0, MAX_LENGTH);
    }
}
