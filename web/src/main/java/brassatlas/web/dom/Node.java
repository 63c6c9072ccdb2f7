package brassatlas.web.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A description of an element or a run of text, which {@link Mounted} turns into DOM. */
public final class Node {
    static final String TEXT = "#text";
    static final String CACHED = "#cached";
    static final String PART = "#part";

    private static final List<String> NO_ATTRIBUTES = List.of();
    private static final List<Node> NO_CHILDREN = List.of();
    private static final List<Listener> NO_LISTENERS = List.of();

    final String tag;
    /** Names and values in turn. */
    List<String> attributes = NO_ATTRIBUTES;

    List<Node> children = NO_CHILDREN;
    List<Listener> listeners = NO_LISTENERS;
    String text = "";
    String key = "";
    boolean quick;

    @Nullable
    Object inputs;

    @Nullable
    Supplier<Node> builder;

    @Nullable
    Action afterDraw;

    /** In place of {@code Consumer}, for which TeaVM would wrap every event and register it with the collector. */
    public interface Handler {
        void handle(DomEvent event);
    }

    /** Returns whether the page must be drawn again. */
    public interface Hearer {
        boolean hear(DomEvent event);
    }

    /** Work on an element that has been drawn. */
    public interface Action {
        void run(DomElement element);
    }

    record Listener(String type, Hearer hearer) {}

    Node(String tag) {
        this.tag = tag;
    }

    /** {@code value}, {@code checked} and {@code style} are set as properties, and the rest as attributes. */
    public Node attr(String name, String value) {
        attributes = growable(attributes);
        attributes.add(name);
        attributes.add(value);
        return this;
    }

    public Node attr(String name, int value) {
        return attr(name, String.valueOf(value));
    }

    /** An ARIA state, which spells out "true" or "false". */
    public Node state(String name, boolean value) {
        return attr(name, value ? "true" : "false");
    }

    /** An attribute that counts by its presence, such as {@code disabled} or {@code checked}. */
    public Node flag(String name, boolean present) {
        return present ? attr(name, "") : this;
    }

    public Node role(String role) {
        return attr("role", role);
    }

    /** The accessible name. */
    public Node named(String name) {
        return attr("aria-label", name);
    }

    public Node group(String name) {
        return role("group").named(name);
    }

    /** A control that cannot be used is only marked so, since {@code disabled} would throw its focus away. */
    public Node usable(boolean usable) {
        return state("aria-disabled", !usable);
    }

    /** Hides decoration from screen readers. */
    public Node silent() {
        return state("aria-hidden", true);
    }

    /** An element is reused only for a node with the same tag and key, so a new key restarts its animations. */
    public Node key(String key) {
        this.key = key;
        return this;
    }

    public Node add(Node... more) {
        for (Node child : more) {
            children = growable(children);
            children.add(child);
        }
        return this;
    }

    public <T> Node addEach(List<T> items, Function<T, Node> describe) {
        for (T item : items) {
            add(describe.apply(item));
        }
        return this;
    }

    /** The page is drawn again after the handler has run. */
    public Node on(String type, Handler handler) {
        return hear(type, event -> {
            handler.handle(event);
            return true;
        });
    }

    /** For an event that changes nothing that is drawn. */
    public Node onQuietly(String type, Handler handler) {
        return hear(type, event -> {
            handler.handle(event);
            return false;
        });
    }

    public Node hear(String type, Hearer hearer) {
        listeners = growable(listeners);
        listeners.add(new Listener(type, hearer));
        return this;
    }

    /**
     * For a tool or a key that is tapped fast and often, and changes the meaning of none of the others. Its touches
     * make no click, which spares the browser its hit tests and mouse events. {@link Taps} gives it its pressed look.
     * Its handlers draw only the page's {@link Html#part parts}, so an action that changes more must ask for a redraw.
     */
    public Node quick() {
        quick = true;
        return flag(Taps.QUICK, true).onQuietly("touchstart", Dom::claimTouch).onQuietly("touchend", Dom::claimTouch);
    }

    /** A {@link #quick} button whose touch acts as it lifts, even where two thumbs overlap. */
    public Node onLift(Runnable action) {
        return quick().on("touchend", event -> {
            if (Dom.liftsWithin(event)) {
                action.run();
            }
        });
    }

    Node onClick(Runnable action) {
        return on("click", event -> action.run());
    }

    /** Runs after each drawing of this node, once the whole page is in place: for focus and scrolling. */
    public Node afterDraw(Action action) {
        afterDraw = action;
        return this;
    }

    /** Takes the focus when it first appears, unless a dialog that it is not in has it. */
    public Node focusOnArrival() {
        return key("arriving").afterDraw(Dom::focusOnce);
    }

    /**
     * Keeps {@code --cw} at a hundredth of the element's width, in place of container units, which Safari 15 lacks. The
     * element needs a height that does not depend on it, and no style attribute. Printing does not update it.
     */
    public Node measured() {
        return afterDraw(Dom::measure);
    }

    /** Looks first at {@code likelyIndex}, since attributes seldom change their order. */
    @Nullable
    String attribute(String name, int likelyIndex) {
        if (likelyIndex < attributes.size() && attributes.get(likelyIndex).equals(name)) {
            return attributes.get(likelyIndex + 1);
        }
        for (int i = 0; i < attributes.size(); i += 2) {
            if (attributes.get(i).equals(name)) {
                return attributes.get(i + 1);
            }
        }
        return null;
    }

    /** Most nodes need none of their lists, and hundreds are made for each move. */
    private static <T> List<T> growable(List<T> list) {
        return list.isEmpty() ? new ArrayList<>() : list;
    }
}
