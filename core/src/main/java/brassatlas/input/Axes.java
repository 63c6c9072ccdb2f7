package brassatlas.input;

import static brassatlas.input.ControllerButton.DOWN;
import static brassatlas.input.ControllerButton.LEFT;
import static brassatlas.input.ControllerButton.RIGHT;
import static brassatlas.input.ControllerButton.UP;

import java.util.List;

/** Reads a D-pad from a controller's axes, which is where one without the standard mapping reports it. */
public final class Axes {
    private static final double PUSHED = 0.6;

    /** Well short of {@link #PUSHED}, so that a trembling stick is one press. */
    private static final double RELEASED = 0.35;

    private static final int HAT_AXIS = 9;
    private static final int FIRST_DIRECTION_BUTTON = 12;
    private static final List<ControllerButton> CLOCKWISE = List.of(UP, RIGHT, DOWN, LEFT);

    private Axes() {}

    /**
     * The {@link ControllerButton#bit} of each direction that is pushed, given those that were {@code held} at the last
     * poll. The first two axes are the left stick, or the D-pad of a controller that has no stick.
     */
    public static int directions(double[] axes, int buttonCount, boolean standard, int held) {
        int count = axes.length;
        int pushed = count < 2 ? 0 : pair(axes[0], axes[1], held);
        if (standard) {
            return pushed;
        } else if (count > HAT_AXIS) {
            return pushed | hat(axes[HAT_AXIS]);
        }
        // Of six axes the last may be a trigger, which rests at -1; the D-pad is then among the buttons.
        boolean endsInHat = count > 6 || (count == 6 && buttonCount <= FIRST_DIRECTION_BUTTON + 2);
        return endsInHat ? pushed | pair(axes[count - 2], axes[count - 1], held) : pushed;
    }

    private static int pair(double x, double y, int held) {
        boolean level = Math.abs(x) > Math.abs(y);
        int bit = (level ? (x < 0 ? LEFT : RIGHT) : (y < 0 ? UP : DOWN)).bit();
        return Math.abs(level ? x : y) > ((held & bit) == 0 ? PUSHED : RELEASED) ? bit : 0;
    }

    /** Eight even steps from -1 to 1 go clockwise from up. Anything else is the hat at rest, or a diagonal. */
    private static int hat(double value) {
        for (int quarter = 0; quarter < CLOCKWISE.size(); quarter++) {
            if (Math.abs(value - (quarter * 4 / 7.0 - 1)) < 0.05) {
                return CLOCKWISE.get(quarter).bit();
            }
        }
        return 0;
    }
}
