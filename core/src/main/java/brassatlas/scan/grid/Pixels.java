package brassatlas.scan.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A decoded picture. It is reduced as it is taken in, so that a photo of any size needs at most 27 MB. */
public final class Pixels {
    /** In pixels. A longer picture is reduced by a whole factor. */
    public static final int LONGEST_SIDE = 2800;

    /** Hands over a picture row by row, from the top. */
    public interface Rows {
        /** Fills {@code argb} with the row's pixels: alpha, red, green and blue, from the highest byte down. */
        void read(int y, int[] argb);
    }

    private final int width;
    private final int height;

    /** The shades, and then again at half the size, and so on. */
    private final List<Plane> levels = new ArrayList<>();

    final Plane blueness;
    final Plane redness;

    /** Whatever is transparent lies on white. Throws {@link IllegalArgumentException} where there are no pixels. */
    public Pixels(int width, int height, Rows rows) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A picture needs pixels");
        }
        this.width = width;
        this.height = height;
        int scale = (Math.max(width, height) - 1) / LONGEST_SIDE + 1;
        Plane shades = new Plane((width - 1) / scale + 1, (height - 1) / scale + 1, scale);
        blueness = new Plane(shades.width, shades.height, scale);
        redness = new Plane(shades.width, shades.height, scale);
        int[] argb = new int[width];
        int[] sums = new int[3 * shades.width];
        for (int y = 0; y < height; y++) {
            rows.read(y, argb);
            add(argb, scale, sums);
            if (y % scale == scale - 1 || y == height - 1) {
                store(sums, y % scale + 1, shades, y / scale);
                Arrays.fill(sums, 0);
            }
        }
        levels.add(shades);
        while (Math.min(shades.width, shades.height) >= 64) {
            shades = shades.halved();
            levels.add(shades);
        }
    }

    private static void add(int[] argb, int scale, int[] sums) {
        for (int x = 0, at = 0; x < argb.length; at += 3) {
            for (int end = Math.min(argb.length, x + scale); x < end; x++) {
                int pixel = argb[x] >>> 24 == 255 ? argb[x] : onWhite(argb[x]);
                sums[at] += (pixel >> 16) & 255;
                sums[at + 1] += (pixel >> 8) & 255;
                sums[at + 2] += pixel & 255;
            }
        }
    }

    private static int onWhite(int argb) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= (255 - (255 - ((argb >> shift) & 255)) * (argb >>> 24) / 255) << shift;
        }
        return rgb;
    }

    private void store(int[] sums, int rowCount, Plane shades, int y) {
        for (int x = 0; x < shades.width; x++) {
            int count = rowCount * Math.min(shades.scale, width - x * shades.scale);
            int red = sums[3 * x] / count;
            int blue = sums[3 * x + 2] / count;
            int shade = (77 * red + 150 * (sums[3 * x + 1] / count) + 29 * blue) >> 8;
            shades.values[y * shades.width + x] = (byte) shade;
            blueness.values[y * shades.width + x] = (byte) (128 + (blue - shade) / 2);
            redness.values[y * shades.width + x] = (byte) (128 + (red - shade) / 2);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The sharpest shades in which samples that are {@code step} pixels apart cannot miss a hairline. */
    Plane shadesFor(double step) {
        for (Plane level : levels) {
            if (step <= 1.5 * level.scale) {
                return level;
            }
        }
        return levels.get(levels.size() - 1);
    }
}
