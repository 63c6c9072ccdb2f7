package brassatlas.app.learn;

import brassatlas.input.Command;
import brassatlas.input.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One moment of the demonstration: where the finger is, and for how long.
 *
 * @param finger on the board, unless the finger is on a button
 * @param button what the button under the finger does, if it is on one
 */
public record DemoMoment(Point finger, @Nullable Command button, Touch touch, int millis) {
    private static final int TRAVEL_MILLIS = 550;
    private static final int PRESS_MILLIS = 260;
    private static final int PREVIEW_MILLIS = 650;
    private static final int SLIDES_PER_CELL = 8;
    private static final int SLIDE_MILLIS = 45;

    /** What the finger does. */
    public enum Touch {
        HOVER,
        PRESS,
        SLIDE,
        LIFT
    }

    static List<DemoMoment> press(Command button) {
        return tap(new Point(0, 0), button);
    }

    static List<DemoMoment> choose(int digit) {
        return press(new Command.Digit(digit, Command.Source.PAD));
    }

    static List<DemoMoment> tap(int cell) {
        return tap(Point.middleOf(TeachingPuzzles.SIZE, cell), null);
    }

    static List<DemoMoment> tapSeal(int northWest) {
        return tap(Point.cornerOf(TeachingPuzzles.SIZE, northWest), null);
    }

    /** A straight drag from the middle of one cell to the middle of another. */
    static List<DemoMoment> stroke(int first, int last) {
        Point from = Point.middleOf(TeachingPuzzles.SIZE, first);
        Point to = Point.middleOf(TeachingPuzzles.SIZE, last);
        List<DemoMoment> moments = new ArrayList<>(tap(first).subList(0, 2));
        int slides = (int) (from.distanceTo(to) * SLIDES_PER_CELL);
        for (int i = 1; i <= slides; i++) {
            Point at =
                    new Point(from.x() + (to.x() - from.x()) * i / slides, from.y() + (to.y() - from.y()) * i / slides);
            moments.add(new DemoMoment(at, null, Touch.SLIDE, i == slides ? PREVIEW_MILLIS : SLIDE_MILLIS));
        }
        moments.add(new DemoMoment(to, null, Touch.LIFT, PRESS_MILLIS));
        return moments;
    }

    private static List<DemoMoment> tap(Point at, @Nullable Command button) {
        return List.of(
                new DemoMoment(at, button, Touch.HOVER, TRAVEL_MILLIS),
                new DemoMoment(at, button, Touch.PRESS, PRESS_MILLIS),
                new DemoMoment(at, button, Touch.LIFT, PRESS_MILLIS));
    }
}
