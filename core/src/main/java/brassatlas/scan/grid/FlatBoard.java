package brassatlas.scan.grid;

import java.util.ArrayList;
import java.util.List;

/** A grid as if it lay flat and were dark on light. Lengths are in cells, from its top left corner. */
public final class FlatBoard {
    private static final int SNAPS = 2;
    private static final int SMOOTHING_ROUNDS = 25;

    /** How strongly a corner goes with its neighbours, against 1 for a clear line beside it. */
    private static final double STIFFNESS = 0.12;

    /** A colour as its shade and its leanings to blue and to red, each from 0 to 255. */
    public record Colour(int shade, int blueness, int redness) {
        public int hueDistanceTo(Colour other) {
            return Math.abs(blueness - other.blueness) + Math.abs(redness - other.redness);
        }
    }

    private final Pixels picture;
    private final Lattice lattice;
    private final double cellSide;
    private final boolean lightOnDark;

    private FlatBoard(Pixels picture, Lattice lattice, boolean lightOnDark) {
        this.picture = picture;
        this.lattice = lattice;
        this.lightOnDark = lightOnDark;
        cellSide = lattice.cellSide();
    }

    /** Draws a rough lattice on to the lines that are near it. */
    public static FlatBoard fitted(Pixels picture, Lattice rough) {
        FlatBoard board = new FlatBoard(picture, rough, new FlatBoard(picture, rough, false).hasLightInk());
        for (int snap = 0; snap < SNAPS; snap++) {
            board = board.snapped();
        }
        return board;
    }

    public Lattice lattice() {
        return lattice;
    }

    public int size() {
        return lattice.size();
    }

    public FlatBoard turned() {
        return new FlatBoard(picture, lattice.turned(), lightOnDark);
    }

    /** From 0 for black to 255, row by row. */
    public int[] shades(double left, double top, double pixelsPerCell, int width, int height) {
        Plane plane = picture.shadesFor(cellSide / pixelsPerCell);
        int[] shades = lattice.sample(plane, left, top, pixelsPerCell, width, height);
        for (int i = 0; lightOnDark && i < shades.length; i++) {
            shades[i] = 255 - shades[i];
        }
        return shades;
    }

    /** The edge that runs down, or else right, from a corner. */
    public EdgeInk crossing(int column, int row, boolean down) {
        return new EdgeInk(this, column, row, down);
    }

    /** The mean colour of those pixels in a cell whose shades lie between two percentiles. */
    public Colour colour(int cell, double margin, int fromPercentile, int toPercentile) {
        int side = 24;
        int row = cell / size();
        double left = cell % size() + margin;
        double scale = side / (1 - 2 * margin);
        int[] shades = shades(left, row + margin, scale, side, side);
        int[] blues = lattice.sample(picture.blueness, left, row + margin, scale, side, side);
        int[] reds = lattice.sample(picture.redness, left, row + margin, scale, side, side);
        Shades all = Shades.of(shades);
        int darkest = all.percentile(fromPercentile);
        int lightest = all.percentile(toPercentile);
        int count = 0;
        int shade = 0;
        int blue = 0;
        int red = 0;
        for (int i = 0; i < shades.length; i++) {
            if (shades[i] >= darkest && shades[i] <= lightest) {
                count++;
                shade += shades[i];
                blue += blues[i];
                red += reds[i];
            }
        }
        return new Colour(shade / count, blue / count, red / count);
    }

    /** How blurred the lines are, in cells, in whichever direction is worse. */
    public double softness() {
        double worst = 0;
        for (boolean down : new boolean[] {true, false}) {
            List<EdgeInk> crossings = new ArrayList<>();
            for (int line = 1; line < size(); line++) {
                for (int along = 0; along < size(); along++) {
                    crossings.add(down ? crossing(line, along, true) : crossing(along, line, false));
                }
            }
            crossings.sort((a, b) -> Double.compare(b.darkness(), a.darkness()));
            int darker = crossings.size() / 3;
            double sum = 0;
            for (EdgeInk crossing : crossings.subList(0, darker)) {
                sum += crossing.softness();
            }
            worst = Math.max(worst, sum / darker);
        }
        return worst;
    }

    /** Most of a cell is paper, so ink is whichever way the rest lies from its middle shade. */
    private boolean hasLightInk() {
        int side = 32;
        int votes = 0;
        for (int row = 0; row < size(); row++) {
            for (int column = 0; column < size(); column++) {
                // The edges are left out, since a gap between tiles is the other way from their labels.
                Shades cell = Shades.of(shades(column + 0.1, row + 0.1, side / 0.8, side, side));
                votes += cell.percentile(99) + cell.percentile(1) - 2 * cell.percentile(50);
            }
        }
        return votes > 0;
    }

    private FlatBoard snapped() {
        double[][] across = shifts(true);
        double[][] down = shifts(false);
        Lattice moved =
                Lattice.of(size(), (column, row) -> lattice.at(column + across[column][row], row + down[row][column]));
        return new FlatBoard(picture, moved.levelled(), lightOnDark);
    }

    /** How far to move each corner of each line sideways. Where no line is seen, a corner follows its neighbours. */
    private double[][] shifts(boolean down) {
        int size = size();
        double[][] pulls = new double[size + 1][size + 1];
        double[][] weights = new double[size + 1][size + 1];
        for (int line = 0; line <= size; line++) {
            for (int along = 0; along < size; along++) {
                EdgeInk crossing = down ? crossing(line, along, true) : crossing(along, line, false);
                double squared = crossing.strength() * crossing.strength();
                double weight = squared / (squared + 0.01);
                for (int end = along; end <= along + 1; end++) {
                    pulls[line][end] += weight * crossing.offset();
                    weights[line][end] += weight;
                }
            }
        }
        double[][] shifts = new double[size + 1][size + 1];
        for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
            for (int line = 0; line <= size; line++) {
                for (int along = 0; along <= size; along++) {
                    double onLine = shifts[line][Math.max(0, along - 1)] + shifts[line][Math.min(size, along + 1)];
                    double beside = shifts[Math.max(0, line - 1)][along] + shifts[Math.min(size, line + 1)][along];
                    shifts[line][along] = (pulls[line][along] + STIFFNESS * (onLine + beside / 4))
                            / (weights[line][along] + STIFFNESS * 2.7);
                }
            }
        }
        return shifts;
    }
}
