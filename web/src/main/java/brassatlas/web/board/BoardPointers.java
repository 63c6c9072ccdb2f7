package brassatlas.web.board;

import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Reports pointers in the coordinates of the live board. */
public final class BoardPointers {
    private static final Point OFF_BOARD = new Point(-1, -1);

    private static final int NO_POINTER = -1;

    /** VoiceOver names the right cell but the wrong place, so its pointer is held to the middle of that cell. */
    private static @Nullable Point pinned;

    private BoardPointers() {}

    /**
     * Listens on {@code area}, which holds the board. Make it the whole screen, so that a second finger is noticed
     * wherever it lands.
     */
    public static Node listen(Node area, int size, Consumer<Pointer> sink) {
        return area.on("pointerdown", event -> press(event, size, sink))
                .on("pointermove", event -> sink.accept(report(Pointer.Phase.MOVE, event, size)))
                .on("pointerup", event -> sink.accept(report(Pointer.Phase.UP, event, size)))
                .on("pointercancel", event -> sink.accept(report(Pointer.Phase.LOST, event, size)))
                .on("lostpointercapture", event -> sink.accept(report(Pointer.Phase.LOST, event, size)))
                .on("click", event -> activate(event, size, sink))
                .on("mousedown", BoardPointers::ignoreOnBoard)
                .on("contextmenu", BoardPointers::ignoreOnBoard);
    }

    private static void press(DomEvent event, int size, Consumer<Pointer> sink) {
        pinned = null;
        DomElement cells = event.getTarget().closest(".live .cells");
        if (cells == null || event.getButton() != 0) {
            sink.accept(new Pointer(Pointer.Phase.DOWN, event.getPointerId(), event.isPrimary(), OFF_BOARD));
            return;
        }
        capture(cells, event.getPointerId());
        DomElement cell = event.getTarget().closest("[role=gridcell]");
        if (cell != null) {
            Point middle = Point.middleOf(size, BoardNodes.cellOf(cell));
            pinned = middle.distanceTo(report(Pointer.Phase.DOWN, event, size).at()) > 1.5 ? middle : null;
        }
        sink.accept(report(Pointer.Phase.DOWN, event, size));
        BoardNodes.focusCursor();
    }

    /** A screen reader or voice control may send a click and nothing else, which counts as a tap on that cell. */
    private static void activate(DomEvent event, int size, Consumer<Pointer> sink) {
        DomElement cell = event.getTarget().closest("[role=gridcell]");
        if (cell != null && event.isBare()) {
            Point middle = Point.middleOf(size, BoardNodes.cellOf(cell));
            sink.accept(new Pointer(Pointer.Phase.DOWN, NO_POINTER, true, middle));
            sink.accept(new Pointer(Pointer.Phase.UP, NO_POINTER, true, middle));
            BoardNodes.focusCursor();
        }
    }

    /** The browser would focus the pressed cell, and so move the cursor even where the stroke is then cancelled. */
    private static void ignoreOnBoard(DomEvent event) {
        if (event.getTarget().closest(".live") != null) {
            event.preventDefault();
        }
    }

    private static Pointer report(Pointer.Phase phase, DomEvent event, int size) {
        DomElement cells = event.getCurrentTarget().querySelector(".live .cells");
        Point at = OFF_BOARD;
        if (pinned != null) {
            at = pinned;
        } else if (cells != null) {
            DomElement.Rect rect = cells.getBoundingClientRect();
            at = new Point(
                    (event.getClientX() - rect.getLeft()) * size / rect.getWidth(),
                    (event.getClientY() - rect.getTop()) * size / rect.getHeight());
        }
        boolean adding = event.isShiftKey() || event.isCtrlKey() || event.isMetaKey();
        return new Pointer(phase, event.getPointerId(), event.isPrimary(), at, adding);
    }

    /** Throws for a pointer that has already gone, which the coming release or cancel reports anyway. */
    @JSBody(
            params = {"element", "id"},
            script = "try { element.setPointerCapture(id); } catch (gone) {}")
    private static native void capture(DomElement element, int id);
}
