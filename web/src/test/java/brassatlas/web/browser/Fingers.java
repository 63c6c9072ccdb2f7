package brassatlas.web.browser;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Real touches, sent through the browser's input pipeline. Moving and lifting act on the latest finger that is down. */
public final class Fingers {
    private static final int PATIENCE_SECONDS = 20;

    /** Chromium never acknowledged a touch: the page is frozen, or the browser dropped the event. */
    public static final class Unanswered extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Unanswered(String type, Throwable cause) {
            super("No answer to " + type + " in " + PATIENCE_SECONDS + " seconds", cause);
        }
    }

    private record Touch(int id, double x, double y) {}

    private final CDPSession devTools;
    private final Deque<Touch> touches = new ArrayDeque<>();

    Fingers(CDPSession devTools) {
        this.devTools = devTools;
    }

    /** Puts one more finger down, in the middle of the element, after looking at it. */
    public Fingers down(Locator target) {
        target.waitFor();
        Looking.atNewControls(target.page());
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

    /** Playwright sets no limit on a DevTools call, so an alarm interrupts one that is never answered. */
    private Fingers send(String type, Collection<Touch> points) {
        JsonObject event = new Gson()
                .toJsonTree(Map.of("type", type, "touchPoints", points))
                .getAsJsonObject();
        CompletableFuture<Void> alarm = CompletableFuture.runAsync(
                Thread.currentThread()::interrupt,
                CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
        try {
            devTools.send("Input.dispatchTouchEvent", event);
        } catch (PlaywrightException e) {
            throw e.getCause() instanceof InterruptedException ? new Unanswered(type, e) : e;
        } finally {
            alarm.cancel(false);
        }
        return this;
    }
}
