package brassatlas.drawing;

import static brassatlas.drawing.BoardLayout.CELL;

import brassatlas.drawing.Graphic.Circle;
import brassatlas.drawing.Graphic.Group;
import brassatlas.drawing.Graphic.Text;
import java.util.ArrayList;
import java.util.List;

/** Draws a board in layers. A picture takes {@link #whole}; a board in play keeps each layer until it changes. */
public final class BoardDrawing {
    private static final int LABEL_TOP = 10;
    private static final int PAIR_REACH = 30;

    private BoardDrawing() {}

    public static List<Graphic> whole(BoardView view) {
        return List.of(cells(view), outlines(view), clues(view), PartDrawing.badges(view));
    }

    /** The rim is centred on the board's edge, so a picture needs this much more room on each side. */
    public static int margin(int size) {
        return wallWidth(size);
    }

    /** The edges of a hint's parts, and one line round the selection or else the cursor. */
    public static Graphic outlines(BoardView view) {
        List<Graphic> outlines = PartDrawing.edges(view);
        List<Integer> cursor = view.cellsIn(Tone.CURSOR);
        List<Integer> selected = view.cellsIn(Tone.SELECTED);
        int size = view.size();
        int width = wallWidth(size);
        if (!selected.isEmpty() || !cursor.isEmpty()) {
            outlines.add(new Pen()
                    .outline(size, selected.isEmpty() ? cursor : selected, width)
                    .path(Ink.SELECTION, width + 1));
        }
        // Among several cells, a turned corner tells where the keys will go on from.
        for (int cell : selected.size() > 1 ? cursor : List.<Integer>of()) {
            int x = (cell % size + 1) * CELL - width - 3;
            int y = (cell / size + 1) * CELL - width - 3;
            outlines.add(new Pen().polygon(x, y, x - 5, y, x, y - 5).path(Ink.SELECTION, 5));
        }
        return Group.of("", outlines);
    }

    /** Lines, walls, labels and seals. */
    public static Graphic clues(BoardView view) {
        BoardLayout layout = view.layout();
        int side = layout.size() * CELL;
        Pen rules = new Pen();
        for (int at = CELL; at < side; at += CELL) {
            rules.run(at, 0, at, side).run(0, at, side, at);
        }
        Pen walls = new Pen();
        for (BoardLayout.Wall wall : layout.walls()) {
            walls.run(wall.x1() * CELL, wall.y1() * CELL, wall.x2() * CELL, wall.y2() * CELL);
        }
        int width = wallWidth(layout.size());
        List<Graphic> clues = new ArrayList<>();
        clues.add(rules.path(Ink.RULE, 1));
        clues.add(walls.path(Ink.WALL, width));
        clues.add(new Pen().box(side / 2, side / 2, side / 2, side / 2).path(Ink.RIM, width + 1));
        for (Figure.Shape cage : layout.figure().cages()) {
            int cell = cage.cells().get(0);
            layout.label(cell).ifPresent(label -> clues.add(label(view, cell, label)));
        }
        for (Figure.Shape seal : layout.figure().seals()) {
            clues.add(seal(view, seal));
        }
        return Group.of("", clues);
    }

    private static Graphic cells(BoardView view) {
        int size = view.size();
        List<Graphic> cells = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            CellView shown = view.cell(cell);
            if (!shown.isBlank()) {
                List<Graphic> graphics = new ArrayList<>();
                graphics.add(new Pen().frame(0).path(Ink.TILE, 0));
                graphics.addAll(CellDrawing.of(view.layout(), shown));
                cells.add(new Group(CellDrawing.states(shown), cell % size * CELL, cell / size * CELL, graphics));
            }
        }
        return Group.of("", cells);
    }

    /** Larger boards have smaller cells, and so need wider walls to look the same. */
    private static int wallWidth(int size) {
        return size < 6 ? 3 : size < 8 ? 4 : 5;
    }

    private static Graphic label(BoardView view, int cell, BoardLayout.Label label) {
        int x = cell % view.size() * CELL + label.left();
        int y = cell / view.size() * CELL + LABEL_TOP + label.fontSize() * Text.DIGIT_HEIGHT / 100;
        Text text = new Text(Ink.LABEL, label.text(), x, y, label.fontSize());
        if (!view.isCageBroken(cell)) {
            return text;
        }
        Pen underline = new Pen().zigzag(x, x + BoardLayout.width(label.text(), label.fontSize()), y + 5);
        return Group.of("broken", List.of(text, underline.path(Ink.FAULT, 2)));
    }

    private static Graphic seal(BoardView view, Figure.Shape seal) {
        int northWest = seal.cells().get(0);
        int radius = view.layout().sealRadius();
        boolean broken = view.isSealBroken(northWest);
        List<Graphic> graphics = new ArrayList<>();
        if (view.isSealPicked(northWest)) {
            graphics.add(new Pen()
                    .run(-PAIR_REACH, -PAIR_REACH, PAIR_REACH, PAIR_REACH)
                    .path(Ink.FALLING_PAIR, 5));
            graphics.add(new Pen()
                    .run(PAIR_REACH, -PAIR_REACH, -PAIR_REACH, PAIR_REACH)
                    .path(Ink.RISING_PAIR, 5));
        }
        graphics.add(new Circle(Ink.SEAL, 0, 0, radius - 1, broken ? 6 : 2));
        if (!broken) {
            graphics.add(new Circle(Ink.SEAL_MILLING, 0, 0, radius - 3, 3));
            graphics.add(new Circle(Ink.SEAL_GLEAM, 0, 0, radius - 5, 0));
        }
        graphics.add(
                Text.centred(Ink.SEAL_LABEL, seal.label(), 0, 0, view.layout().sealFontSize(seal.label())));
        return new Group(
                broken ? "seal broken" : "seal",
                (northWest % view.size() + 1) * CELL,
                (northWest / view.size() + 1) * CELL,
                graphics);
    }
}
