package brassatlas.drawing;

import static brassatlas.drawing.BoardLayout.CELL;

import brassatlas.drawing.Graphic.Group;
import brassatlas.drawing.Graphic.Text;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;

/** What lies within one cell, whose corner is the origin. Every mark has a shape of its own as well as a colour. */
public final class CellDrawing {
    private static final int MIDDLE = CELL / 2;

    private final BoardLayout layout;
    private final CellView view;
    private final List<Graphic> beneath = new ArrayList<>(0);
    private final List<Graphic> above = new ArrayList<>(0);

    private CellDrawing(BoardLayout layout, CellView view) {
        this.layout = layout;
        this.view = view;
    }

    /** The names by which the stylesheet washes the cell. */
    public static String states(CellView view) {
        String states = view.given() ? "cell given" : "cell";
        for (Tone tone : view.tones()) {
            states += " is-" + tone.id();
        }
        states = view.part() == CellView.NO_PART ? states : states + " in-part part-" + view.part();
        return view.heat() == 0 ? states : states + " heat-" + view.heat();
    }

    /** A player's colour, 1 to 4: a wash under rising lines, dots, level lines or crosses. */
    public static Graphic colour(int colour) {
        Pen pattern = new Pen();
        for (int at = 10; at < CELL; at += 20) {
            if (colour == 1) {
                pattern.run(0, at, at, 0).run(at, CELL, CELL, at);
            } else if (colour == 3) {
                pattern.run(0, at, CELL, at);
            }
            for (int x = 10 + (at + 10) % 40 / 2; x < CELL && colour % 2 == 0; x += 20) {
                int arm = colour == 2 ? 0 : 4;
                pattern.run(x - arm, at - arm, x + arm, at + arm).run(x - arm, at + arm, x + arm, at - arm);
            }
        }
        return Group.of(
                "colour-" + colour,
                List.of(new Pen().frame(0).path(Ink.COLOUR, 0), pattern.path(Ink.PATTERN, colour == 2 ? 7 : 2)));
    }

    public static List<Graphic> of(BoardLayout layout, CellView view) {
        CellDrawing drawing = new CellDrawing(layout, view);
        if (view.colour() != 0) {
            drawing.beneath.add(colour(view.colour()));
        }
        drawing.frame();
        if (view.shownDigit() == 0) {
            drawing.notes();
        } else {
            drawing.digit();
        }
        drawing.beneath.addAll(drawing.above);
        return drawing.beneath;
    }

    private void frame() {
        int thin = layout.size() < 7 ? 2 : 3;
        if (view.has(Tone.LOST_NOTE)) {
            beneath.add(new Pen().frame(5).path(Ink.LOST_NOTE, 5));
        } else if (view.has(Tone.PREVIEW)) {
            beneath.add(new Pen().frame(4).path(Ink.PREVIEW, thin));
        } else if (view.has(Tone.TARGET)) {
            beneath.add(new Pen().frame(4).path(Ink.TARGET, thin));
        } else if (view.has(Tone.FOCUS) && view.part() == CellView.NO_PART) {
            beneath.add(new Pen().frame(4).path(Ink.FOCUS, thin));
        }
    }

    private void digit() {
        String numeral = layout.numeral(view.shownDigit());
        int size = layout.digitFontSize();
        int y = layout.hasCages() && !view.given() ? 58 : MIDDLE;
        int halfWidth = BoardLayout.width(numeral, size) / 2;
        int halfHeight = size * Text.DIGIT_HEIGHT / 200;
        if (view.has(Tone.MATCH)) {
            // Square, so that a highlight is never taken for a seal.
            beneath.add(new Pen().box(MIDDLE, y, halfWidth + 7, halfHeight + 7).path(Ink.MATCH, 2));
        }
        if (view.has(Tone.SUPPORT)) {
            beneath.add(new Graphic.Circle(Ink.SUPPORT, MIDDLE, y, Math.max(halfWidth, halfHeight) + 10, 3));
        }
        int under = y + halfHeight + 8;
        if (view.has(Tone.CLASH)) {
            above.add(new Pen()
                    .zigzag(MIDDLE - halfWidth, MIDDLE + halfWidth + 2, under)
                    .path(Ink.FAULT, 3));
        } else if (view.has(Tone.TENTATIVE)) {
            above.add(new Pen()
                    .run(MIDDLE - halfWidth, under, MIDDLE + halfWidth, under)
                    .path(Ink.TENTATIVE, 4));
        }
        if (view.has(Tone.WRONG)) {
            above.add(strike(Ink.FAULT, MIDDLE, y, halfHeight + 2, 4));
        }
        beneath.add(Text.centred(view.given() ? Ink.GIVEN : Ink.ENTRY, numeral, MIDDLE, y, size));
    }

    private void notes() {
        BoardLayout.NoteGrid grid = layout.notes();
        int half = grid.fontSize() * 45 / 100;
        for (int symbol : Digits.list(view.stressed())) {
            int halfWidth = BoardLayout.width(layout.numeral(symbol), grid.fontSize()) / 2 + 2;
            beneath.add(new Pen()
                    .box(noteX(grid, symbol), noteY(grid, symbol), halfWidth, half)
                    .path(Ink.STRESS, 1));
        }
        for (int symbol : Digits.list(view.shownNotes())) {
            Ink ink = inkOfNote(symbol);
            beneath.add(Text.centred(
                    ink, layout.numeral(symbol), noteX(grid, symbol), noteY(grid, symbol), grid.fontSize()));
            if (ink == Ink.STRUCK_NOTE || ink == Ink.FAINT_NOTE) {
                Ink line = ink == Ink.STRUCK_NOTE ? Ink.FAULT : Ink.FAINT_STRIKE;
                above.add(strike(line, noteX(grid, symbol), noteY(grid, symbol), half - 1, 2));
            }
        }
    }

    private static int noteX(BoardLayout.NoteGrid grid, int symbol) {
        return grid.left() + (symbol - 1) % grid.columns() * grid.columnStep();
    }

    private static int noteY(BoardLayout.NoteGrid grid, int symbol) {
        return grid.top() + (symbol - 1) / grid.columns() * grid.rowStep();
    }

    private Ink inkOfNote(int symbol) {
        if (Digits.contains(view.struck(), symbol)) {
            return Ink.STRUCK_NOTE;
        } else if (Digits.contains(view.faint(), symbol)) {
            return Ink.FAINT_NOTE;
        } else if (Digits.contains(view.kept(), symbol)) {
            return Ink.KEPT_NOTE;
        }
        return (view.kept() | view.faint()) == Digits.NONE ? Ink.NOTE : Ink.DIMMED_NOTE;
    }

    private static Graphic strike(Ink ink, int x, int y, int reach, int width) {
        return new Pen().run(x - reach, y + reach, x + reach, y - reach).path(ink, width);
    }
}
