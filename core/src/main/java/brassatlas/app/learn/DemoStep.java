package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.input.Command;
import brassatlas.text.DemonstrationWords;
import java.util.ArrayList;
import java.util.List;

/** The captioned steps of the demonstration, in order. */
public enum DemoStep {
    GOAL(DemonstrationWords.GOAL),
    INSPECT_SUM(DemonstrationWords.INSPECT_SUM),
    FIRST_ENTRY(DemonstrationWords.FIRST_ENTRY),
    INSPECT_EVEN(DemonstrationWords.INSPECT_EVEN),
    FIRST_STROKE(DemonstrationWords.FIRST_STROKE),
    SLIP(DemonstrationWords.SLIP),
    UNDO(DemonstrationWords.UNDO),
    LONG_STROKE(DemonstrationWords.LONG_STROKE),
    NOTES(DemonstrationWords.NOTES),
    INSPECT_DIFFERENCE(DemonstrationWords.INSPECT_DIFFERENCE),
    THREES(DemonstrationWords.THREES),
    ONES(DemonstrationWords.ONES),
    FINISH(DemonstrationWords.FINISH);

    private final String caption;

    DemoStep(String caption) {
        this.caption = caption;
    }

    public String caption() {
        return translated(caption);
    }

    /** What the finger does on {@link TeachingPuzzles#MATHRAX}. */
    List<DemoMoment> moments() {
        List<List<DemoMoment>> gestures = switch (this) {
            case GOAL -> List.of();
            case INSPECT_SUM -> List.of(DemoMoment.press(Command.Tool.INSPECT));
            case FIRST_ENTRY -> List.of(DemoMoment.choose(4), DemoMoment.tap(5));
            case INSPECT_EVEN -> List.of(DemoMoment.press(Command.Tool.INSPECT), DemoMoment.tapSeal(1));
            case FIRST_STROKE -> List.of(DemoMoment.choose(2), DemoMoment.stroke(1, 6));
            case SLIP -> List.of(DemoMoment.tap(4));
            case UNDO -> List.of(DemoMoment.press(Command.Tool.UNDO), DemoMoment.choose(3), DemoMoment.tap(4));
            case LONG_STROKE -> List.of(DemoMoment.choose(4), DemoMoment.stroke(2, 8));
            case NOTES ->
                List.of(
                        DemoMoment.press(Command.Tool.NOTES),
                        DemoMoment.choose(1),
                        DemoMoment.stroke(13, 14),
                        DemoMoment.choose(3),
                        DemoMoment.stroke(13, 14),
                        DemoMoment.press(Command.Tool.NOTES));
            case INSPECT_DIFFERENCE -> List.of(DemoMoment.press(Command.Tool.INSPECT));
            case THREES -> List.of(DemoMoment.choose(3), DemoMoment.stroke(10, 13));
            case ONES -> List.of(DemoMoment.choose(1), DemoMoment.tap(7), DemoMoment.stroke(9, 14));
            case FINISH -> List.of(DemoMoment.choose(2), DemoMoment.tap(11));
        };
        List<DemoMoment> moments = new ArrayList<>();
        gestures.forEach(moments::addAll);
        return moments;
    }
}
