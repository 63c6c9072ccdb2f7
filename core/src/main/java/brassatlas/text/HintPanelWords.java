package brassatlas.text;

import brassatlas.engine.Hint;
import brassatlas.screen.play.HintFlow;

/** The words around a hint. The hint's own sentences come from the engine. */
public final class HintPanelWords {
    public static final String WHERE_TO_LOOK = "Where to look";
    public static final String SHOW_WHY = "Show why";
    public static final String MARK_IT = "Mark it";
    public static final String APPLY = "Apply";
    public static final String EARLIER = "Earlier step";
    public static final String LATER = "Next step";
    public static final String LESSON = "Open the lesson on this technique";

    private HintPanelWords() {}

    public static String withoutHint(HintFlow.Stage stage) {
        return switch (stage) {
            case RECHECK -> "One of your entries needs a recheck. Look for it yourself, or let Check mark it.";
            case STALLED -> "None of our techniques finds a sure step here. You may have to try a digit and see.";
            case ENGINE_FAILED -> "The hint could not be worked out. Check your connection and press Hint again.";
            default -> "Looking for the easiest step…";
        };
    }

    public static String position(int index, int count) {
        return count == 1 ? "" : (index + 1) + "/" + count;
    }

    public static String spokenStep(int index, int count, Hint.Explanation step) {
        return "Step " + (index + 1) + " of " + count + ". " + step.sentence();
    }

    public static String unfold(int count) {
        return "Show " + PuzzleWords.counted(count, "step") + " that your notes already cover";
    }
}
