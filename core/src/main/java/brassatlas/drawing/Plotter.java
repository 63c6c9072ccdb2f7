package brassatlas.drawing;

/** Takes a {@link Picture} down in one format. Places are in the board's units, from its top left corner. */
public interface Plotter {
    /** Each graphic lies relative to the origin {@code x}, {@code y}. */
    void path(Graphic.Path path, int x, int y, PrintShade shade);

    void circle(Graphic.Circle circle, int x, int y, PrintShade shade);

    void text(Graphic.Text text, int x, int y, PrintShade shade);
}
