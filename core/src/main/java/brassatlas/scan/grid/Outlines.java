package brassatlas.scan.grid;

import java.util.ArrayList;
import java.util.List;

/**
 * Proposes where grids may be. No one test finds every style of board, so it proposes generously: the outline of each
 * web of dark or light lines, of each light or dark area, and of the whole picture.
 */
final class Outlines {
    /** About how many pixels along the picture it works with. */
    private static final int WORKING_SIDE = 860;

    /** In pixels: three cells that could each hold a legible label. */
    private static final int LEAST_SIDE = 64;

    private static final int MOST = 40;

    private final List<Quad> quads = new ArrayList<>();
    private final int leastSide;

    private Outlines(int leastSide) {
        this.leastSide = leastSide;
    }

    /** The largest first. */
    static List<Quad> in(Pixels picture) {
        int longest = Math.max(picture.width(), picture.height());
        Outlines outlines = new Outlines(Math.max(LEAST_SIDE, longest / 12));
        Plane shades = picture.shadesFor(1.0 * longest / WORKING_SIDE);
        outlines.addDarkOnLight(shades);
        outlines.addDarkOnLight(shades.inverted());
        outlines.add(Quad.box(0, 0, picture.width(), picture.height()));
        outlines.quads.sort((a, b) -> Double.compare(b.area(), a.area()));
        return outlines.quads.subList(0, Math.min(MOST, outlines.quads.size()));
    }

    private void addDarkOnLight(Plane shades) {
        int longest = Math.max(shades.width, shades.height);
        Plane paper = shades.withoutInk(Math.max(5, longest / 64));
        Plane ink = new Plane(shades.width, shades.height, shades.scale);
        for (int i = 0; i < ink.values.length; i++) {
            ink.values[i] = (byte) (paper.get(i) - shades.get(i));
        }
        Shades depths = Shades.of(ink);
        int faint = 2 * depths.percentile(50) + 7;
        int clear = Math.max(faint + 4, depths.percentile(99) * 2 / 5);
        addAll(new Blobs(ink, clear));
        addAll(new Blobs(ink, faint));
        // Where each cage has an outline of its own, the board is one web only if small gaps are bridged.
        int gap = Math.max(2, longest / 200);
        addAll(new Blobs(coarse(ink, gap), faint + 4));
        Shades all = Shades.of(shades);
        addAll(new Blobs(coarse(shades, gap), (all.percentile(3) + 2 * all.percentile(97)) / 3));
        // Tiles without a rim may be only a little lighter than what lies around them.
        addAll(new Blobs(coarse(shades, 2 * gap), all.percentile(35) + 2 * faint));
    }

    /** The highest value in each block of pixels. */
    private static Plane coarse(Plane ink, int factor) {
        Plane coarse = new Plane((ink.width - 1) / factor + 1, (ink.height - 1) / factor + 1, ink.scale * factor);
        for (int y = 0; y < ink.height; y++) {
            int row = y / factor * coarse.width;
            for (int x = 0, at = row; x < ink.width; at++) {
                int highest = coarse.get(at);
                for (int end = Math.min(ink.width, x + factor); x < end; x++) {
                    highest = Math.max(highest, ink.get(y * ink.width + x));
                }
                coarse.values[at] = (byte) highest;
            }
        }
        return coarse;
    }

    private void addAll(Blobs blobs) {
        for (Hull hull : blobs.hulls(leastSide)) {
            Quad inside = hull.largestQuad();
            add(inside);
            if (inside.area() < 0.98 * hull.area()) {
                // A corner may be missing: a grid without a rim has no ink there, and a cell may be tinted.
                add(hull.smallestBox());
            }
        }
    }

    private void add(Quad quad) {
        boolean wanted = quad.area() > 0.8 * leastSide * leastSide && quad.isSquarish();
        for (Quad known : quads) {
            wanted = wanted && !known.isNear(quad, 0.035 * quad.side());
        }
        if (wanted) {
            quads.add(quad);
        }
    }
}
