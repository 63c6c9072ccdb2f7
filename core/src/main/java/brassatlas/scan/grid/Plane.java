package brassatlas.scan.grid;

/** One byte for each pixel of a picture, which may have been reduced. */
final class Plane {
    /** Places are whole numbers with this many bits for the parts of a pixel. */
    private static final int FINE_BITS = 16;

    /** In pixels: far beyond any plane, and near enough that the distance between two places fits an int. */
    private static final double FARTHEST = 16_000;

    final int width;
    final int height;

    /** How many of the picture's own pixels lie along one of these. */
    final int scale;

    final byte[] values;

    Plane(int width, int height, int scale) {
        this.width = width;
        this.height = height;
        this.scale = scale;
        values = new byte[width * height];
    }

    int get(int index) {
        return values[index] & 0xff;
    }

    /**
     * Fills part of {@code into} with evenly spaced values, from one place in the whole picture to just short of
     * another. Each is blended from four pixels. The border goes on for ever.
     */
    void sample(PixelPoint from, PixelPoint to, int[] into, int start, int count) {
        int x = fine(from.x());
        int y = fine(from.y());
        int stepX = (fine(to.x()) - x) / count;
        int stepY = (fine(to.y()) - y) / count;
        byte[] all = values;
        int lastX = (width - 1) << FINE_BITS;
        int lastY = (height - 1) << FINE_BITS;
        for (int i = start; i < start + count; i++, x += stepX, y += stepY) {
            int atX = (x < 0 ? 0 : x > lastX ? lastX : x) >> (FINE_BITS - 8);
            int atY = (y < 0 ? 0 : y > lastY ? lastY : y) >> (FINE_BITS - 8);
            int right = atX & 255;
            int down = atY & 255;
            int index = (atY >> 8) * width + (atX >> 8);
            int beside = right == 0 ? 0 : 1;
            int below = down == 0 ? index : index + width;
            int upper = (all[index] & 255) * (256 - right) + (all[index + beside] & 255) * right;
            int lower = (all[below] & 255) * (256 - right) + (all[below + beside] & 255) * right;
            into[i] = (upper * (256 - down) + lower * down + (1 << 15)) >> 16;
        }
    }

    private int fine(double inPicture) {
        double place = inPicture / scale - 0.5;
        return (int) ((place > -FARTHEST ? place < FARTHEST ? place : FARTHEST : -FARTHEST) * (1 << FINE_BITS));
    }

    Plane halved() {
        Plane half = new Plane(width / 2, height / 2, scale * 2);
        for (int y = 0; y < half.height; y++) {
            for (int x = 0; x < half.width; x++) {
                int at = 2 * (y * width + x);
                half.values[y * half.width + x] =
                        (byte) ((get(at) + get(at + 1) + get(at + width) + get(at + width + 1) + 2) >> 2);
            }
        }
        return half;
    }

    Plane inverted() {
        Plane inverse = new Plane(width, height, scale);
        for (int i = 0; i < values.length; i++) {
            inverse.values[i] = (byte) ~values[i];
        }
        return inverse;
    }

    /** The picture without any dark mark that is thinner than twice {@code reach}: a morphological closing. */
    Plane withoutInk(int reach) {
        Plane darkened = lightestAcross(reach).lightestAcross(reach).inverted();
        return darkened.lightestAcross(reach).lightestAcross(reach).inverted();
    }

    /** The lightest within reach in each row, with rows and columns swapped so that a second call does the columns. */
    private Plane lightestAcross(int reach) {
        Plane swapped = new Plane(/* width= */ height, /* height= */ width, scale);
        int window = 2 * reach + 1;
        int length = (width / window + 2) * window;
        int[] row = new int[length];
        int[] sinceStart = new int[length];
        int[] untilEnd = new int[length];
        for (int y = 0; y < height; y++) {
            for (int x = 0, at = y * width; x < width; x++, at++) {
                row[x + reach] = values[at] & 0xff;
            }
            // Any window is the end of one block and the start of the next.
            for (int block = 0; block < length; block += window) {
                int rising = 0;
                int falling = 0;
                for (int i = block, j = block + window - 1; j >= block; i++, j--) {
                    rising = Math.max(rising, row[i]);
                    sinceStart[i] = rising;
                    falling = Math.max(falling, row[j]);
                    untilEnd[j] = falling;
                }
            }
            for (int x = 0; x < width; x++) {
                swapped.values[x * height + y] = (byte) Math.max(untilEnd[x], sinceStart[x + window - 1]);
            }
        }
        return swapped;
    }
}
