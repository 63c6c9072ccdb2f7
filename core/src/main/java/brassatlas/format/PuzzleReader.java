package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The one reader of puzzles as text. It tells the forms of docs/puzzle-formats.md apart by itself, and never throws. */
public final class PuzzleReader {
    /** The most characters of one puzzle's text; a 9×9 needs about 500. */
    public static final int MAX_LENGTH = 20_000;

    /** The most characters of several lettered puzzles, and of any list in the page: far more than a set holds. */
    public static final int MAX_LIST_LENGTH = 200_000;

    /** Of one puzzle among several: a 12×12 with a clue on each line, and blank lines between. */
    private static final int MOST_LINES = 400;

    /** Faults that two grids show only once their shape is right, though letters may name their cages. */
    private static final List<Cause> CAGE_FAULTS = List.of(
            Cause.CAGE_WITHOUT_CLUE, Cause.CAGE_WITH_TWO_CLUES, Cause.CAGE_IN_PIECES, Cause.CAGE_NEEDS_TWO_CELLS);

    private final Predicate<Puzzle> mayHaveOneAnswer;

    /** One entry of a file, with the line that it starts on. */
    public record Entry(int line, Reading reading) {}

    /** @param mayHaveOneAnswer rules out wrong places for a spreadsheet's grids; it is asked often, so must be quick */
    public PuzzleReader(Predicate<Puzzle> mayHaveOneAnswer) {
        this.mayHaveOneAnswer = mayHaveOneAnswer;
    }

    /** Reads a text that holds one puzzle. */
    public Reading read(String text) {
        if (KeenSave.isOne(text)) {
            return KeenSave.read(text);
        } else if (text.length() > MAX_LENGTH) {
            return tooLong();
        }
        return readWhole(text, readTyped(text));
    }

    /** Reads a file: one typed puzzle, several lettered ones, or any number of codes, IDs and links. Never empty. */
    public List<Entry> readAll(String text) {
        if (KeenSave.isOne(text)) {
            return List.of(new Entry(1, KeenSave.read(text)));
        }
        List<TypedLine> lines = TypedLine.filled(PlainText.lines(text));
        List<Entry> entries = PuzzleList.entries(lines);
        int sound = countRead(entries);
        boolean isLong = text.length() > MAX_LENGTH;
        if (sound > 1 || (sound == 1 && isLong)) {
            return PuzzleList.withStrays(entries, lines);
        }
        Reading typed = isLong ? null : readTyped(text);
        if (Refusal.isSettled(typed)) {
            return List.of(new Entry(1, readWhole(text, typed)));
        } else if (sound == 0 && FileKind.isMarkup(text)) {
            return List.of(new Entry(1, Refusal.of(Cause.MARKUP)));
        }
        List<Entry> lettered = sound == 0 && text.length() <= MAX_LIST_LENGTH ? severalLettered(text) : List.of();
        if (!lettered.isEmpty()) {
            return lettered;
        }
        Reading whole = isLong ? tooLong() : readWhole(text, typed);
        boolean isWrapped = entries.size() == 1 && whole instanceof Reading.Read;
        boolean isOnePuzzle = entries.isEmpty() || (sound == 0 && (isWrapped || typed != null));
        return isOnePuzzle ? List.of(new Entry(1, whole)) : PuzzleList.withStrays(entries, lines);
    }

    private Reading readWhole(String text, @Nullable Reading typed) {
        if (typed != null && Refusal.isSettled(typed)) {
            return typed;
        }
        StringBuilder joined = new StringBuilder();
        TypedLine.filled(PlainText.lines(text))
                .forEach(line -> joined.append(line.text()).append('\n'));
        Reading found = OneLiners.read(joined.toString());
        if (found instanceof Reading.Read || (found != null && isSeveral(found))) {
            return found;
        } else if (FileKind.isMarkup(text)) {
            return Refusal.of(Cause.MARKUP);
        } else if (!severalLettered(text).isEmpty()) {
            return Refusal.of(Cause.SEVERAL_PUZZLES);
        } else if (hasLostSigns(text, typed)) {
            return Refusal.of(Cause.NOT_UTF_8);
        }
        return typed != null ? typed : found != null ? found : Refusal.of(whyNothing(joined.toString()));
    }

    /**
     * Whether decoding is why a text was refused. What was lost matters only if a sign or a space in its place changes
     * the outcome, which is not so in a title. Zero bytes are those of UTF-16 without its mark.
     */
    private boolean hasLostSigns(String text, @Nullable Reading refusal) {
        String lost = text.replace("\uFFFD\uFFFD", "\uFFFD");
        for (char standIn : text.indexOf('\uFFFD') < 0 ? new char[0] : new char[] {'-', ' '}) {
            if (!Objects.equals(refusal, readTyped(lost.replace('\uFFFD', standIn)))) {
                return true;
            }
        }
        return text.indexOf(0) >= 0;
    }

    /** Empty unless there are two grids or more, and one of them reads. */
    private List<Entry> severalLettered(String text) {
        List<TypedLine> typed = PlainText.typedLines(text);
        List<Entry> entries = PuzzleList.lettered(TypedLine.filled(PlainText.lines(text)), part -> {
            List<TypedLine> lines = typed.subList(
                    part.get(0).number() - 1, part.get(part.size() - 1).number());
            Reading reading = lines.size() > MOST_LINES ? null : readTyped(lines);
            boolean isLost =
                    reading instanceof Refusal refusal && refusal.subject().contains("\uFFFD");
            return reading != null && !isLost ? reading : Refusal.of(isLost ? Cause.NOT_UTF_8 : Cause.NOT_A_PUZZLE);
        });
        return entries.size() > 1 && countRead(entries) > 0 ? entries : List.of();
    }

    private static int countRead(List<Entry> entries) {
        return Lists.count(entries, entry -> entry.reading() instanceof Reading.Read);
    }

    private @Nullable Reading readTyped(String text) {
        return readTyped(PlainText.typedLines(text));
    }

    private @Nullable Reading readTyped(List<TypedLine> typed) {
        List<TypedLine> lines = PlainText.plain(typed, false);
        ValuesLine stated = ValuesLine.among(lines);
        if (stated == null) {
            return readTyped(lines, Values.ONE);
        }
        Values values = Objects.requireNonNullElse(stated.values(), Values.ONE);
        lines = PlainText.plain(typed, values.value(1) < 0);
        lines.removeIf(line -> line.number() == stated.line().number());
        Reading reading = readTyped(lines, values);
        return reading == null ? null : stated.check(reading);
    }

    /** The first form that fits; or else the fault of the form that is surest of being meant. */
    private @Nullable Reading readTyped(List<TypedLine> lines, Values values) {
        Reading twoGrids = TwoGridsReader.read(lines, values, mayHaveOneAnswer);
        if (Refusal.isSettled(twoGrids)) {
            return twoGrids;
        }
        List<TypedLine> filled = TypedLine.filled(lines);
        Reading lettered = LetteredReader.read(filled, values);
        if (lettered instanceof Reading.Read) {
            return lettered;
        }
        Reading numbered = LetteredReader.readNumbered(filled, values);
        Reading listed = numbered != null ? numbered : CageList.read(filled, values);
        if (listed != null) {
            return listed;
        }
        boolean isLabelFault = twoGrids instanceof Refusal refusal && CAGE_FAULTS.contains(refusal.cause());
        return lettered == null || isLabelFault ? twoGrids : lettered;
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
