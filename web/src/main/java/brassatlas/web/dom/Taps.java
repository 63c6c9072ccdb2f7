package brassatlas.web.dom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;

/**
 * Sees every tap before the page does. It drops the second half of a double tap where that would press a control that
 * the player has not seen, marks the clicks that no pointer made as {@link DomEvent#isBare bare}, and shows a {@link
 * Node#quick quick} button pressed.
 */
public final class Taps {
    /** From the first tap's effect being drawn to the second's press. */
    private static final int DOUBLE_TAP_MILLIS = 400;

    /** A key's click has no count, and neither has the one that some screen readers send just after a pointer. */
    private static final int SAME_GESTURE_MILLIS = 50;

    private static final int FINGER_SLIP = 30;
    private static final int MOUSE_SLIP = 8;

    /** A board is one control, and so is the backdrop of a dialog. */
    private static final String CONTROLS =
            "a, button, input, label, select, summary, textarea, [role=button], [role=link], [role=grid]";

    /** On the root from a key until the next press. Browsers ring what a script focuses even where no key was used. */
    private static final String TYPING = "data-typing";

    static final String QUICK = "data-quick";

    /** In place of {@code :active}, which a claimed touch does not set. */
    private static final String PRESSED = "data-pressed";

    /** A control as the player saw it. */
    private record Sight(DomElement control, String meaning, double left, double top) {
        static Sight of(DomElement control) {
            DomElement.Rect box = control.getBoundingClientRect();
            return new Sight(control, meaningOf(control), box.getLeft(), box.getTop());
        }

        boolean isLike(Sight now, int slip) {
            return control == now.control
                    && meaning.equals(now.meaning)
                    && Math.abs(left - now.left) + Math.abs(top - now.top) <= slip;
        }
    }

    /** The last press that was let through, and the controls that then lay within a slip of it. */
    private static final class Tap {
        final double x;
        final double y;
        final List<Sight> seen = new ArrayList<>();
        double drawnAt = Double.NEGATIVE_INFINITY;

        /** Around a quick button, the tools and the pad count as one: finding and measuring each button is slow. */
        @Nullable
        DomElement group;

        double groupTop;

        Tap(DomEvent press) {
            x = press.getClientX();
            y = press.getClientY();
        }
    }

    private @Nullable Tap last;
    private @Nullable DomElement pressed;
    private int pressedBy;
    private boolean dropping;

    /** The browser has taken the touch for a swipe, and will still tell of its end. */
    private boolean scrolling;

    private boolean clickOwed;
    private double releasedAt;

    private Taps() {}

    /** Once for a page. */
    public static void watch() {
        Taps taps = new Taps();
        Dom.capture("pointerdown", taps::press);
        Dom.capture("pointerup", taps::release);
        Dom.capture("pointercancel", event -> {
            taps.scrolling = true;
            taps.lift(event);
        });
        Dom.capture("click", taps::click);
        Dom.capture("mousedown", taps::dropIfUnwanted);
        Dom.capture("touchend", event -> {
            if (taps.dropping || taps.scrolling) {
                event.stopImmediatePropagation();
            }
        });
        // Whoever types between two taps means the second.
        Dom.capture("keydown", event -> {
            taps.last = null;
            if (!Dom.root().matches("[" + TYPING + "]")) {
                Dom.setAttribute(Dom.root(), TYPING, "");
            }
        });
    }

    private void press(DomEvent event) {
        int slip = event.getPointerType().equals("mouse") ? MOUSE_SLIP : FINGER_SLIP;
        Dom.root().removeAttribute(TYPING);
        Tap before = last;
        DomElement control = event.getTarget().closest(CONTROLS);
        dropping = before != null && repeats(before, event, slip) && isUnseen(before, event.getTarget(), slip);
        scrolling = false;
        endPressedLook();
        pressed = control;
        pressedBy = event.getPointerId();
        if (dropping) {
            event.stopImmediatePropagation();
            return;
        }
        Tap tap = new Tap(event);
        DomElement group = control != null && control.hasAttribute(QUICK) ? control.closest(".play-controls") : null;
        if (control != null && group != null && event.getButton() == 0) {
            tap.group = group;
            tap.groupTop = group.getBoundingClientRect().getTop();
            Dom.setAttribute(control, PRESSED, "");
        } else {
            JSArray<DomElement> near = controlsNear(CONTROLS, tap.x, tap.y, 2 * slip);
            for (int i = 0; i < near.getLength(); i++) {
                tap.seen.add(Sight.of(near.get(i)));
            }
        }
        last = tap;
    }

    private void lift(DomEvent event) {
        if (event.getPointerId() == pressedBy) {
            endPressedLook();
        }
    }

    private void endPressedLook() {
        if (pressed != null) {
            pressed.removeAttribute(PRESSED);
        }
    }

    private static boolean repeats(Tap tap, DomEvent press, int slip) {
        return press.getTimeStamp() < tap.drawnAt + DOUBLE_TAP_MILLIS
                && Math.abs(press.getClientX() - tap.x) <= slip
                && Math.abs(press.getClientY() - tap.y) <= slip;
    }

    private boolean isUnseen(Tap before, DomElement target, int slip) {
        DomElement control = target.matches("dialog") ? target : target.closest(CONTROLS);
        if (control == null) {
            return false;
        }
        DomElement group = before.group;
        if (group != null) {
            // A board never moves. The controls grow where the pad comes back from under a hint.
            return !control.matches("[role=grid]")
                    && !(control.closest(".play-controls") == group
                            && (control == pressed
                                    || group.getBoundingClientRect().getTop() >= before.groupTop - 1));
        }
        Sight now = Sight.of(control);
        for (Sight then : before.seen) {
            if (then.isLike(now, slip)) {
                return false;
            }
        }
        return true;
    }

    private void release(DomEvent event) {
        lift(event);
        clickOwed = !dropping;
        releasedAt = event.getTimeStamp();
        Tap tap = last;
        if (dropping) {
            event.stopImmediatePropagation();
        } else if (tap != null) {
            // A stalled page shows nothing new, so the wait starts only with the next frame.
            tap.drawnAt = Double.POSITIVE_INFINITY;
            Dom.nextFrame(() -> tap.drawnAt = Dom.now());
        }
    }

    private void click(DomEvent event) {
        boolean counted = event.getDetail() > 0;
        event.setBare(!clickOwed || (!counted && event.getTimeStamp() > releasedAt + SAME_GESTURE_MILLIS));
        if (counted) {
            // A control that acts on release may be gone by now, and a touch's click goes to whatever took its place.
            dropping |= clickOwed && pressed != null && pressed.closest("body") == null;
            dropIfUnwanted(event);
        }
        clickOwed = false;
        dropping = false;
    }

    private void dropIfUnwanted(DomEvent event) {
        if (dropping) {
            event.preventDefault();
            event.stopImmediatePropagation();
        }
    }

    /** What lies behind an open dialog is out of sight. */
    @JSBody(
            params = {"selector", "x", "y", "reach"},
            script = """
            var dialog = Array.from(document.querySelectorAll('dialog[open]')).pop();
            return Array.from((dialog || document).querySelectorAll(selector)).filter(function(control) {
                var box = control.getBoundingClientRect();
                return box.left - reach < x && x < box.right + reach && box.top - reach < y && y < box.bottom + reach;
            }).concat(dialog || []);""")
    private static native JSArray<DomElement> controlsNear(String selector, double x, double y, int reach);

    /** Its name, and the words of what it answers: its item in a list, or the dialog whose main action it is. */
    @JSBody(params = "control", script = """
            var subject = control.closest(control.matches('.primary') ? 'li, dialog' : 'li');
            return [control.getAttribute('aria-label') || control.textContent, control.getAttribute('href'),
                subject && !control.matches('[role=grid]') && subject.textContent].join();""")
    private static native String meaningOf(DomElement control);
}
