package brassatlas.web.shell;

import brassatlas.input.Axes;
import brassatlas.input.Controller;
import brassatlas.input.ControllerButton;
import brassatlas.web.dom.Dom;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.gamepad.Gamepad;
import org.teavm.jso.gamepad.GamepadButton;

/** Polls the controllers: each frame while one is connected, and now and then while none is. */
final class ControllerPoller {
    private static final int NONE_CONNECTED = -1;
    private static final int BUTTONS = 16;
    private static final int IDLE_MILLIS = 400;

    private final Controller controller = new Controller();
    private final Consumer<ControllerButton> onPress;
    private boolean everyFrame;
    private int lastDown;

    ControllerPoller(Consumer<ControllerButton> onPress) {
        this.onPress = onPress;
    }

    void start() {
        // The press that opened the page may still be held.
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

    /** The buttons that are down on any controller, a bit each. */
    private int buttonsDown() {
        JSArray<Gamepad> pads = connected();
        int down = 0;
        for (int i = 0; i < pads.getLength(); i++) {
            Gamepad pad = pads.get(i);
            GamepadButton[] buttons = pad.getButtons();
            for (int number = 0; number < Math.min(buttons.length, BUTTONS); number++) {
                down |= buttons[number].isPressed() ? 1 << number : 0;
            }
            down |= Axes.directions(axes(pad), buttons.length, "standard".equals(pad.getMapping()), lastDown);
        }
        lastDown = down;
        return pads.getLength() == 0 ? NONE_CONNECTED : down;
    }

    /** {@code getGamepads} may throw, and may hold nulls. */
    @JSBody(
            script =
                    "try { return Array.from(navigator.getGamepads()).filter(Boolean); } catch (forbidden) { return []; }")
    private static native JSArray<Gamepad> connected();

    @JSBody(params = "pad", script = "return Float64Array.from(pad.axes || []);")
    private static native double[] axes(Gamepad pad);
}
