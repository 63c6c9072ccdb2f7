package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Hint;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** The words around a hint. The hint's own sentences come from the engine. */
public final class HintPanelWords {
    public static final String WHERE_TO_LOOK = "Where to look";
    public static final String SHOW_WHY = "Show why";
    public static final String WHY = "Why";
    public static final String MARK_IT = "Mark it";
    public static final String APPLY = "Apply";

    public static final String NOTE_THIS = "Note this";

    public static final String EARLIER = "Earlier step";
    public static final String LATER = "Next step";
    public static final String LESSON = "Open the lesson on this technique";

    public static final String RECHECK =
            "At least one of your entries is wrong. Look for it yourself, or let Check mark it.";

    public static final String STALLED =
            "None of our techniques finds a sure step here. You may have to try a digit and see.";

    public static final String ENGINE_FAILED =
            "The hint could not be worked out. If you are offline, reconnect and press Hint again.";

    public static final String THINKING = "Looking for the easiest step…";

    private HintPanelWords() {}

    public static String position(int index, int count) {
        return count == 1 ? "" : (index + 1) + "/" + count;
    }

    /** Which leg of a long hint is on show; nothing for a hint of one leg. */
    public static String leg(int index, int count) {
        return count == 1 ? "" : translated("Part {number} of {count}", index + 1, count);
    }

    private static String spokenStep(int index, int count, Hint.Explanation step) {
        return translated("Step {number} of {count}. {words}", index + 1, count, words(step));
    }

    /**
     * A step for a screen reader, with what the board shows of it. The cells that lose a candidate come first, since
     * they are what the words mean by "here".
     */
    public static String spokenStep(int index, int count, Hint.Explanation step, Puzzle puzzle) {
        List<String> sentences = new ArrayList<>(List.of(count == 1 ? words(step) : spokenStep(index, count, step)));
        for (Hint.Part part : step.drawing().parts()) {
            if (part.badge().equals("?")) {
                sentences.add(BoardWords.marked(puzzle.size(), part.cells()));
            }
        }
        List<String> unchanged = new ArrayList<>();
        for (Hint.Mark mark : step.drawing().ghosts().isEmpty() ? step.marks() : List.<Hint.Mark>of()) {
            if (mark.removed() != Digits.NONE) {
                sentences.add(spokenMark(mark, puzzle));
            } else if (mark.kept() != Digits.NONE) {
                unchanged.add(spokenMark(mark, puzzle));
            }
        }
        sentences.addAll(unchanged);
        return Message.sentences(sentences);
    }

    /** Names what goes or what stays, whichever is less. */
    private static String spokenMark(Hint.Mark mark, Puzzle puzzle) {
        boolean namesLoss = mark.kept() == Digits.NONE
                || (mark.removed() != Digits.NONE && Digits.count(mark.removed()) <= Digits.count(mark.kept()));
        return (namesLoss ? Message.of("Not {values} in {cell}.") : Message.of("Only {values} in {cell}."))
                .with("values", SumWords.oneOf(puzzle.values().list(namesLoss ? mark.removed() : mark.kept())))
                .with("cell", PuzzleWords.cell(puzzle.size(), mark.cell()))
                .text();
    }

    /** The name of the button that opens a fact's proof. */
    public static String why(String fact) {
        return translated("Why? {fact}", fact);
    }

    /** The name of the button that leaves it. */
    public static String backFrom(String fact) {
        return translated("Back from the proof of: {fact}", fact);
    }

    private static String words(Hint.Explanation step) {
        return step.sum().isEmpty() ? step.sentence() : step.sumText() + ". " + step.sentence();
    }
}
