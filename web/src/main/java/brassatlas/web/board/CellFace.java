package brassatlas.web.board;

import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.CellDrawing;
import brassatlas.drawing.CellView;
import brassatlas.drawing.Graphic;
import brassatlas.drawing.Ink;
import brassatlas.drawing.Tone;
import java.util.ArrayList;
import java.util.List;

/**
 * A cell's contents as the page shows them, wherever the cell lies.
 *
 * @param numerals the bits of what goes on the {@link NumeralCanvas}
 * @param marks the rest of its drawing, which the stylesheet colours
 */
record CellFace(
        CellView view, String classes, String spoken, String value, String notes, int numerals, List<Graphic> marks) {
    static CellFace of(BoardLayout layout, CellView view, NumeralCanvas canvas) {
        boolean restyled =
                view.has(Tone.CLASH) || view.has(Tone.WRONG) || view.has(Tone.TENTATIVE) || view.has(Tone.GHOST);
        int numerals = 0;
        List<Graphic> marks = new ArrayList<>();
        for (Graphic graphic : CellDrawing.of(layout, view)) {
            if (graphic instanceof Graphic.Text text
                    && (text.ink() == Ink.NOTE || (text.ink() == Ink.ENTRY && !restyled))) {
                numerals |= canvas.bitOf(text);
            } else {
                marks.add(graphic);
            }
        }
        return new CellFace(
                view,
                CellDrawing.states(view),
                view.spoken(layout.values()),
                view.digit() == 0 ? "" : layout.numeral(view.digit()),
                layout.values().notesText(view.notes(), layout.size()),
                numerals,
                marks);
    }
}
