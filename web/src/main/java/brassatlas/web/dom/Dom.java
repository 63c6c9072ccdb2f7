package brassatlas.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** One-line bridges to the document. */
public final class Dom {
    private Dom() {}

    /** Work for the browser to call back. */
    @JSFunctor
    public interface Callback extends JSObject {
        void run();
    }

    /** Work for the browser to call back with a text. */
    @JSFunctor
    public interface TextCallback extends JSObject {
        void accept(String text);
    }

    /** Work for the browser to call back with one of its own objects. */
    @JSFunctor
    public interface ObjectCallback<T extends JSObject> extends JSObject {
        void accept(T value);
    }

    @JSBody(script = "return document.body;")
    public static native DomElement body();

    @JSBody(script = "return document.visibilityState === 'hidden';")
    public static native boolean isHidden();

    @JSBody(script = "return location.hash;")
    public static native String hash();

    @JSBody(script = "return window;")
    public static native DomElement window();

    @JSBody(script = "return document.documentElement;")
    public static native DomElement root();

    @JSBody(script = "return document.activeElement || document.body;")
    public static native DomElement focused();

    @JSBody(script = "return Array.from(document.querySelectorAll('dialog[open]')).pop() || null;")
    public static native @Nullable DomElement topDialog();

    /** Scrolls only to a cell that a key has moved to, which at a high zoom may be out of sight. */
    @JSBody(
            params = "element",
            script = "element.focus({preventScroll: !element.matches('[data-typing] .play .cell')});")
    public static native void focusInPlace(DomElement element);

    /** Gives the focus to the screen's heading if nothing has it, as when the control that was pressed has gone. */
    public static void catchFocus() {
        DomElement heading = root().querySelector("main h1");
        if (heading != null && focused().matches("body")) {
            setAttribute(heading, "tabindex", "-1");
            focusInPlace(heading);
        }
    }

    /** Text that scrolls must be a tab stop, or a keyboard could not read it all; other text must not cost a stop. */
    @JSBody(
            params = "area",
            script =
                    "area.scrollHeight > area.clientHeight + 1 ? area.tabIndex = 0 : area.removeAttribute('tabindex');")
    public static native void makeReachableIfScrolling(DomElement area);

    @JSBody(
            params = "element",
            script = "if (!element.hasArrived) { element.hasArrived = true; element.focus({preventScroll: true}); }")
    static native void focusOnce(DomElement element);

    @JSBody(params = "element", script = """
            if (!element.ruler) {
                element.ruler = new ResizeObserver(function(entries) {
                    element.style.setProperty('--cw', entries[0].contentRect.width / 100 + 'px');
                });
                element.ruler.observe(element);
            }""")
    static native void measure(DomElement element);

    /**
     * Keeps a touch from making a click. In an embed it is claimed only as it ends, so that a swipe still scrolls the
     * page around. A touch that stops a fling cannot be claimed; it makes no click anyway.
     */
    @JSBody(params = "event", script = """
            var starts = event.type === 'touchstart';
            if (starts) event.currentTarget.landing = event.changedTouches[0];
            if (event.cancelable && starts !== document.documentElement.matches('.embedded')) event.preventDefault();""")
    static native void claimTouch(DomEvent event);

    /** Measures the button only for a finger that has slid, since that has the page's styles worked out early. */
    @JSBody(params = "event", script = """
            var button = event.currentTarget, from = button.landing, touch = event.changedTouches[0], slip = 12;
            if (from && Math.hypot(touch.clientX - from.clientX, touch.clientY - from.clientY) < slip) return true;
            var box = button.getBoundingClientRect();
            return touch.clientX > box.left - slip && touch.clientX < box.right + slip
                && touch.clientY > box.top - slip && touch.clientY < box.bottom + slip;""")
    static native boolean liftsWithin(DomEvent event);

    /** Java's own concatenation copies each character, which shows where a long text changes with every move. */
    @JSBody(
            params = {"a", "b", "c"},
            script = "return a + b + c;")
    public static native String join(String a, String b, String c);

    /** A policy of {@code default-src 'self'} forbids the style attribute, but not the property. */
    @JSBody(
            params = {"element", "name", "value"},
            script = "name === 'style' ? element.style.cssText = value : element.setAttribute(name, value);")
    public static native void setAttribute(DomElement element, String name, String value);

    @JSBody(
            params = {"element", "type"},
            script = "element.dispatchEvent(new Event(type, {cancelable: true}));")
    public static native void fire(DomElement element, String type);

    @JSBody(
            params = {"callback", "millis"},
            script = "return setTimeout(callback, millis);")
    public static native int later(Callback callback, int millis);

    @JSBody(params = "timer", script = "clearTimeout(timer);")
    public static native void cancel(int timer);

    @JSBody(params = "callback", script = "requestAnimationFrame(callback);")
    public static native void nextFrame(Callback callback);

    /** Hears an event before any element does. */
    @JSBody(
            params = {"type", "handler"},
            script = "addEventListener(type, handler, true);")
    public static native void capture(String type, DomElement.Handler handler);

    /** Calls back at the first pointer to move or press, at the first key, and when a controller wakes. */
    @JSBody(params = "callback", script = """
            ['pointermove', 'pointerdown', 'keydown', 'gamepadconnected'].forEach(function(type) {
                addEventListener(type, callback, {once: true, capture: true});
            });""")
    public static native void onFirstInput(Callback callback);

    @JSBody(script = "window.print();")
    public static native void print();

    @JSBody(script = "return performance.now();")
    public static native double now();

    @JSBody(params = "callback", script = "queueMicrotask(callback);")
    static native void afterEvent(Callback callback);

    @JSBody(script = "return document.createTextNode('');")
    static native DomElement createText();

    @JSBody(
            params = {"tag", "svg"},
            script = "return document.createElementNS('http://www.w3.org/' + (svg ? '2000/svg' : '1999/xhtml'), tag);")
    static native DomElement create(String tag, boolean svg);
}
