package brassatlas.web.board;

import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.CellView;
import brassatlas.drawing.PackedCells;
import brassatlas.drawing.Tone;
import brassatlas.text.BoardWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.ViewRoot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/**
 * The cells of the board in play. They are made once, outside the virtual DOM, and a drawing touches only those whose
 * packed value differs from the last.
 */
final class CellGrid {
    private static final int FACES_KEPT = 2000;

    /** A page has one board in play. */
    private static @Nullable CellGrid latest;

    private final DomElement board;
    private final NumeralCanvas canvas;
    private final PackedCells shown;
    private final List<Cell> cells = new ArrayList<>();

    /** Building strings is slow in a browser, and a move asks for dozens. */
    private final Map<CellView, CellFace> faces = new HashMap<>();

    private @Nullable BoardLayout layout;
    private int cursor;

    /** A cell's element, and what it shows. */
    private static final class Cell {
        final DomElement element;
        final String place;
        String clues = "";

        @Nullable
        CellFace face;

        Cell(DomElement element, String place) {
            this.element = element;
            this.place = place;
        }
    }

    private CellGrid(DomElement board, int size) {
        this.board = board;
        canvas = new NumeralCanvas(Objects.requireNonNull(board.querySelector("canvas")), size);
        shown = new PackedCells(size * size);
        for (int cell = 0; cell < size * size; cell++) {
            cells.add(new Cell(addCell(board, size, cell), BoardWords.cellPlace(size, cell)));
        }
    }

    /** {@code board} holds a canvas and an empty {@code .cells}, and is never used for another size. */
    static CellGrid in(DomElement board, int size) {
        if (latest == null || latest.board != board) {
            latest = new CellGrid(board, size);
        }
        return latest;
    }

    /** For a board that has been enlarged, which its canvas cannot notice. */
    static void sharpen() {
        if (latest != null) {
            latest.canvas.repaint();
        }
    }

    void show(BoardView view, int newCursor, IntFunction<String> clues) {
        boolean relaid = !view.layout().equals(layout);
        if (relaid) {
            layout = view.layout();
            canvas.forget();
        }
        if (relaid || faces.size() > FACES_KEPT) {
            faces.clear();
        }
        int oldCursor = cursor;
        cursor = newCursor;
        for (int index = 0; index < cells.size(); index++) {
            String spoken = clues.apply(index);
            if (shown.update(index, view)
                    || relaid
                    || (index == oldCursor) != (index == cursor)
                    || !spoken.equals(cells.get(index).clues)) {
                draw(
                        index,
                        faces.computeIfAbsent(view.cell(index), cell -> CellFace.of(view.layout(), cell, canvas)),
                        spoken);
            }
        }
    }

    private void draw(int index, CellFace face, String clues) {
        Cell cell = cells.get(index);
        CellFace before = cell.face;
        cell.face = face;
        cell.clues = clues;
        describe(
                cell.element,
                face.classes(),
                Dom.join(cell.place, face.spoken(), clues),
                face.value(),
                face.notes(),
                index == cursor,
                index == cursor || face.view().has(Tone.SELECTED),
                face.view().given());
        canvas.show(index, face.numerals());
        if (before == null || !before.marks().equals(face.marks())) {
            cell.element.setTextContent("");
            if (!face.marks().isEmpty()) {
                new ViewRoot(cell.element, () -> GraphicNodes.cell("", face.marks())).draw();
            }
        }
    }

    @JSBody(
            params = {"board", "size", "index"},
            script = """
            var add = function(parent, role) {
                var child = parent.appendChild(document.createElement('div'));
                child.setAttribute('role', role);
                return child;
            };
            var rows = board.querySelector('.cells'), column = index % size;
            if (!column) add(rows, 'row').className = 'cell-row';
            var cell = add(rows.lastChild, 'gridcell');
            cell.dataset.cell = index;
            cell.style.setProperty('--diagonal', (index - column) / size + column);
            cell.written = {};
            return cell;""")
    private static native DomElement addCell(DomElement board, int size, int index);

    /** Writes only what differs, since the browser takes any writing for a change. */
    @JSBody(
            params = {"cell", "classes", "name", "value", "notes", "cursor", "selected", "given"},
            script = """
            var was = cell.written, now = cell.written = {
                'class': classes, 'aria-label': name, 'data-value': value, 'data-notes': notes,
                'tabindex': cursor ? 0 : -1, 'aria-selected': !!selected, 'aria-readonly': given ? true : null
            };
            for (var key in now) {
                if (now[key] !== was[key]) now[key] === null ? cell.removeAttribute(key) : cell.setAttribute(key, now[key]);
            }""")
    private static native void describe(
            DomElement cell,
            String classes,
            String name,
            String value,
            String notes,
            boolean cursor,
            boolean selected,
            boolean given);
}
