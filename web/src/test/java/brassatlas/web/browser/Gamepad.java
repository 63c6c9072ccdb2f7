package brassatlas.web.browser;

import java.util.List;

/** A controller with the standard mapping, plugged into one page until that reloads. */
public final class Gamepad {
    /** In the order of the standard mapping. */
    public enum Button {
        A,
        B,
        X,
        Y,
        LEFT_SHOULDER,
        RIGHT_SHOULDER,
        LEFT_TRIGGER,
        RIGHT_TRIGGER,
        BACK,
        START,
        LEFT_STICK,
        RIGHT_STICK,
        UP,
        DOWN,
        LEFT,
        RIGHT
    }

    private static final String PLUG_IN = """
            () => {
              const buttons = Array.from({length: 17}, () => ({pressed: false, touched: false, value: 0}));
              const pad = {id: 'Test pad', index: 1, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons};
              let polled = () => {};
              navigator.getGamepads = () => { polled(); return [null, pad, null, null]; };
              const change = how => new Promise((resolve, reject) => {
                how();
                polled = () => setTimeout(resolve);
                setTimeout(() => reject(new Error('The page does not poll the gamepad')), 20000);
              });
              window.setTestButton = (index, pressed) => change(() => buttons[index] = {pressed, value: +pressed});
              window.setTestHat = (x, y) => change(() => Object.assign(pad, {mapping: '', axes: [0, 0, -1, 0, 0, -1, x, y]}));
              dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}));
            }""";

    private final Tab tab;

    Gamepad(Tab tab) {
        this.tab = tab;
        tab.page().evaluate(PLUG_IN);
        // Presses follow each other faster than a hand's, and would overtake the panels that a controller's arrival
        // fetches.
        tab.page().waitForFunction("() => self['started extras.js']");
    }

    /** Presses each button for exactly one of the page's polls, so that a slow machine causes no repeat. */
    public Gamepad press(Button... buttons) {
        for (Button button : buttons) {
            run("async index => { await setTestButton(index, true); await setTestButton(index, false); }", button);
        }
        return this;
    }

    /** Pushes the D-pad once as a controller without the standard mapping does: on its last two axes. */
    public Gamepad pushHat(int x, int y) {
        tab.page().evaluate("async ([x, y]) => { await setTestHat(x, y); await setTestHat(0, 0); }", List.of(x, y));
        return this;
    }

    @SuppressWarnings("EnumOrdinal") // The order is the standard mapping's.
    private Gamepad run(String script, Button button) {
        tab.page().evaluate(script, button.ordinal());
        return this;
    }
}
