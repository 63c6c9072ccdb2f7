package brassatlas.scan.label;

import brassatlas.scan.grid.Shades;

/**
 * What the network looks at: a small picture of one {@link ClueWindow}, with paper at 0 and the darkest ink near 1.
 * Training and reading both make their strips here, so that they cannot differ.
 */
public final class Strip {
    public static final int WIDTH = 96;
    public static final int HEIGHT = 40;

    /** In shades of 255. Anything fainter is not stretched to full ink, or bare paper would turn into noise. */
    private static final int LEAST_CONTRAST = 24;

    private Strip() {}

    /** Takes {@code place.columns} shades for each row, dark on light. The columns beyond those stay 0. */
    public static double[] of(ClueWindow place, int[] shades) {
        Shades all = Shades.of(shades);
        int paper = all.percentile(60);
        int darkest = all.percentile(1);
        int lightest = all.percentile(99);
        double contrast = Math.max(LEAST_CONTRAST, Math.max(paper - darkest, lightest - paper));
        double[] ink = new double[WIDTH * HEIGHT];
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < place.columns; x++) {
                ink[y * WIDTH + x] = Math.max(-1.5, Math.min(1.5, (paper - shades[y * place.columns + x]) / contrast));
            }
        }
        return ink;
    }
}
