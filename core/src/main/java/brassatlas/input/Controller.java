package brassatlas.input;

import java.util.ArrayList;
import java.util.List;

/** Turns a controller's polled state into presses. Only the D-pad repeats. */
public final class Controller {
    static final int REPEAT_DELAY_MILLIS = 380;
    static final int REPEAT_INTERVAL_MILLIS = 110;

    private int held;
    private double nextRepeat;

    /** The presses since the last poll, given the {@link ControllerButton#bit} of each button that is down. */
    public List<ControllerButton> poll(int down, double nowMillis) {
        boolean repeating = nowMillis >= nextRepeat;
        List<ControllerButton> presses = new ArrayList<>();
        for (ControllerButton button : ControllerButton.values()) {
            boolean fresh = (held & button.bit()) == 0;
            boolean moves = button.direction().isPresent();
            if ((down & button.bit()) != 0 && (fresh || (moves && repeating))) {
                presses.add(button);
                if (moves) {
                    nextRepeat = nowMillis + (fresh ? REPEAT_DELAY_MILLIS : REPEAT_INTERVAL_MILLIS);
                }
            }
        }
        held = down;
        return presses;
    }
}
