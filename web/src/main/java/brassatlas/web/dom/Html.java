package brassatlas.web.dom;

import brassatlas.app.Route;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Short ways to make nodes. {@code classes} may be empty. */
public final class Html {
    private Html() {}

    public static Node element(String tag, String classes, Node... children) {
        Node node = new Node(tag).add(children);
        return classes.isEmpty() ? node : node.attr("class", classes);
    }

    public static Node element(String tag, String classes, String text) {
        return element(tag, classes, text(text));
    }

    public static Node text(String text) {
        Node node = new Node(Node.TEXT);
        node.text = text;
        return node;
    }

    /** Holds a place among its siblings, so that they keep their elements when something appears there. */
    public static Node nothing() {
        return text("");
    }

    public static Node when(boolean condition, Supplier<Node> node) {
        return condition ? node.get() : nothing();
    }

    public static <T> Node when(Optional<T> present, Function<T, Node> node) {
        return present.isPresent() ? node.apply(present.get()) : nothing();
    }

    /** Builds and draws its node again only when {@code inputs} is not equal to what it was. */
    public static Node cached(Object inputs, Supplier<Node> builder) {
        Node node = new Node(Node.CACHED);
        node.inputs = inputs;
        node.builder = builder;
        return node;
    }

    /**
     * A child that {@link ViewRoot#redrawParts} draws again without the rest of the page. It may hold {@link #cached}
     * nodes, but must not lie within one, or within another part.
     */
    public static Node part(Supplier<Node> builder) {
        Node node = new Node(Node.PART);
        node.builder = builder;
        return node;
    }

    public static Node div(String classes, Node... children) {
        return element("div", classes, children);
    }

    public static Node span(String classes, String text) {
        return element("span", classes, text);
    }

    public static Node paragraph(String classes, String text) {
        return element("p", classes, text);
    }

    public static Node heading(int level, String text) {
        return element("h" + level, "", text);
    }

    /** A square drawing of {@code side} units, which screen readers pass over. */
    public static Node svg(String classes, int side, Node... children) {
        return element("svg", classes, children)
                .attr("viewBox", "0 0 " + side + " " + side)
                .silent();
    }

    public static Node path(String classes, String data) {
        return element("path", classes).attr("d", data);
    }

    public static Node button(String classes, Runnable action, Node... children) {
        return element("button", classes, children).attr("type", "button").onClick(action);
    }

    public static Node button(String classes, Runnable action, String label) {
        return button(classes, action, text(label));
    }

    public static Node link(String classes, Route route, Node... children) {
        return element("a", classes, children).attr("href", route.href());
    }

    public static Node link(String classes, Route route, String label) {
        return link(classes, route, text(label));
    }
}
