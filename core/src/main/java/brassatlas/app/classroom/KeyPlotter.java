package brassatlas.app.classroom;

import static brassatlas.drawing.BoardLayout.CELL;

import brassatlas.drawing.Graphic;
import brassatlas.drawing.Ink;
import brassatlas.drawing.Picture;
import brassatlas.drawing.Plotter;
import brassatlas.drawing.PrintShade;
import brassatlas.drawing.Svg;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a solved board into the key's HTML, in under a quarter of the room that a picture of its own takes. Texts that look
 * alike share their attributes, a row of single digits is one text, and lines are measured in cells.
 */
final class KeyPlotter implements Plotter {
    private record Look(PrintShade shade, int size, boolean centred) {}

    /** Single characters on one baseline, each at its own place. */
    private record Row(Look look, int y) {}

    private final StringBuilder html;
    private final Map<Look, StringBuilder> texts = new LinkedHashMap<>();
    private final Map<Row, List<Graphic.Text>> rows = new LinkedHashMap<>();

    private KeyPlotter(StringBuilder html) {
        this.html = html;
    }

    static void write(Picture picture, String title, StringBuilder html) {
        int corner = -picture.margin();
        html.append("<svg role=img viewBox=\"" + corner + " " + corner + " " + picture.width() + " " + picture.height()
                + "\"><title>" + Svg.escaped(title) + "</title>");
        KeyPlotter plotter = new KeyPlotter(html);
        picture.plot(plotter);
        plotter.writeTexts();
        html.append("</svg>");
    }

    /** Every printed line runs along the edges of cells. */
    @Override
    public void path(Graphic.Path path, int x, int y, PrintShade shade) {
        html.append("<path transform=\"scale(" + CELL + ")\" stroke=\"" + PrintShade.css(shade.line())
                + "\" stroke-width=\"" + path.width() + "e-2\" d=\"");
        int number = -1;
        String data = path.data() + '"';
        for (int i = 0; i < data.length(); i++) {
            char c = data.charAt(i);
            if (c >= '0' && c <= '9') {
                number = Math.max(0, number) * 10 + c - '0';
            } else {
                (number < 0 ? html : html.append(number / CELL)).append(c);
                number = -1;
            }
        }
        html.append("/>");
    }

    @Override
    public void circle(Graphic.Circle circle, int x, int y, PrintShade shade) {
        html.append("<circle cx=" + (x + circle.x()) + " cy=" + (y + circle.y()) + " r=" + circle.radius()
                + " fill=#fff stroke=#000 stroke-width=" + circle.width() + " />");
    }

    @Override
    public void text(Graphic.Text text, int x, int y, PrintShade shade) {
        Look look = new Look(shade, text.size(), text.ink() != Ink.LABEL);
        if (text.text().length() == 1) {
            rows.computeIfAbsent(new Row(look, y + text.y()), any -> new ArrayList<>())
                    .add(new Graphic.Text(text.ink(), text.text(), x + text.x(), y + text.y(), text.size()));
        } else {
            addText(look, String.valueOf(x + text.x()), y + text.y(), text.text());
        }
    }

    private void addText(Look look, String x, int y, String text) {
        texts.computeIfAbsent(look, any -> new StringBuilder())
                .append("<text x=" + x + " y=" + y + ">" + Svg.escaped(text) + "</text>");
    }

    /** Last, so that they lie on top of the seals. */
    private void writeTexts() {
        rows.forEach((row, characters) -> {
            List<String> places = new ArrayList<>();
            StringBuilder text = new StringBuilder();
            for (Graphic.Text character : characters) {
                places.add(String.valueOf(character.x()));
                text.append(character.text());
            }
            addText(row.look(), String.join(",", places), row.y(), text.toString());
        });
        texts.forEach((look, elements) -> html.append("<g font-size=" + look.size()
                        + " fill=" + PrintShade.css(look.shade().fill())
                        + (look.shade().bold() ? " font-weight=700" : "")
                        + (look.centred() ? " text-anchor=middle>" : ">"))
                .append(elements)
                .append("</g>"));
    }
}
