package brassatlas.web.board;

import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Reports pointers in the coordinates of the board in play. */
public final class BoardPointers {
    private static final Point OFF_BOARD = new Point(-1, -1);
    private static final int NO_POINTER = -1;
    private static final String CELLS = ".live .cells";

    /** The pointers that went down on the board. While there is none, no pointer changes what is drawn. */
    private static final List<Integer> HOLDING = new ArrayList<>();

    /** VoiceOver names the right cell but the wrong place, so its pointer is held to the middle of that cell. */
    private static @Nullable Point pinned;

    private BoardPointers() {}

    /**
     * Listens on {@code area}, which holds the board. Make it the whole screen, so that a second finger is noticed
     * wherever it lands.
     */
    public static Node listen(Node area, int size, Consumer<Pointer> sink) {
        return area.hear("pointerdown", event -> press(event, size, sink))
                .hear("pointermove", event -> move(event, size, sink))
                .hear("pointerup", event -> end(Pointer.Phase.UP, event, size, sink))
                .hear("pointercancel", event -> end(Pointer.Phase.LOST, event, size, sink))
                .hear("lostpointercapture", event -> holds(event) && end(Pointer.Phase.LOST, event, size, sink))
                .hear("click", event -> activate(event, size, sink))
                .onQuietly("touchmove", BoardPointers::preventFling)
                .onQuietly("mousedown", BoardPointers::ignoreOnBoard)
                .onQuietly("mousedown", BoardNodes::leaveFocusOnBoard)
                .onQuietly("contextmenu", BoardPointers::ignoreOnBoard);
    }

    /** Where on the board an event is, for a listener on an element that holds the board. */
    static Point placeOf(DomEvent event, int size) {
        DomElement cells = event.getCurrentTarget().querySelector(CELLS);
        if (cells == null) {
            return OFF_BOARD;
        }
        DomElement.Rect rect = cells.getBoundingClientRect();
        return new Point(
                (event.getClientX() - rect.getLeft()) * size / rect.getWidth(),
                (event.getClientY() - rect.getTop()) * size / rect.getHeight());
    }

    private static boolean press(DomEvent event, int size, Consumer<Pointer> sink) {
        boolean interrupts = !HOLDING.isEmpty();
        pinned = null;
        if (event.isPrimary()) {
            // A release can go unreported, as when its screen has closed.
            HOLDING.clear();
        }
        DomElement cells = event.getTarget().closest(CELLS);
        if (cells != null && event.getButton() == 0) {
            HOLDING.add(event.getPointerId());
            capture(cells, event.getPointerId());
            DomElement cell = event.getTarget().closest("[role=gridcell]");
            if (cell != null) {
                Point middle = Point.middleOf(size, BoardNodes.cellOf(cell));
                pinned = middle.distanceTo(placeOf(event, size)) > 1.5 ? middle : null;
            }
            BoardNodes.focusCursor();
        }
        sink.accept(report(Pointer.Phase.DOWN, event, size));
        return interrupts || holds(event);
    }

    private static boolean move(DomEvent event, int size, Consumer<Pointer> sink) {
        boolean drags = holds(event) && event.getButtons() != 0;
        if (drags) {
            sink.accept(report(Pointer.Phase.MOVE, event, size));
        }
        return drags;
    }

    private static boolean end(Pointer.Phase phase, DomEvent event, int size, Consumer<Pointer> sink) {
        if (HOLDING.isEmpty()) {
            return false;
        }
        sink.accept(report(phase, event, size));
        HOLDING.remove(Integer.valueOf(event.getPointerId()));
        return true;
    }

    private static boolean holds(DomEvent event) {
        return HOLDING.contains(event.getPointerId());
    }

    /** A screen reader or voice control may send a click and nothing else, which counts as a tap on that cell. */
    private static boolean activate(DomEvent event, int size, Consumer<Pointer> sink) {
        DomElement cell = event.getTarget().closest("[role=gridcell]");
        if (cell == null || !event.isBare()) {
            return false;
        }
        Point middle = Point.middleOf(size, BoardNodes.cellOf(cell));
        sink.accept(new Pointer(Pointer.Phase.DOWN, NO_POINTER, true, middle, false));
        sink.accept(new Pointer(Pointer.Phase.UP, NO_POINTER, true, middle, false));
        BoardNodes.focusCursor();
        return true;
    }

    /** The browser would focus the pressed cell, and so move the cursor even where the stroke is then cancelled. */
    private static void ignoreOnBoard(DomEvent event) {
        if (event.getTarget().closest(".live") != null) {
            event.preventDefault();
        }
    }

    /**
     * Chromium flings after a quick drag even where nothing may scroll, and spends the next tap on stopping it. A drag
     * that begins during a fling cannot be cancelled, and trying logs an error.
     */
    private static void preventFling(DomEvent event) {
        DomElement board = event.getTarget().closest(".live");
        if (board != null && event.isCancelable() && neverScrolls(board)) {
            event.preventDefault();
        }
    }

    @JSBody(params = "element", script = "return getComputedStyle(element).touchAction === 'none';")
    private static native boolean neverScrolls(DomElement element);

    private static Pointer report(Pointer.Phase phase, DomEvent event, int size) {
        Point at = !holds(event) ? OFF_BOARD : pinned == null ? placeOf(event, size) : pinned;
        boolean adding = event.isShiftKey() || event.isCtrlKey() || event.isMetaKey();
        return new Pointer(phase, event.getPointerId(), event.isPrimary(), at, adding);
    }

    /** Throws for a pointer that has already gone, which the coming release or cancel reports anyway. */
    @JSBody(
            params = {"element", "id"},
            script = "try { element.setPointerCapture(id); } catch (gone) {}")
    private static native void capture(DomElement element, int id);
}
