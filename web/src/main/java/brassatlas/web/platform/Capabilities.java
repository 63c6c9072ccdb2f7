package brassatlas.web.platform;

import org.teavm.jso.JSBody;

/** What kind of browser the game is in. Only Apple's have {@code navigator.standalone}, which is true once installed. */
public final class Capabilities {
    private Capabilities() {}

    @JSBody(script = "return navigator.standalone === true && navigator.maxTouchPoints > 0;")
    public static native boolean isInstalledOnIos();

    /** Safari on a Mac counts from the version that can install. */
    @JSBody(script = "return navigator.standalone === false;")
    public static native boolean isSafariTab();

    @JSBody(script = "return navigator.maxTouchPoints > 0;")
    public static native boolean hasTouch();

    @JSBody(script = "return !!navigator.share;")
    public static native boolean canShare();

    /** Desktop browsers have the call, and no motor. */
    @JSBody(script = "return !!navigator.vibrate && navigator.maxTouchPoints > 0;")
    public static native boolean canVibrate();
}
