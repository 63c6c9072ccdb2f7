package brassatlas.web.shell;

import brassatlas.input.Controller;
import brassatlas.input.ControllerButton;
import brassatlas.web.dom.Dom;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;

/** Polls the controllers: each frame while one is connected, and now and then while none is. */
final class ControllerPoller {
    private static final int NONE_CONNECTED = -1;
    private static final int IDLE_MILLIS = 400;

    private final Controller controller = new Controller();
    private final Consumer<ControllerButton> onPress;
    private boolean everyFrame;

    ControllerPoller(Consumer<ControllerButton> onPress) {
        this.onPress = onPress;
    }

    void start() {
        // The press that opened this bundle's first screen may still be held.
        controller.poll(Math.max(0, buttonsDown()), Dom.now());
        Dom.window().addEventListener("gamepadconnected", event -> wake());
        lookNowAndThen();
    }

    private void lookNowAndThen() {
        wake();
        Dom.later(this::lookNowAndThen, IDLE_MILLIS);
    }

    private void wake() {
        if (!everyFrame) {
            poll();
        }
    }

    private void poll() {
        int down = buttonsDown();
        everyFrame = down != NONE_CONNECTED;
        if (everyFrame) {
            Dom.nextFrame(this::poll);
        }
        controller.poll(Math.max(0, down), Dom.now()).forEach(onPress);
    }

    /** The buttons that are down on any controller, a bit each. {@code getGamepads} may throw, and may hold nulls. */
    @JSBody(script = """
            try {
                var pads = Array.from(navigator.getGamepads()).filter(Boolean), down = 0;
                pads.forEach(function(pad) { pad.buttons.forEach(function(b, i) { if (b.pressed && i < 16) down |= 1 << i; }); });
                return pads.length ? down : -1;
            } catch (forbidden) { return -1; }""")
    private static native int buttonsDown();
}
