package brassatlas.web.browser;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Real touches, sent through the browser's input pipeline. Moving and lifting act on the latest finger that is down. */
public final class Fingers {
    private record Touch(int id, double x, double y) {}

    private final CDPSession devTools;
    private final Deque<Touch> touches = new ArrayDeque<>();

    Fingers(CDPSession devTools) {
        this.devTools = devTools;
    }

    /** Puts one more finger down, in the middle of the element. */
    public Fingers down(Locator target) {
        BoundingBox box = target.boundingBox();
        return down(box.x + box.width / 2, box.y + box.height / 2);
    }

    public Fingers down(double x, double y) {
        touches.addLast(new Touch(touches.size(), x, y));
        return send("touchStart", touches);
    }

    /** Gets there in one jump, as a fast finger does. */
    public Fingers moveTo(Locator target) {
        BoundingBox box = target.boundingBox();
        return moveTo(box.x + box.width / 2, box.y + box.height / 2);
    }

    public Fingers moveTo(double x, double y) {
        touches.addLast(new Touch(touches.removeLast().id(), x, y));
        return send("touchMove", touches);
    }

    public Fingers up() {
        return send("touchEnd", List.of(touches.removeLast()));
    }

    /** The system takes every finger away, as it does for an incoming call. */
    public Fingers cancel() {
        touches.clear();
        return send("touchCancel", touches);
    }

    private Fingers send(String type, Collection<Touch> points) {
        devTools.send(
                "Input.dispatchTouchEvent",
                new Gson()
                        .toJsonTree(Map.of("type", type, "touchPoints", points))
                        .getAsJsonObject());
        return this;
    }
}
