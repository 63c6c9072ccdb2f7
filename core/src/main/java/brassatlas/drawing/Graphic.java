package brassatlas.drawing;

import java.util.List;

/** Something drawn. A width is that of its line, with round ends and corners; 0 for none. */
public sealed interface Graphic {
    /** {@code data} is in SVG's notation, with the commands M, L and Z alone. */
    record Path(Ink ink, String data, int width) implements Graphic {}

    record Circle(Ink ink, int x, int y, int radius, int width) implements Graphic {}

    /** One line on the baseline {@code y}, centred on {@code x} unless it is a {@link Ink#LABEL}, which starts there. */
    record Text(Ink ink, String text, int x, int y, int size) implements Graphic {
        /** The height of a digit, in hundredths of the font's size. */
        static final int DIGIT_HEIGHT = 73;

        static Text centred(Ink ink, String text, int x, int y, int size) {
            return new Text(ink, text, x, y + size * DIGIT_HEIGHT / 200, size);
        }
    }

    /** Graphics with an origin of their own. {@code states} are the names that the page's stylesheet knows it by. */
    record Group(String states, int x, int y, List<Graphic> graphics) implements Graphic {
        static Group of(String states, List<Graphic> graphics) {
            return new Group(states, 0, 0, graphics);
        }
    }
}
