package brassatlas.scan;

import brassatlas.scan.grid.Lattice;
import brassatlas.scan.grid.Quad;
import java.util.List;

/**
 * One board as it was read. Unless it has one answer, it has at least one doubt.
 *
 * @param lattice where it lies in the picture, from the corner that is top left when its labels are upright
 * @param doubts in the order of their cells. The transcript has the first reading of each.
 */
public record ScannedBoard(Lattice lattice, Transcript transcript, List<Doubt> doubts, boolean hasOneAnswer) {
    /** Half the side of a crop, in cells. */
    private static final double CROP_REACH = 0.65;

    /** The part of the picture to show beside a doubt. Its first corner is to be drawn at the top left. */
    public Quad crop(Doubt doubt) {
        int row = doubt.cell() / lattice.size();
        double x = doubt.cell() % lattice.size() + doubt.subject().across;
        double y = row + doubt.subject().down;
        return lattice.square(x - CROP_REACH, y - CROP_REACH, 2 * CROP_REACH);
    }
}
