package brassatlas.app.workshop;

import brassatlas.scan.grid.Lattice;
import brassatlas.scan.grid.PixelPoint;
import brassatlas.scan.grid.Quad;
import java.util.ArrayList;
import java.util.List;

/** The part of a picture that lies within a lattice, to be drawn flat and square. */
public record Backdrop(Photo photo, Lattice lattice) {
    /** Enough for a lattice to follow a camera's perspective. */
    private static final int FINE = 8;

    static Backdrop within(Photo photo, Quad quad) {
        List<PixelPoint> nodes = new ArrayList<>();
        for (double row = 0; row <= FINE; row++) {
            for (double column = 0; column <= FINE; column++) {
                nodes.add(quad.at(column / FINE, row / FINE));
            }
        }
        return new Backdrop(photo, new Lattice(FINE, nodes));
    }

    /** Where a point of the unit square lies in the picture. */
    public PixelPoint at(double across, double down) {
        return lattice.at(across * lattice.size(), down * lattice.size());
    }
}
