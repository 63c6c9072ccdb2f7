package brassatlas.drawing;

import java.util.List;

/**
 * Cells that an explanation treats as one.
 *
 * @param colour 0 for gold, 1 for teal, 2 for plum, or {@link #TARGET}
 * @param badge a few characters to show on it, or none
 */
public record MarkedGroup(List<Integer> cells, int colour, String badge) {
    /** Blue, for the cells that the explanation is about to settle. */
    public static final int TARGET = 3;
}
