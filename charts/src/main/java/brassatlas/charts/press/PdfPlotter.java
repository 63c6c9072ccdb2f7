package brassatlas.charts.press;

import brassatlas.drawing.Graphic;
import brassatlas.drawing.Ink;
import brassatlas.drawing.Plotter;
import brassatlas.drawing.PrintShade;
import java.awt.BasicStroke;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.util.Matrix;

/** Plots on a page whose space is already the board's, with y running down. */
final class PdfPlotter implements Plotter {
    private static final Pattern STEP = Pattern.compile("([ML])(-?\\d+) (-?\\d+)|Z");

    /** How far the handles of a Bézier curve reach when it stands for a quarter of the unit circle. */
    private static final float HANDLE = 0.5523f;

    private interface Drawing {
        void run() throws IOException;
    }

    private final PDPageContentStream stream;
    private final Fonts fonts;

    PdfPlotter(PDPageContentStream stream, Fonts fonts) throws IOException {
        this.stream = stream;
        this.fonts = fonts;
        stream.setLineCapStyle(BasicStroke.CAP_ROUND);
        stream.setLineJoinStyle(BasicStroke.JOIN_ROUND);
    }

    @Override
    public void path(Graphic.Path path, int x, int y, PrintShade shade) {
        paint(shade, path.width(), () -> {
            Matcher step = STEP.matcher(path.data());
            while (step.find()) {
                if (step.group(1) == null) {
                    stream.closePath();
                } else if (step.group(1).equals("M")) {
                    stream.moveTo(x + Float.parseFloat(step.group(2)), y + Float.parseFloat(step.group(3)));
                } else {
                    stream.lineTo(x + Float.parseFloat(step.group(2)), y + Float.parseFloat(step.group(3)));
                }
            }
        });
    }

    @Override
    public void circle(Graphic.Circle circle, int x, int y, PrintShade shade) {
        float middleX = (float) x + circle.x();
        float middleY = (float) y + circle.y();
        paint(shade, circle.width(), () -> {
            float dx = circle.radius();
            float dy = 0;
            stream.moveTo(middleX + dx, middleY);
            for (int quarter = 0; quarter < 4; quarter++) {
                stream.curveTo(
                        middleX + dx - HANDLE * dy,
                        middleY + dy + HANDLE * dx,
                        middleX - dy + HANDLE * dx,
                        middleY + dx + HANDLE * dy,
                        middleX - dy,
                        middleY + dx);
                float turned = -dy;
                dy = dx;
                dx = turned;
            }
            stream.closePath();
        });
    }

    @Override
    public void text(Graphic.Text text, int x, int y, PrintShade shade) {
        unchecked(() -> {
            List<Fonts.Run> runs = fonts.runs(text.text(), shade.bold() ? Fonts.Style.BOLD : Fonts.Style.REGULAR);
            float left = x + text.x() - (text.ink() == Ink.LABEL ? 0 : text.size() * Fonts.width(runs) / 2);
            stream.setNonStrokingColor(shade.fill() / 255f);
            Fonts.show(runs, text.size(), new Matrix(1, 0, 0, -1, left, (float) y + text.y()), stream);
        });
    }

    private void paint(PrintShade shade, int width, Drawing outline) {
        unchecked(() -> {
            stream.setLineWidth(width);
            stream.setStrokingColor(shade.line() / 255f);
            if (shade.fill() == PrintShade.CLEAR) {
                outline.run();
                stream.stroke();
            } else {
                stream.setNonStrokingColor(shade.fill() / 255f);
                outline.run();
                stream.fillAndStroke();
            }
        });
    }

    private static void unchecked(Drawing drawing) {
        try {
            drawing.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
