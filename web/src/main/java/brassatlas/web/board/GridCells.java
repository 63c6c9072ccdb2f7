package brassatlas.web.board;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.CellDrawing;
import brassatlas.drawing.CellView;
import brassatlas.drawing.Graphic;
import brassatlas.drawing.Tone;
import brassatlas.text.BoardWords;
import brassatlas.text.Message;
import brassatlas.text.Translation;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The cells of the grid in play, kept from one drawing to the next so that a move describes only those it changes. */
final class GridCells {
    static final String BOX = "0 0 100 100";

    private static final int FACES_KEPT = 2000;

    private static @Nullable GridCells latest;

    /** All that a cell depends on, its node, and that of its plain notes, which lie on one sheet for the board. */
    record Cell(CellView view, boolean cursor, String clues, Node node, Node notes) {}

    /** What depends on a cell's place alone. */
    private record Place(String index, String style, String name) {}

    /** What depends on its contents alone. Building strings is slow in a browser, and a move asks for dozens. */
    private record Face(String states, Node graphics, String contents, String value, String notes) {}

    private final BoardLayout layout;
    private final Translation translation = Message.translation();
    private final NoteOutlines outlines;
    private final String noteBox;
    private final List<Place> places = new ArrayList<>();
    private final Map<CellView, Face> faces = new HashMap<>();
    private final @Nullable Cell[] nodes;

    private GridCells(BoardLayout layout) {
        this.layout = layout;
        int size = layout.size();
        outlines = new NoteOutlines(layout);
        noteBox = outlines.box();
        nodes = new Cell[size * size];
        for (int cell = 0; cell < size * size; cell++) {
            places.add(new Place(
                    String.valueOf(cell),
                    "--row:" + cell / size + ";--column:" + cell % size,
                    BoardWords.cellPlace(size, cell)));
        }
    }

    static GridCells of(BoardLayout layout) {
        if (latest == null || !latest.layout.equals(layout) || !latest.translation.equals(Message.translation())) {
            latest = new GridCells(layout);
        }
        return latest;
    }

    Node emptyNoteSheet() {
        return GraphicNodes.sheet("overlay", noteBox, List.of());
    }

    /** The very same nodes as last time, where nothing has changed. */
    Cell cell(int cell, CellView view, boolean cursor, String clues) {
        Cell node = nodes[cell];
        if (node == null
                || node.cursor() != cursor
                || !node.view().equals(view)
                || !node.clues().equals(clues)) {
            Node described = describe(places.get(cell), view, cursor, clues);
            Node notes = element("path", "note").attr("d", outlines.path(cell, CellDrawing.plainNotes(view)));
            node = new Cell(view, cursor, clues, described, notes);
            nodes[cell] = node;
        }
        return node;
    }

    private Node describe(Place place, CellView view, boolean cursor, String clues) {
        if (faces.size() > FACES_KEPT) {
            faces.clear();
        }
        Face face = faces.computeIfAbsent(view, this::face);
        Node node = div(face.states(), face.graphics())
                .attr("style", place.style())
                .role("gridcell")
                .named(Dom.join(place.name(), face.contents(), clues))
                .attr("tabindex", cursor ? "0" : "-1")
                .state("aria-selected", cursor || view.has(Tone.SELECTED))
                .attr("data-cell", place.index())
                .attr("data-value", face.value())
                .attr("data-notes", face.notes());
        return view.given() ? node.state("aria-readonly", true) : node;
    }

    private Face face(CellView view) {
        List<Graphic> graphics = CellDrawing.withoutPlainNotes(layout, view);
        return new Face(
                CellDrawing.states(view),
                graphics.isEmpty() ? nothing() : GraphicNodes.sheet("", BOX, graphics),
                view.spoken(layout.values()),
                view.digit() == 0 ? "" : layout.numeral(view.digit()),
                layout.values().notesText(view.notes(), layout.size()));
    }
}
