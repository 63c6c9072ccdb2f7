package brassatlas.app.learn;

import static brassatlas.app.learn.DemoMoment.choose;
import static brassatlas.app.learn.DemoMoment.press;
import static brassatlas.app.learn.DemoMoment.stroke;
import static brassatlas.app.learn.DemoMoment.tap;
import static brassatlas.app.learn.DemoMoment.tapSeal;
import static brassatlas.text.Message.translated;

import brassatlas.input.Command;
import brassatlas.text.DemonstrationWords;
import java.util.ArrayList;
import java.util.List;

/** The captioned steps of the demonstration, in order. */
public enum DemoStep {
    GOAL(DemonstrationWords.GOAL),
    INSPECT_SUM(DemonstrationWords.INSPECT_SUM, press(Command.Tool.INSPECT)),
    FIRST_ENTRY(DemonstrationWords.FIRST_ENTRY, choose(4), tap(5)),
    INSPECT_EVEN(DemonstrationWords.INSPECT_EVEN, press(Command.Tool.INSPECT), tapSeal(1)),
    FIRST_STROKE(DemonstrationWords.FIRST_STROKE, choose(2), stroke(1, 6)),
    SLIP(DemonstrationWords.SLIP, tap(4)),
    UNDO(DemonstrationWords.UNDO, press(Command.Tool.UNDO), choose(3), tap(4)),
    LONG_STROKE(DemonstrationWords.LONG_STROKE, choose(4), stroke(2, 8)),
    NOTES(
            DemonstrationWords.NOTES,
            press(Command.Tool.NOTES),
            choose(1),
            stroke(13, 14),
            choose(3),
            stroke(13, 14),
            press(Command.Tool.NOTES)),
    INSPECT_DIFFERENCE(DemonstrationWords.INSPECT_DIFFERENCE, press(Command.Tool.INSPECT)),
    THREES(DemonstrationWords.THREES, choose(3), stroke(10, 13)),
    ONES(DemonstrationWords.ONES, choose(1), tap(7), stroke(9, 14)),
    FINISH(DemonstrationWords.FINISH, choose(2), tap(11));

    private final String caption;
    private final List<DemoMoment> moments = new ArrayList<>();

    @SafeVarargs
    DemoStep(String caption, List<DemoMoment>... gestures) {
        this.caption = caption;
        for (List<DemoMoment> gesture : gestures) {
            moments.addAll(gesture);
        }
    }

    public String caption() {
        return translated(caption);
    }

    /** What the finger does on {@link TeachingPuzzles#MATHRAX}. */
    List<DemoMoment> moments() {
        return List.copyOf(moments);
    }
}
