package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.input.Command;
import brassatlas.text.ActWords;
import java.util.ArrayList;
import java.util.List;

/** The captioned steps of the demonstration, in order. */
public enum Act {
    GOAL(ActWords.GOAL),
    INSPECT_SUM(ActWords.INSPECT_SUM),
    FIRST_ENTRY(ActWords.FIRST_ENTRY),
    INSPECT_EVEN(ActWords.INSPECT_EVEN),
    FIRST_STROKE(ActWords.FIRST_STROKE),
    SLIP(ActWords.SLIP),
    UNDO(ActWords.UNDO),
    LONG_STROKE(ActWords.LONG_STROKE),
    NOTES(ActWords.NOTES),
    INSPECT_DIFFERENCE(ActWords.INSPECT_DIFFERENCE),
    THREES(ActWords.THREES),
    ONES(ActWords.ONES),
    FINISH(ActWords.FINISH);

    private final String caption;

    Act(String caption) {
        this.caption = caption;
    }

    public String caption() {
        return translated(caption);
    }

    /** What the finger does on {@link TeachingPuzzles#MATHRAX}. */
    List<Cue> cues() {
        List<List<Cue>> gestures = switch (this) {
            case GOAL -> List.of();
            case INSPECT_SUM -> List.of(Cue.press(Command.Tool.INSPECT));
            case FIRST_ENTRY -> List.of(Cue.choose(4), Cue.tap(5));
            case INSPECT_EVEN -> List.of(Cue.press(Command.Tool.INSPECT), Cue.tapSeal(1));
            case FIRST_STROKE -> List.of(Cue.choose(2), Cue.stroke(1, 6));
            case SLIP -> List.of(Cue.tap(4));
            case UNDO -> List.of(Cue.press(Command.Tool.UNDO), Cue.choose(3), Cue.tap(4));
            case LONG_STROKE -> List.of(Cue.choose(4), Cue.stroke(2, 8));
            case NOTES ->
                List.of(
                        Cue.press(Command.Tool.NOTES),
                        Cue.choose(1),
                        Cue.stroke(13, 14),
                        Cue.choose(3),
                        Cue.stroke(13, 14),
                        Cue.press(Command.Tool.NOTES));
            case INSPECT_DIFFERENCE -> List.of(Cue.press(Command.Tool.INSPECT));
            case THREES -> List.of(Cue.choose(3), Cue.stroke(10, 13));
            case ONES -> List.of(Cue.choose(1), Cue.tap(7), Cue.stroke(9, 14));
            case FINISH -> List.of(Cue.choose(2), Cue.tap(11));
        };
        List<Cue> cues = new ArrayList<>();
        gestures.forEach(cues::addAll);
        return cues;
    }
}
