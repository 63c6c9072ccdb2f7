package brassatlas.web.board;

import brassatlas.drawing.Graphic;
import brassatlas.drawing.Ink;
import brassatlas.drawing.Picture;
import brassatlas.drawing.Plotter;
import brassatlas.drawing.PrintShade;
import brassatlas.web.dom.Dom;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.Path2D;

/** Plots on a canvas. The page's security policy would not let it load an SVG of its own making as an image. */
final class CanvasPlotter implements Plotter {
    private final CanvasRenderingContext2D pen;

    private CanvasPlotter(CanvasRenderingContext2D pen) {
        this.pen = pen;
    }

    static void png(Picture picture, Dom.ObjectCallback<JSObject> then) {
        CanvasRenderingContext2D pen = blank(Picture.PIXELS, picture.width(), picture.height(), picture.margin());
        picture.plot(new CanvasPlotter(pen));
        finish(pen, then);
    }

    @Override
    public void path(Graphic.Path path, int x, int y, PrintShade shade) {
        Path2D outline = new Path2D(path.data());
        pen.save();
        pen.translate(x, y);
        if (shade.fill() != PrintShade.CLEAR) {
            pen.setFillStyle(PrintShade.css(shade.fill()));
            pen.fill(outline);
        }
        pen.setStrokeStyle(PrintShade.css(shade.line()));
        pen.setLineWidth(path.width());
        pen.stroke(outline);
        pen.restore();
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
        pen.setFont((shade.bold() ? "700 " : "400 ") + text.size() + "px Inter, Arial, sans-serif");
        pen.setTextAlign(text.ink() == Ink.LABEL ? "left" : "center");
        pen.setFillStyle(PrintShade.css(shade.fill()));
        pen.fillText(text.text(), x + text.x(), y + text.y());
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
    private static native CanvasRenderingContext2D blank(int pixels, int width, int height, int margin);

    @JSBody(
            params = {"pen", "then"},
            script = "pen.canvas.toBlob(then);")
    private static native void finish(JSObject pen, Dom.ObjectCallback<JSObject> then);
}
