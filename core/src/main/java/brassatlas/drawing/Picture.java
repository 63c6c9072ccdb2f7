package brassatlas.drawing;

import static brassatlas.drawing.BoardLayout.CELL;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;

/** A board that stands alone, dark on white. One whose numbers are not 1 to N lists them beneath, until it is full. */
public record Picture(BoardView view) {
    /** The width of a PNG: 15 cm at 300 dots to the inch. */
    public static final int PIXELS = 1800;

    private static final int LEGEND_FONT = 30;
    private static final int LEGEND_HEIGHT = 56;

    /** The clues and givens. */
    public static Picture of(Puzzle puzzle, Signs signs) {
        return new Picture(new BoardView(BoardView.layoutOf(puzzle, signs), puzzle.givens()));
    }

    /** How far the picture reaches beyond the board's top left corner. */
    public int margin() {
        return BoardDrawing.margin(view.size());
    }

    public int width() {
        return view.size() * CELL + 2 * margin();
    }

    public int height() {
        return width() + (hasLegend() ? LEGEND_HEIGHT : 0);
    }

    public void plot(Plotter plotter) {
        plot(Graphic.Group.of("", BoardDrawing.whole(view)), 0, 0, plotter);
        if (hasLegend()) {
            plot(legend(), 0, 0, plotter);
        }
    }

    private boolean hasLegend() {
        boolean full = true;
        for (int cell = 0; cell < view.size() * view.size(); cell++) {
            full &= view.cell(cell).digit() != 0;
        }
        return !full && !view.layout().values().isSameAsOne(view.size());
    }

    private Graphic legend() {
        String text = String.join(", ", view.layout().values().texts(Digits.upTo(view.size())));
        int side = view.size() * CELL;
        int size = BoardLayout.fitting(text, side, LEGEND_FONT);
        return Graphic.Text.centred(Ink.NOTE, text, side / 2, side + margin() + LEGEND_HEIGHT / 2, size);
    }

    private static void plot(Graphic graphic, int x, int y, Plotter plotter) {
        if (graphic instanceof Graphic.Group group) {
            group.graphics().forEach(each -> plot(each, x + group.x(), y + group.y(), plotter));
        } else if (graphic instanceof Graphic.Text text) {
            PrintShade.of(text.ink()).ifPresent(shade -> plotter.text(text, x, y, shade));
        } else if (graphic instanceof Graphic.Circle circle) {
            PrintShade.of(circle.ink()).ifPresent(shade -> plotter.circle(circle, x, y, shade));
        } else if (graphic instanceof Graphic.Path path && !path.data().isEmpty()) {
            PrintShade.of(path.ink()).ifPresent(shade -> plotter.path(path, x, y, shade));
        }
    }
}
