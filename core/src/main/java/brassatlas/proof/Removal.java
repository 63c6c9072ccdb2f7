package brassatlas.proof;

import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;

/** Candidates that a step takes from one cell, as a digit set. */
public record Removal(int cell, int digits) {
    /** One for each cell that has any digit in {@code struck}. */
    public static List<Removal> listed(int[] struck) {
        List<Removal> listed = new ArrayList<>();
        for (int cell = 0; cell < struck.length; cell++) {
            if (struck[cell] != Digits.NONE) {
                listed.add(new Removal(cell, struck[cell]));
            }
        }
        return listed;
    }
}
