package brassatlas.scan.grid;

/**
 * The ink that is met in crossing from one cell into the next. It is taken at many places along their edge, and only
 * what is at most of them counts, so that a label, a seal or a pencil stroke is passed over.
 */
public final class EdgeInk {
    private static final int PIXELS_PER_CELL = 64;
    private static final int REACH = 13;
    private static final int ACROSS = 2 * REACH + 1;
    private static final int ALONG = 34;
    private static final double START = 0.27;

    /** Shares of the paper's light that are taken away, at each step across. */
    private final double[] solid;

    private final double[] dashed;

    /** The same for what is lighter than both cells, as the gap between two tiles is. */
    private final double[] gap;

    /** The edge that runs down or right from a corner of the lattice. */
    EdgeInk(FlatBoard board, int column, int row, boolean down) {
        double side = -(REACH + 0.5) / PIXELS_PER_CELL;
        int[] shades = down
                ? board.shades(column + side, row + START, PIXELS_PER_CELL, ACROSS, ALONG)
                : board.shades(column + START, row + side, PIXELS_PER_CELL, ALONG, ACROSS);
        double[] mostly = new double[ACROSS];
        double[] partly = new double[ACROSS];
        int[] line = new int[ALONG];
        for (int across = 0; across < ACROSS; across++) {
            for (int along = 0; along < ALONG; along++) {
                int shade = shades[down ? along * ACROSS + across : across * ALONG + along];
                int at = along;
                for (; at > 0 && line[at - 1] > shade; at--) {
                    line[at] = line[at - 1];
                }
                line[at] = shade;
            }
            mostly[across] = mean(line, ALONG * 55 / 100, ALONG * 85 / 100);
            partly[across] = mean(line, ALONG * 15 / 100, ALONG * 45 / 100);
        }
        solid = ink(mostly);
        dashed = ink(partly);
        gap = gap(mostly);
    }

    private static double[] gap(double[] shades) {
        double paper = 1;
        for (int i = 0; i < 3; i++) {
            paper = Math.max(paper, Math.max(shades[i], shades[ACROSS - 1 - i]));
        }
        double[] gap = new double[ACROSS];
        for (int i = 0; i < ACROSS; i++) {
            gap[i] = Math.max(0, 1 - paper / Math.max(1, shades[i]));
        }
        return gap;
    }

    private static double mean(int[] values, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += values[i];
        }
        return sum / (to - from);
    }

    /** Ink is what is darker than the paper on both sides, so a step from one tint to another has none. */
    private static double[] ink(double[] shades) {
        double[] paper = new double[ACROSS];
        double lightest = 1;
        for (int i = 0; i < ACROSS; i++) {
            lightest = Math.max(lightest, shades[i]);
            paper[i] = lightest;
        }
        double[] ink = new double[ACROSS];
        lightest = 1;
        for (int i = ACROSS - 1; i >= 0; i--) {
            lightest = Math.max(lightest, shades[i]);
            double around = Math.min(paper[i], lightest);
            ink[i] = (around - shades[i]) / Math.max(around, paper[ACROSS - 1] / 2);
        }
        return ink;
    }

    /** Thickness times darkness, in cells. */
    public double mass() {
        return mass(solid);
    }

    /** The same for a line that is lighter than the paper. */
    public double gapMass() {
        return mass(gap);
    }

    private static double mass(double[] inks) {
        double sum = 0;
        for (double ink : inks) {
            sum += ink;
        }
        return sum / PIXELS_PER_CELL;
    }

    /** From 0 to 1. */
    public double darkness() {
        return darkest(solid, 0, ACROSS);
    }

    /** How dark the fainter is of two outlines, which may be dashed, that run on either side of the edge. */
    public double doubling() {
        double best = 0;
        for (int inset = 2; inset < REACH - 1; inset++) {
            double near = darkest(dashed, REACH - inset - 1, REACH - inset + 2);
            double far = darkest(dashed, REACH + inset - 1, REACH + inset + 2);
            double between = 1;
            for (int i = REACH - inset + 2; i <= REACH + inset - 2; i++) {
                between = Math.min(between, dashed[i]);
            }
            best = Math.max(best, Math.min(near, far) - between);
        }
        return best;
    }

    /** The distance, in cells, over which the line would fade out at its steepest. */
    double softness() {
        double steepest = 1e-6;
        for (int i = 1; i < ACROSS; i++) {
            steepest = Math.max(steepest, Math.abs(solid[i] - solid[i - 1]));
        }
        return darkness() / steepest / PIXELS_PER_CELL;
    }

    /** From 0 to 1: how plain the line is, be it ink or a gap. */
    double strength() {
        return darkest(line(), 0, ACROSS);
    }

    /** A camera leaves a light halo beside ink, so a gap counts only where it is the plainer of the two. */
    private double[] line() {
        return darkest(gap, 0, ACROSS) > darkest(dashed, 0, ACROSS) ? gap : solid;
    }

    /** How far the middle of the line is from where the lattice has the edge, in cells. */
    double offset() {
        double[] line = line();
        double floor = 0.22 * strength();
        double sum = 1e-6;
        double moment = 0;
        for (int i = 0; i < ACROSS; i++) {
            // Capped, so that the bolder of two outlines does not draw the edge to itself.
            double weight = Math.max(0, Math.min(floor, line[i] - floor));
            sum += weight;
            moment += weight * (i - REACH);
        }
        return moment / sum / PIXELS_PER_CELL;
    }

    private static double darkest(double[] ink, int from, int to) {
        double darkest = 0;
        for (int i = from; i < to; i++) {
            darkest = Math.max(darkest, ink[i]);
        }
        return darkest;
    }
}
