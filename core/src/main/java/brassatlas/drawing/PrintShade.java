package brassatlas.drawing;

import java.util.Optional;

/**
 * How an ink looks on paper, where all is grey. A shade runs from 0 for black to 255 for white.
 *
 * @param fill the shade of a text or of a shape's inside, or {@link #CLEAR}
 * @param line the shade of a shape's edge
 */
public record PrintShade(int fill, int line, boolean bold) {
    public static final int CLEAR = -1;

    public static String css(int shade) {
        return shade == CLEAR ? "none" : "rgb(" + shade + "," + shade + "," + shade + ")";
    }

    /** Empty for what is not printed: ornament, and the marks of play. */
    public static Optional<PrintShade> of(Ink ink) {
        return Optional.ofNullable(
                switch (ink) {
                    case RULE -> new PrintShade(CLEAR, 0x77, false);
                    case WALL, RIM -> new PrintShade(CLEAR, 0, false);
                    case SEAL -> new PrintShade(0xff, 0, false);
                    case LABEL, SEAL_LABEL, GIVEN -> new PrintShade(0, 0, true);
                    case ENTRY, NOTE -> new PrintShade(0x33, 0, false);
                    default -> null;
                });
    }
}
