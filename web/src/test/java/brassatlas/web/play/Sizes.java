package brassatlas.web.play;

import brassatlas.web.browser.Tab;

/** The size control of New and of the worksheet form. */
public final class Sizes {
    private Sizes() {}

    public static Tab choose(Tab tab, int size) {
        int shown = Integer.parseInt(tab.dialog().locator("output").innerText().split("×", -1)[0]);
        for (int steps = Math.abs(size - shown); steps > 0; steps--) {
            tab.button(size < shown ? "Smaller" : "Larger").click();
        }
        return tab;
    }
}
