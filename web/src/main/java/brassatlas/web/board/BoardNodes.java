package brassatlas.web.board;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;

import brassatlas.drawing.BoardDrawing;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.CellDrawing;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.teavm.jso.JSBody;

/** Draws a {@link BoardView}. A board is square, and as wide as its parent. */
public final class BoardNodes {
    private BoardNodes() {}

    /** A picture of a board, which takes no input. An empty {@code name} makes it mere decoration. */
    public static Node still(BoardView view, String name) {
        Node board = picture("board", view);
        return name.isEmpty() ? board.silent() : board.role("img").named(name);
    }

    /** A small picture, without labels or notes. */
    public static Node thumbnail(BoardView view) {
        return picture("board thumbnail", view).silent();
    }

    /** A square of one of the player's colours, as large as an icon. */
    public static Node swatch(int colour) {
        return GraphicNodes.cell("graphic swatch", List.of(CellDrawing.colour(colour)));
    }

    /**
     * A board that takes input: an ARIA grid whose one tab stop follows the cursor.
     *
     * @param clues what a screen reader should say after each cell's place and contents
     */
    public static Node grid(BoardView view, Input input, IntFunction<String> clues) {
        int size = view.size();
        Node grid = div("cells")
                .role("grid")
                .named(input.name())
                .state("aria-multiselectable", true)
                .attr("data-state", input.state())
                .hear("focusin", event -> reportFocus(event.getTarget(), input));
        return div(
                        "board live",
                        grid,
                        BoardOverlay.outlines(view),
                        BoardOverlay.clues(view),
                        element("canvas", "overlay").silent())
                .attr("style", "--size:" + size)
                .key("board of " + size)
                .afterDraw(board -> {
                    CellGrid.in(board, size).show(view, input.cursor(), clues);
                    keepFocusOnCursor();
                });
    }

    /**
     * What a grid needs beyond its picture.
     *
     * @param onFocus hears the cell that took the focus, as when a screen reader moves there
     */
    public record Input(String name, String state, int cursor, IntConsumer onFocus) {}

    /** Gives the focus to the cursor's cell, unless a dialog is open. */
    public static void focusCursor() {
        DomElement cursor = Dom.root().querySelector("[role=gridcell][tabindex='0']");
        if (cursor != null && Dom.topDialog() == null) {
            Dom.focusInPlace(cursor);
        }
    }

    /** For {@code mousedown}: pressing the pad or a tool leaves the keyboard's focus on the board. */
    static void leaveFocusOnBoard(DomEvent event) {
        if (event.getTarget().closest(".play-layout") != null) {
            event.preventDefault();
            focusCursor();
        }
    }

    public static boolean hasFocus() {
        return Dom.focused().matches("[role=gridcell]");
    }

    /** The cursor as last drawn is no news, and reporting it would undo a move of the cursor that is not yet drawn. */
    private static boolean reportFocus(DomElement cell, Input input) {
        boolean news = cell.matches("[tabindex='-1']");
        if (news) {
            input.onFocus().accept(cellOf(cell));
        }
        return news;
    }

    private static void keepFocusOnCursor() {
        // In a frame, the body also stands for a focus that is in the page around it.
        if (Dom.focused().matches(":not(.embedded) > body, h1, [role=gridcell][tabindex='-1']")) {
            focusCursor();
        }
    }

    private static Node picture(String classes, BoardView view) {
        return div(classes, BoardOverlay.sheet(view.size(), "overlay", BoardDrawing.whole(view)))
                .attr("style", "--size:" + view.size());
    }

    @JSBody(params = "cell", script = "return +cell.dataset.cell;")
    public static native int cellOf(DomElement cell);
}
