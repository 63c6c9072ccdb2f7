package brassatlas.notation;

import brassatlas.notation.Refusal.Cause;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one reader of puzzles as text. It tells the forms of docs/puzzle-formats.md apart by itself, and never throws. */
public final class PuzzleReader {
    /** The most characters of one puzzle's text; a 9×9 needs about 500. */
    public static final int MAX_LENGTH = 20_000;

    private PuzzleReader() {}

    /** One entry of a file, with the line that it starts on. */
    public record Entry(int line, Reading reading) {}

    /** Reads a text that holds one puzzle. */
    public static Reading read(String text) {
        if (text.length() > MAX_LENGTH) {
            return tooLong();
        }
        List<TypedLine> lines = TypedLine.split(text);
        Reading typed = readTyped(lines);
        if (typed instanceof Reading.Read) {
            return typed;
        }
        StringBuilder joined = new StringBuilder();
        lines.forEach(line -> joined.append(line.text()).append('\n'));
        Reading found = OneLiners.read(joined.toString());
        if (typed != null && !isSeveral(found)) {
            return typed;
        }
        return found != null ? found : Refusal.of(lines.isEmpty() ? Cause.EMPTY : Cause.NOT_A_PUZZLE);
    }

    /** Reads a file: one typed puzzle, or one code, ID or link a line, among which "# " starts a comment. */
    public static List<Entry> readAll(String text) {
        List<Entry> entries = new ArrayList<>();
        int recognised = 0;
        int sound = 0;
        for (TypedLine line : TypedLine.filled(TypedLine.split(text))) {
            if (!line.words().get(0).equals("#")) {
                Reading reading = line.text().length() > MAX_LENGTH ? tooLong() : OneLiners.read(line.text());
                recognised += reading != null ? 1 : 0;
                sound += reading instanceof Reading.Read ? 1 : 0;
                entries.add(new Entry(line.number(), reading != null ? reading : Refusal.of(Cause.NOT_A_PUZZLE)));
            }
        }
        if (sound > 1 || (recognised > 0 && text.length() > MAX_LENGTH)) {
            return entries;
        }
        Reading whole = read(text);
        boolean isWrapped = sound == 0 && recognised == 1 && whole instanceof Reading.Read;
        boolean isOnePuzzle = recognised == 0 || isWrapped || readTyped(TypedLine.split(text)) != null;
        return isOnePuzzle ? List.of(new Entry(1, whole)) : entries;
    }

    private static @Nullable Reading readTyped(List<TypedLine> lines) {
        Reading twoGrids = TwoGridsReader.read(lines);
        if (twoGrids instanceof Reading.Read) {
            return twoGrids;
        }
        Reading lettered = LetteredReader.read(TypedLine.filled(lines));
        return lettered != null ? lettered : twoGrids;
    }

    private static boolean isSeveral(@Nullable Reading reading) {
        return reading instanceof Refusal refusal && refusal.cause() == Cause.SEVERAL_PUZZLES;
    }

    private static Refusal tooLong() {
        return Refusal.of(Cause.TOO_LONG).counting(0, MAX_LENGTH);
    }
}
