package brassatlas.web.board;

import brassatlas.drawing.Graphic;
import brassatlas.drawing.Ink;
import brassatlas.drawing.Picture;
import brassatlas.drawing.Plotter;
import brassatlas.drawing.PrintShade;
import brassatlas.web.dom.Dom;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Plots on a canvas. The page's security policy would not let it load an SVG of its own making as an image. */
final class CanvasPlotter implements Plotter {
    private final JSObject pen;

    private CanvasPlotter(JSObject pen) {
        this.pen = pen;
    }

    static void png(Picture picture, Dom.ObjectCallback<JSObject> then) {
        JSObject pen = blank(Picture.PIXELS, picture.width(), picture.height(), picture.margin());
        picture.plot(new CanvasPlotter(pen));
        finish(pen, then);
    }

    @Override
    public void path(Graphic.Path path, int x, int y, PrintShade shade) {
        paint(pen, path.data(), x, y, PrintShade.css(shade.fill()), PrintShade.css(shade.line()), path.width());
    }

    @Override
    public void circle(Graphic.Circle circle, int x, int y, PrintShade shade) {
        int radius = circle.radius();
        String half = "A" + radius + " " + radius + " 0 0 0 ";
        String data = "M" + radius + " 0" + half + -radius + " 0" + half + radius + " 0Z";
        path(new Graphic.Path(circle.ink(), data, circle.width()), x + circle.x(), y + circle.y(), shade);
    }

    @Override
    public void text(Graphic.Text text, int x, int y, PrintShade shade) {
        String font = (shade.bold() ? "700 " : "400 ") + text.size() + "px Inter, Arial, sans-serif";
        String align = text.ink() == Ink.LABEL ? "left" : "center";
        write(pen, text.text(), x + text.x(), y + text.y(), font, align, PrintShade.css(shade.fill()));
    }

    @JSBody(
            params = {"pixels", "width", "height", "margin"},
            script = """
            var canvas = document.createElement('canvas'), scale = pixels / width;
            canvas.width = pixels;
            canvas.height = Math.round(height * scale);
            var pen = canvas.getContext('2d');
            pen.fillStyle = '#fff';
            pen.fillRect(0, 0, canvas.width, canvas.height);
            pen.setTransform(scale, 0, 0, scale, margin * scale, margin * scale);
            pen.lineCap = pen.lineJoin = 'round';
            pen.direction = 'ltr';
            return pen;""")
    private static native JSObject blank(int pixels, int width, int height, int margin);

    @JSBody(
            params = {"pen", "data", "x", "y", "fill", "line", "width"},
            script = """
            var path = new Path2D(data);
            pen.save();
            pen.translate(x, y);
            if (fill !== 'none') { pen.fillStyle = fill; pen.fill(path); }
            pen.strokeStyle = line;
            pen.lineWidth = width;
            pen.stroke(path);
            pen.restore();""")
    private static native void paint(JSObject pen, String data, int x, int y, String fill, String line, int width);

    @JSBody(
            params = {"pen", "text", "x", "y", "font", "align", "fill"},
            script = "pen.font = font; pen.textAlign = align; pen.fillStyle = fill; pen.fillText(text, x, y);")
    private static native void write(JSObject pen, String text, int x, int y, String font, String align, String fill);

    @JSBody(
            params = {"pen", "then"},
            script = "pen.canvas.toBlob(then);")
    private static native void finish(JSObject pen, Dom.ObjectCallback<JSObject> then);
}
