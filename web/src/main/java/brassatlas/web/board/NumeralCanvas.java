package brassatlas.web.board;

import brassatlas.drawing.Graphic;
import brassatlas.drawing.Ink;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * The plain notes and entries of the board in play. There may be 1,728, and as elements each would have to be styled,
 * laid out and painted. On a canvas a move costs only its own cells.
 */
final class NumeralCanvas {
    private final DomElement canvas;
    private final int size;

    /** Each cell's numerals, as a sum of their {@link #bitOf}. */
    private final int[] cells;

    private final List<Graphic.Text> numerals = new ArrayList<>();

    /** A small picture of each numeral, since copying one is much quicker than writing text. */
    private final List<JSObject> stamps = new ArrayList<>();

    /** Absent until the canvas has been laid out. */
    private @Nullable JSObject pen;

    NumeralCanvas(DomElement canvas, int size) {
        this.canvas = canvas;
        this.size = size;
        cells = new int[size * size];
        whenStale(canvas, this::repaint);
    }

    /** A layout has at most 24 numerals: a note and an entry for each symbol. */
    int bitOf(Graphic.Text numeral) {
        if (!numerals.contains(numeral)) {
            numerals.add(numeral);
        }
        return 1 << numerals.indexOf(numeral);
    }

    /** Empties the canvas and frees the bits, for another layout. */
    void forget() {
        for (int cell = 0; cell < cells.length; cell++) {
            show(cell, 0);
        }
        numerals.clear();
        stamps.clear();
    }

    void show(int cell, int bits) {
        stamp(cell, cells[cell] & ~bits, false);
        stamp(cell, bits & ~cells[cell], true);
        cells[cell] = bits;
    }

    /** Paints every cell afresh, in the stylesheet's present colours and with a pixel for each of the screen's. */
    void repaint() {
        pen = blank(canvas, size);
        stamps.clear();
        for (int cell = 0; cell < cells.length; cell++) {
            stamp(cell, cells[cell], true);
        }
    }

    private void stamp(int cell, int bits, boolean on) {
        for (int index = 0; pen != null && bits >> index != 0; index++) {
            if (index == stamps.size()) {
                Graphic.Text text = numerals.get(index);
                stamps.add(newStamp(pen, text.text(), text.x(), text.y(), text.size(), text.ink() == Ink.NOTE));
            }
            if ((bits >> index & 1) != 0) {
                press(pen, stamps.get(index), cell % size, cell / size, on);
            }
        }
    }

    /**
     * The stylesheet gives the canvas a transition, which tells of a new theme or of forced colours. Assigning the
     * window's handler lets go of the last board.
     */
    @JSBody(
            params = {"canvas", "repaint"},
            script = """
            new ResizeObserver(repaint).observe(canvas);
            canvas.ontransitionend = canvas.oncontextrestored = visualViewport.onresize = repaint;
            if (!document.fonts.check('1em Inter')) document.fonts.load('1em Inter').then(repaint, repaint);""")
    private static native void whenStale(DomElement canvas, Dom.Callback repaint);

    /** An enlargement is rounded up, so that a pinch paints only at its whole steps. iOS refuses a side over 4,096. */
    @JSBody(
            params = {"canvas", "size"},
            script = """
            var box = canvas.getBoundingClientRect(), style = getComputedStyle(canvas), pen = canvas.getContext('2d');
            var side = canvas.offsetWidth, ratio = devicePixelRatio;
            var steps = Math.ceil(box.width / side * visualViewport.scale - 0.02);
            var pixels = function(from, to) {
                var exact = steps === 1 && Math.abs(to - from - side) < 1;
                return Math.min(4096, exact ? Math.round(to * ratio) - Math.round(from * ratio) : side * ratio * steps || 0);
            };
            canvas.width = pixels(box.left, box.right);
            canvas.height = pixels(box.top, box.bottom);
            pen.look = {
                across: canvas.width / size, down: canvas.height / size,
                note: style.fill, entry: style.color, family: style.fontFamily
            };
            return pen;""")
    private static native JSObject blank(DomElement canvas, int size);

    /**
     * A stamp is no larger than its digits, so that wiping one spares the next. The weights are those of {@code .note}
     * and {@code .digit} in the stylesheet.
     */
    @JSBody(
            params = {"pen", "text", "x", "y", "size", "note"},
            script = """
            var look = pen.look, unit = look.across / 100, em = size * unit, ascent = Math.ceil(0.745 * em);
            var stamp = document.createElement('canvas'), own = stamp.getContext('2d');
            var font = own.font = (note ? '500 ' : '480 ') + em + 'px ' + look.family;
            var width = own.measureText(text).width, left = x * unit - width / 2;
            stamp.corner = {x: Math.floor(left), y: Math.round(y * unit) - ascent};
            stamp.width = Math.ceil(left + width) - stamp.corner.x || 1;
            stamp.height = ascent + Math.round(0.02 * em) || 1;
            own.font = font;
            own.fillStyle = note ? look.note : look.entry;
            own.direction = 'ltr';
            own.fillText(text, left - stamp.corner.x, ascent);
            return stamp;""")
    private static native JSObject newStamp(JSObject pen, String text, int x, int y, int size, boolean note);

    @JSBody(
            params = {"pen", "stamp", "column", "row", "on"},
            script = """
            var x = Math.round(column * pen.look.across) + stamp.corner.x;
            var y = Math.round(row * pen.look.down) + stamp.corner.y;
            on ? pen.drawImage(stamp, x, y) : pen.clearRect(x, y, stamp.width, stamp.height);""")
    private static native void press(JSObject pen, JSObject stamp, int column, int row, boolean on);
}
