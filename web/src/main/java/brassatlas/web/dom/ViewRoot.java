package brassatlas.web.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A part of the page that shows whatever its view describes. */
public final class ViewRoot {
    private final Supplier<Node> view;
    private final List<Runnable> afterDraw = new ArrayList<>();
    private Mounted mounted;
    private boolean due;

    public ViewRoot(DomElement parent, Supplier<Node> view) {
        this.view = view;
        this.mounted = new Mounted(this, Html.nothing(), null);
        parent.appendChild(mounted.element());
    }

    /**
     * Draws once the current event has been handled, however often it is asked. Waiting for the next frame instead
     * would let a fast second key meet the old focus.
     */
    public void redraw() {
        if (!due) {
            due = true;
            Dom.afterEvent(this::draw);
        }
    }

    /** For {@code beforeprint}, which cannot wait. */
    public void draw() {
        due = false;
        mounted = mounted.update(view.get());
        while (!afterDraw.isEmpty()) {
            afterDraw.remove(0).run();
        }
    }

    /** Runs the action once, when the next drawing is in place. */
    public void afterDraw(Runnable action) {
        afterDraw.add(action);
    }
}
