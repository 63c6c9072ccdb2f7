package brassatlas.scan.grid;

import java.util.Arrays;

/**
 * The lines that run one way through a flattened outline. The outline is cut into bands across them, and each band is
 * slid until its lines continue those of the last. That undoes the bend of a page before the lines are counted.
 */
final class Rulings {
    /** The outline's side and the margin around it, in the pixels of the flattened picture. */
    static final int SIDE = 360;

    static final int MARGIN = 36;
    static final int WIDTH = SIDE + 2 * MARGIN;

    private static final int BAND = 12;
    private static final int BANDS = SIDE / BAND;

    /** A line must be seen better than this to count in favour of a size. */
    private static final double LINE_COST = 0.17;

    private static final double UNEVENNESS_COST = 8;

    /**
     * Lines for one size of grid.
     *
     * @param score how well they are seen, less what lies unexplained between them
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Comb(int[] lines, double score) {}

    /** How far each band was slid, at the outline's near and far side. */
    private final double[] nearSlides = new double[BANDS];

    private final double[] farSlides = new double[BANDS];

    /** For each place across, the share of the outline along which a line is seen there. */
    private final double[] seen = new double[WIDTH];

    /** The strides lead from one pixel of {@code shades} to the next, across the lines and along them. */
    Rulings(int[] shades, int strideAcross, int strideAlong) {
        double[][] bands = edges(shades, strideAcross, strideAlong);
        straighten(bands);
        for (int band = 1; band < BANDS - 1; band++) {
            for (int x = 0; x < WIDTH; x++) {
                // The strokes of a label are too short to cross three bands.
                seen[x] += Math.min(bands[band][x], Math.min(bands[band - 1][x], bands[band + 1][x])) / (BANDS - 2);
            }
        }
    }

    /** From 0 to 1, how surely the shade changes at each place in each band. A hairline counts almost as a wall. */
    private static double[][] edges(int[] shades, int strideAcross, int strideAlong) {
        double[][] bands = new double[BANDS][WIDTH];
        Shades changes = new Shades();
        int[] sums = new int[WIDTH];
        for (int band = 0; band < BANDS; band++) {
            Arrays.fill(sums, 0);
            for (int y = MARGIN + band * BAND; y < MARGIN + (band + 1) * BAND; y++) {
                for (int x = 0, at = y * strideAlong; x < WIDTH; x++, at += strideAcross) {
                    sums[x] += shades[at];
                }
            }
            for (int x = 3; x < WIDTH - 3; x++) {
                int change = 0;
                for (int i = -2; i <= 2; i++) {
                    change += (3 - Math.abs(i)) * Math.abs(sums[x + i + 1] - sums[x + i - 1]);
                }
                bands[band][x] = change / 9.0;
                changes.add(Math.min(255, change / 9));
            }
        }
        double grain = changes.percentile(40);
        for (double[] band : bands) {
            for (int x = 0; x < WIDTH; x++) {
                double change = Math.max(0, band[x] - 1.5 * grain);
                band[x] = change / (change + 2 * grain + 2 * BAND);
            }
        }
        return bands;
    }

    private void straighten(double[][] bands) {
        int middle = BANDS / 2;
        double[] known = bands[middle].clone();
        for (int distance = 1; distance <= middle; distance++) {
            align(bands, middle - distance, middle - distance + 1, known);
            if (middle + distance < BANDS) {
                align(bands, middle + distance, middle + distance - 1, known);
            }
        }
    }

    private void align(double[][] bands, int band, int previous, double[] known) {
        double[] slid = new double[WIDTH];
        double best = -Double.MAX_VALUE;
        double weight = 0;
        for (int x = 0; x < WIDTH; x++) {
            weight += known[x] * bands[band][x];
        }
        for (int near = -2; near <= 2; near++) {
            for (int far = -2; far <= 2; far++) {
                slide(bands[band], nearSlides[previous] + near, farSlides[previous] + far, slid);
                double match = -0.004 * weight * (near * near + far * far + Math.abs(near) + Math.abs(far));
                for (int x = 0; x < WIDTH; x++) {
                    match += known[x] * slid[x];
                }
                if (match > best || (match == best && near == 0 && far == 0)) {
                    best = match;
                    nearSlides[band] = nearSlides[previous] + near;
                    farSlides[band] = farSlides[previous] + far;
                }
            }
        }
        slide(bands[band], nearSlides[band], farSlides[band], slid);
        bands[band] = slid;
        for (int x = 0; x < WIDTH; x++) {
            known[x] += bands[band][x];
        }
    }

    private static void slide(double[] band, double near, double far, double[] slid) {
        double stretch = (far - near) / SIDE;
        int step = (int) ((1 + stretch) * 0x10000);
        int place = (int) ((near - stretch * MARGIN + 0.5) * 0x10000);
        for (int x = 0; x < WIDTH; x++, place += step) {
            int from = place >> 16;
            slid[x] = from >= 0 && from < WIDTH ? band[from] : 0;
        }
    }

    /** Where a straightened line really lies, at some place along it. */
    double bent(int line, double along) {
        int band = Math.max(0, Math.min(BANDS - 1, (int) (along - MARGIN) / BAND));
        return line + 0.5 + nearSlides[band] + (farSlides[band] - nearSlides[band]) * (line - MARGIN) / SIDE;
    }

    /** The best lines for a size. Their gaps may differ, as they do where a page curves away. */
    Comb comb(int size) {
        double pitch = (double) SIDE / size;
        int reach = (int) Math.min(0.7 * pitch, 56);
        double[][] totals = new double[size + 1][WIDTH];
        int[][] before = new int[size + 1][WIDTH];
        double[] gapCosts = new double[(int) (1.3 * pitch) + 1];
        for (int gap = 0; gap < gapCosts.length; gap++) {
            gapCosts[gap] = UNEVENNESS_COST * (gap / pitch - 1) * (gap / pitch - 1);
        }
        int last = MARGIN + SIDE;
        for (int line = 0; line <= size; line++) {
            Arrays.fill(totals[line], -WIDTH);
            int expected = MARGIN + line * SIDE / size;
            for (int x = Math.max(0, expected - reach); x <= Math.min(WIDTH - 1, expected + reach); x++) {
                double best = line == 0 ? 0 : -WIDTH;
                double[] earlier = totals[Math.max(0, line - 1)];
                for (int gap = (int) (0.68 * pitch); line > 0 && gap <= x && gap < gapCosts.length; gap++) {
                    double total = earlier[x - gap] - gapCosts[gap];
                    if (total > best) {
                        best = total;
                        before[line][x] = x - gap;
                    }
                }
                // The outline itself stands in for a rim that is not drawn.
                boolean rim = (line == 0 || line == size) && x == expected;
                totals[line][x] = best + Math.max(seen[x], rim ? 0.35 : 0) - LINE_COST;
                last = line == size && totals[line][x] > totals[line][last] ? x : last;
            }
        }
        int[] lines = new int[size + 1];
        lines[size] = last;
        double score = totals[size][last];
        for (int line = size; line > 0; line--) {
            lines[line - 1] = before[line][lines[line]];
            score -= clearestBetween(lines[line - 1], lines[line]);
        }
        return new Comb(lines, score);
    }

    private double clearestBetween(int line, int next) {
        double clearest = 0;
        int clearance = (next - line) * 3 / 10;
        for (int x = line + clearance; x <= next - clearance; x++) {
            clearest = Math.max(clearest, seen[x]);
        }
        return clearest;
    }
}
