package brassatlas.drawing;

import static brassatlas.drawing.BoardLayout.CELL;

import brassatlas.drawing.Graphic.Group;
import brassatlas.drawing.Graphic.Text;
import brassatlas.input.Point;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;

/** The parts of an explanation. Each colour has a line and a badge of its own shape. */
public final class PartDrawing {
    private static final int LARGE_FONT = 27;
    private static final int SMALL_FONT = 18;
    private static final int TARGET_FONT = 46;
    private static final int ROOM = 66;

    private PartDrawing() {}

    public static Graphic badges(BoardView view) {
        return Group.of(
                "", Lists.map(Lists.where(view.parts(), part -> !part.badge().isEmpty()), part -> badge(view, part)));
    }

    /** A badge about the origin, as tall as 1.5 and as wide as its text plus 1.1 times the font's size. */
    static List<Graphic> badge(int colour, String text, int fontSize) {
        int x = BoardLayout.width(text, fontSize) / 2;
        int y = fontSize * 3 / 4;
        int point = x + fontSize / 2;
        Graphic face = switch (colour) {
            case 1 -> new Pen().box(0, 0, x + fontSize / 4, y - 3).path(Ink.BADGE, 6);
            case 2 ->
                new Pen()
                        .polygon(-point, 0, -x, 2 - y, x, 2 - y, point, 0, x, y - 2, -x, y - 2)
                        .path(Ink.BADGE, 4);
            default -> new Pen().run(fontSize / 5 - x, 0, x - fontSize / 5, 0).path(Ink.BADGE, 2 * y);
        };
        return List.of(face, Text.centred(Ink.BADGE_LABEL, text, 0, 0, fontSize));
    }

    static List<Graphic> edges(BoardView view) {
        List<Graphic> edges = new ArrayList<>();
        for (MarkedGroup part : view.parts()) {
            Graphic edge = new Pen().outline(view.size(), part.cells(), 5).path(Ink.PART, 2 + part.colour() / 2);
            edges.add(Group.of("part-" + part.colour(), List.of(edge)));
        }
        return edges;
    }

    /** In the middle of a free cell, or else small and along a cell's top, clear of its digit or notes. */
    private static Graphic badge(BoardView view, MarkedGroup part) {
        BoardLayout layout = view.layout();
        int cell = bestCell(view, part.cells());
        boolean free = isFree(view.cell(cell));
        boolean bare = free && part.colour() == MarkedGroup.TARGET;
        int fontSize = BoardLayout.fitting(part.badge(), ROOM, bare ? TARGET_FONT : free ? LARGE_FONT : SMALL_FONT);
        boolean labelled = layout.label(cell).isPresent();
        int x = free || !labelled ? CELL / 2 : CELL - (BoardLayout.width(part.badge(), fontSize) + fontSize) / 2;
        int y = free
                ? (labelled ? 60 : CELL / 2)
                : layout.hasCages() && !view.cell(cell).given() ? 17 : 4;
        return new Group(
                (bare ? "bare part-" : "part-") + part.colour(),
                cell % view.size() * CELL + x,
                cell / view.size() * CELL + y,
                bare
                        ? List.of(Text.centred(Ink.BADGE_LABEL, part.badge(), 0, 0, fontSize))
                        : badge(part.colour(), part.badge(), fontSize));
    }

    /** A free cell before a full one, one without a label before one with, and then the nearest to all the others. */
    private static int bestCell(BoardView view, List<Integer> cells) {
        int best = cells.get(0);
        double lowest = Double.MAX_VALUE;
        for (int cell : cells) {
            double cost = (isFree(view.cell(cell)) ? 0 : 1e6)
                    + (view.layout().label(cell).isEmpty() ? 0 : 1e4);
            for (int other : cells) {
                cost += Point.middleOf(view.size(), cell).distanceTo(Point.middleOf(view.size(), other));
            }
            if (cost < lowest) {
                lowest = cost;
                best = cell;
            }
        }
        return best;
    }

    private static boolean isFree(CellView cell) {
        return cell.shownDigit() == 0 && cell.shownNotes() == Digits.NONE;
    }
}
