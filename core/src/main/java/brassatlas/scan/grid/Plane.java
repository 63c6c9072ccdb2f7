package brassatlas.scan.grid;

/** One byte for each pixel of a picture, which may have been reduced. */
final class Plane {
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

    /** The value at a place in the whole picture, blended from four pixels. The border goes on for ever. */
    int at(double pictureX, double pictureY) {
        double x = pictureX / scale - 0.5;
        double y = pictureY / scale - 0.5;
        int fineX = x > 0 ? (int) (256 * (x < width - 1 ? x : width - 1)) : 0;
        int fineY = y > 0 ? (int) (256 * (y < height - 1 ? y : height - 1)) : 0;
        int right = fineX & 255;
        int down = fineY & 255;
        int index = (fineY >> 8) * width + (fineX >> 8);
        int beside = right == 0 ? 0 : 1;
        int below = down == 0 ? index : index + width;
        int upper = get(index) * (256 - right) + get(index + beside) * right;
        int lower = get(below) * (256 - right) + get(below + beside) * right;
        return (upper * (256 - down) + lower * down + (1 << 15)) >> 16;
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
            for (int x = 0; x < width; x++) {
                row[x + reach] = get(y * width + x);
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
