package brassatlas.drawing;

/**
 * Writes a board as an SVG picture, dark on white, whose labels are text. It has no ids or classes, so that many can
 * stand in one document.
 */
public final class Svg implements Plotter {
    private final StringBuilder svg = new StringBuilder();

    private Svg() {}

    /** As large as whatever holds it. An empty title is left out. {@code font} is Inter's WOFF2 file in Base64, to embed; or empty. */
    public static String of(BoardView view, String title, String font) {
        Picture picture = new Picture(view);
        int margin = picture.margin();
        Svg writer = new Svg();
        writer.open("svg")
                .with("xmlns", "http://www.w3.org/2000/svg")
                .with("viewBox", -margin + " " + -margin + " " + picture.width() + " " + picture.height())
                .with("role", "img")
                .with("font-family", "Inter, Arial, sans-serif")
                .with("stroke-linecap", "round")
                .with("stroke-linejoin", "round")
                .then(">\n");
        if (!title.isEmpty()) {
            writer.then("<title>" + escaped(title) + "</title>\n");
        }
        if (!font.isEmpty()) {
            writer.then("<style>@font-face{font-family:Inter;font-weight:100 900;src:url(data:font/woff2;base64,")
                    .then(font)
                    .then(")}</style>\n");
        }
        writer.open("rect").with("x", -margin).with("y", -margin).with("width", picture.width());
        writer.with("height", picture.height()).with("fill", "#fff").then("/>\n");
        picture.plot(writer);
        return writer.then("</svg>\n").svg.toString();
    }

    /** Text as XML and HTML can hold it. A character that XML forbids becomes U+FFFD. */
    public static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            switch (each) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                default -> escaped.append(each < ' ' || each > '\ufffd' ? '\ufffd' : each);
            }
        }
        return escaped.toString();
    }

    @Override
    public void path(Graphic.Path path, int x, int y, PrintShade shade) {
        open("path").with("d", path.data()).with("transform", "translate(" + x + " " + y + ")");
        paint(shade, path.width());
    }

    @Override
    public void circle(Graphic.Circle circle, int x, int y, PrintShade shade) {
        open("circle").with("cx", x + circle.x()).with("cy", y + circle.y()).with("r", circle.radius());
        paint(shade, circle.width());
    }

    @Override
    public void text(Graphic.Text text, int x, int y, PrintShade shade) {
        open("text")
                .with("x", x + text.x())
                .with("y", y + text.y())
                .with("font-size", text.size())
                .with("font-weight", shade.bold() ? 700 : 400)
                .with("text-anchor", text.ink() == Ink.LABEL ? "start" : "middle")
                .with("fill", PrintShade.css(shade.fill()))
                .then(">" + escaped(text.text()) + "</text>\n");
    }

    private void paint(PrintShade shade, int width) {
        with("fill", PrintShade.css(shade.fill())).with("stroke", PrintShade.css(shade.line()));
        with("stroke-width", width).then("/>\n");
    }

    private Svg open(String tag) {
        return then("<" + tag);
    }

    private Svg with(String name, int value) {
        return with(name, String.valueOf(value));
    }

    private Svg with(String name, String value) {
        return then(" " + name + "=\"" + value + "\"");
    }

    private Svg then(String markup) {
        svg.append(markup);
        return this;
    }
}
