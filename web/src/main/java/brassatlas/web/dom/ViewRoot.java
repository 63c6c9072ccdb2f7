package brassatlas.web.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A part of the page that shows whatever its view describes. */
public final class ViewRoot {
    private final Supplier<Node> view;
    private final List<Runnable> afterDraw = new ArrayList<>();

    /** Each draws one {@link Html#part} of the last whole drawing again. */
    private final List<Runnable> parts = new ArrayList<>();

    private Runnable afterEachDraw = () -> {};
    private Mounted mounted;
    private boolean due;
    private boolean wholeDue;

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
        wholeDue = true;
        redrawParts();
    }

    /** As {@link #redraw}, but draws only the view's {@link Html#part parts} where it has any. */
    public void redrawParts() {
        if (!due) {
            due = true;
            Dom.afterEvent(this::drawWhatIsDue);
        }
    }

    /** For {@code beforeprint}, which cannot wait. */
    public void draw() {
        wholeDue = true;
        drawWhatIsDue();
    }

    private void drawWhatIsDue() {
        due = false;
        if (wholeDue || parts.isEmpty()) {
            wholeDue = false;
            parts.clear();
            mounted = mounted.update(view.get());
        } else {
            parts.forEach(Runnable::run);
        }
        while (!afterDraw.isEmpty()) {
            afterDraw.remove(0).run();
        }
        afterEachDraw.run();
    }

    void addPart(Runnable draw) {
        parts.add(draw);
    }

    /** The one action that ends every drawing, of the whole or of the parts. */
    public void afterEachDraw(Runnable action) {
        afterEachDraw = action;
    }

    /** Runs the action once, when the next drawing is in place. */
    public void afterDraw(Runnable action) {
        afterDraw.add(action);
    }
}
