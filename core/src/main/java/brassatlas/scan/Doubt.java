package brassatlas.scan;

import java.util.List;

/**
 * Something that the reader is unsure of, or has repaired.
 *
 * @param readings the one that was taken, then the others from the likeliest down. A clue is written as it is typed,
 *     such as {@code 60*}, and no clue as an empty text. An edge is {@link #WALL} or {@link #OPEN}.
 */
public record Doubt(Subject subject, int cell, List<String> readings) {
    public static final String WALL = "wall";
    public static final String OPEN = "open";

    /** A part of a cell, with the place of its middle. */
    public enum Subject {
        /** The label of the cage that begins in the cell, or the cell's given. */
        LABEL(0.5, 0.5),
        /** On the cell's south-east corner. */
        SEAL(1, 1),
        RIGHT_EDGE(1, 0.5),
        LOWER_EDGE(0.5, 1);

        final double across;
        final double down;

        Subject(double across, double down) {
            this.across = across;
            this.down = down;
        }
    }

    public Doubt {
        readings = List.copyOf(readings);
    }
}
