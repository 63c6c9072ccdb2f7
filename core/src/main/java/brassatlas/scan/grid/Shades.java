package brassatlas.scan.grid;

/** A count of values from 0 to 255, for their percentiles. */
public final class Shades {
    private final int[] counts = new int[256];
    private int total;

    public static Shades of(int[] values) {
        Shades shades = new Shades();
        for (int value : values) {
            shades.add(value);
        }
        return shades;
    }

    static Shades of(Plane plane) {
        Shades shades = new Shades();
        for (byte value : plane.values) {
            shades.add(value & 0xff);
        }
        return shades;
    }

    public void add(int value) {
        counts[value]++;
        total++;
    }

    /** The value that so many hundredths of all lie below. */
    public int percentile(int hundredths) {
        int rank = Math.min(total - 1, total * hundredths / 100);
        int value = 0;
        for (int seen = counts[0]; seen <= rank && value < 255; seen += counts[value]) {
            value++;
        }
        return value;
    }
}
