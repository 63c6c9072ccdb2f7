package brassatlas.web.board;

import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.CellDrawing;
import brassatlas.drawing.Graphic;
import brassatlas.drawing.Ink;
import brassatlas.puzzle.Digits;
import brassatlas.web.dom.Dom;
import org.jspecify.annotations.Nullable;

/**
 * A cell's notes as one SVG path. A board in play may hold 1,728 notes, and as text each would be an object for the
 * browser to lay out, paint and hit-test at every tap.
 */
final class NoteOutlines {
    private static final int EM = 200;
    private static final String CHARACTERS = "0123456789−";

    /** These and the outlines are Inter's at weight 500, under the licence in {@code assets/fonts}. */
    private static final int[] WIDTHS = {129, 83, 123, 125, 131, 121, 126, 114, 126, 126, 133};

    private static final String[] OUTLINES = {
        "m65 2q-17 0-29-9-12-9-19-25-6-17-6-41 0-23 6-40 7-17 19-26 12-8 29-8 16 0 28 8 12 9 19 26 6 17 6 40 "
                + "0 24-6 41-7 16-18 25-12 9-29 9zm0-19q10 0 17-7 7-6 10-19 4-12 4-30 0-17-4-30-3-12-10-19-7-7-17-7-11 "
                + "0-18 7-7 7-10 19-4 13-4 30 0 18 4 30 3 13 10 19 7 7 18 7z",
        "m67-146l0 146-22 0 0-125-1 0-35 25 0-22 32-24z",
        "m14 0l0-16 49-51q8-8 13-14 5-6 8-12 3-6 3-12 0-8-4-13-3-5-9-8-6-3-13-3-8 0-14 3-6 4-9 9-3 6-3 14l-21"
                + " 0q0-13 6-23 6-10 17-16 10-5 24-5 14 0 24 5 11 5 17 15 6 9 6 21 0 8-3 16-3 7-10 17-8 9-22 23l-28 30 "
                + "0 1 65 0 0 19z",
        "m63 2q-15 0-26-5-12-5-19-14-6-9-7-21l23 0q0 6 4 11 4 5 10 7 7 3 15 3 8 0 15-3 6-3 10-8 4-6 4-13 0-7-"
                + "4-13-4-5-11-8-7-3-17-3l-12 0 0-18 12 0q8 0 14-3 7-3 10-8 3-6 3-13 0-6-3-11-3-5-8-8-6-3-13-3-7 0-13 3"
                + "-6 2-10 7-4 5-4 11l-22 0q1-11 7-20 7-9 18-14 11-5 24-5 14 0 25 5 10 5 16 14 5 9 5 20 0 12-7 21-7 8-1"
                + "8 11l0 2q10 1 16 6 7 4 11 12 3 7 3 16 0 12-6 22-7 9-19 15-11 5-26 5z",
        "m11-28l0-18 63-100 14 0 0 27-9 0-45 71 0 1 87 0 0 19zm69 28l0-34 0-8 0-104 21 0 0 146z",
        "m59 2q-13 0-24-5-11-5-17-14-6-10-7-21l22 0q1 6 4 11 4 5 10 7 5 3 12 3 9 0 15-4 6-3 10-10 4-7 4-16 0-"
                + "9-4-15-4-7-10-11-7-4-16-4-6 0-13 2-7 2-11 6l-20-3 8-74 80 0 0 20-61 0-5 40 1 0q4-4 11-7 7-3 15-3 10 "
                + "0 19 4 8 4 14 10 7 7 10 16 4 8 4 19 0 14-7 25-6 11-18 18-11 6-26 6z",
        "m64 2q-9 0-19-3-9-4-17-12-8-8-12-21-5-14-5-34 0-19 4-34 4-14 11-25 7-10 17-15 10-5 23-5 13 0 23 5 10"
                + " 5 17 14 6 9 8 20l-22 0q-2-9-9-14-6-6-17-6-10 0-18 6-8 7-12 18-4 12-4 28l2 0q3-6 9-10 5-5 12-7 7-2 1"
                + "5-2 12 0 23 6 10 6 16 17 6 11 6 24 0 14-6 26-7 11-18 17-11 7-27 7zm0-19q9 0 15-4 7-4 11-11 3-7 3-15 "
                + "0-9-3-15-4-7-11-11-6-4-14-4-7 0-12 2-5 3-9 7-4 4-7 9-2 6-2 12 0 8 4 15 4 7 10 11 7 4 15 4z",
        "m19 0l63-125 0-1-73 0 0-20 96 0 0 20-63 126z",
        "m63 2q-15 0-27-5-12-6-18-15-7-9-7-21 0-9 4-17 4-8 10-13 7-5 15-6l0-1q-11-3-17-12-7-9-7-21 0-11 6-20 "
                + "6-8 17-13 10-5 24-5 13 0 24 5 10 5 16 13 6 9 6 20 0 12-6 21-7 9-17 12l0 1q8 1 14 6 7 5 11 13 4 8 4 1"
                + "7 0 12-7 21-6 9-18 15-12 5-27 5zm0-18q9 0 15-3 7-3 11-9 3-5 3-12 0-8-4-14-3-5-10-9-7-3-15-3-9 0-15 3"
                + "-7 4-11 9-4 6-4 14 0 7 4 12 4 6 10 9 7 3 16 3zm0-68q7 0 13-3 5-2 9-8 3-5 3-12 0-7-3-12-3-5-9-7-6-3-1"
                + "3-3-8 0-13 3-6 2-9 7-3 5-3 12 0 7 3 12 3 6 9 8 6 3 13 3z",
        "m60 2q-13 0-23-5-10-5-17-14-6-9-8-21l22 0q2 9 9 15 6 6 17 6 11 0 18-7 8-6 12-18 4-12 4-28l-1 0q-4 6-"
                + "10 10-5 5-12 7-7 3-14 3-13 0-23-6-11-7-17-17-6-11-6-25 0-14 6-25 7-12 18-18 12-7 27-7 10 1 19 4 9 4 "
                + "17 11 8 8 12 22 5 13 5 33 0 19-4 34-4 15-11 25-7 10-17 16-10 5-23 5zm1-70q7 0 12-3 5-2 9-7 4-4 7-9 2"
                + "-6 2-12 0-8-4-14-4-7-10-12-7-4-15-4-8 0-15 4-7 4-10 11-4 7-4 16 0 8 4 15 3 7 10 11 6 4 14 4z",
        "m114-67l0 19-94 0 0-19z"
    };

    private final BoardLayout layout;

    /** For each cell, each symbol's. They lie in place, since a transform for each cell would slow every frame. */
    private final @Nullable String[][] outlines;

    NoteOutlines(BoardLayout layout) {
        this.layout = layout;
        outlines = new String[layout.size() * layout.size()][layout.size()];
    }

    /** The whole board in the outlines' units, as SVG's {@code viewBox}. */
    String box() {
        int side = layout.size() * BoardLayout.CELL * EM / layout.notes().fontSize();
        return "0 0 " + side + " " + side;
    }

    String path(int cell, int notes) {
        String path = "";
        for (int symbol = 1; symbol <= layout.size(); symbol++) {
            if (Digits.contains(notes, symbol)) {
                String outline = outlines[cell][symbol - 1];
                if (outline == null) {
                    outline = outline(cell, CellDrawing.note(layout, symbol, Ink.NOTE));
                    outlines[cell][symbol - 1] = outline;
                }
                path = Dom.join(path, outline, "");
            }
        }
        return path;
    }

    private String outline(int cell, Graphic.Text note) {
        int x = (cell % layout.size() * BoardLayout.CELL + note.x()) * EM / note.size();
        int y = (cell / layout.size() * BoardLayout.CELL + note.y()) * EM / note.size();
        for (char character : note.text().toCharArray()) {
            x -= WIDTHS[CHARACTERS.indexOf(character)] / 2;
        }
        String path = "";
        for (char character : note.text().toCharArray()) {
            int index = CHARACTERS.indexOf(character);
            path = Dom.join(path, "M" + x + " " + y, OUTLINES[index]);
            x += WIDTHS[index];
        }
        return path;
    }
}
