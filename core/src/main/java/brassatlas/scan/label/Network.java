package brassatlas.scan.label;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A stack of convolutions that scores, at each of {@link #STEPS} steps along a strip, every symbol that might stand
 * there. docs/dev/scanner.md describes the file of weights.
 */
public final class Network {
    /** The first stands for no symbol, and parts two that are alike. */
    public static final String SYMBOLS = " 0123456789+-*/?EO";

    public static final int STEPS = Strip.WIDTH / 4;
    public static final int VERSION = 1;

    /** Scales and biases are stored as whole multiples of one over this. */
    public static final double UNIT = 1 << 22;

    private final List<Layer> layers = new ArrayList<>();

    /** Throws {@link IllegalArgumentException} for weights of another version. */
    public Network(byte[] weights) {
        ByteBuffer in = ByteBuffer.wrap(weights);
        if (weights.length == 0 || in.get() != VERSION) {
            throw new IllegalArgumentException("These weights are of another version");
        }
        while (in.hasRemaining()) {
            layers.add(new Layer(in));
        }
    }

    /** What may be written in a strip, likeliest first. */
    public List<Guess> read(ClueWindow place, double[] strip) {
        Planes planes = new Planes(Strip.HEIGHT, Strip.WIDTH, strip.clone());
        for (int i = 0; i < layers.size(); i++) {
            planes = layers.get(i).apply(planes, i < layers.size() - 1);
        }
        int symbols = SYMBOLS.length();
        int outputs = symbols * ClueWindow.values().length;
        double[][] scores = new double[STEPS][symbols];
        for (int step = 0; step < STEPS; step++) {
            System.arraycopy(planes.values, step * outputs + place.head * symbols, scores[step], 0, symbols);
        }
        return Speller.spell(scores);
    }

    /** Values by row, then column, then channel. */
    private static final class Planes {
        final int height;
        final int width;
        final double[] values;

        Planes(int height, int width, double[] values) {
            this.height = height;
            this.width = width;
            this.values = values;
        }
    }

    /**
     * Its sums are of whole numbers. Two outputs share each {@code double}, one {@link #LANE} times the other, which
     * halves the work and is still exact.
     */
    private static final class Layer {
        /** Inputs are rounded to so many steps, up to the largest of them. */
        private static final int LEVELS = 500;

        /** More than twice any sum: 128 for a weight, times {@link #LEVELS}, times at most 512 taps. */
        private static final double LANE = 1 << 26;

        /** So many outputs are summed at a time, to share the reading of each tap. */
        private static final int BLOCK = 16;

        private final int rows;
        private final int columns;
        private final int strideDown;
        private final int strideAcross;
        private final int padding;
        private final int inputs;
        private final int outputs;
        private final double[] scales;
        private final double[] biases;

        /** For each block, by row and column of the kernel, then by input, then by pair of outputs. */
        private final double[][] kernels;

        Layer(ByteBuffer in) {
            rows = in.get();
            columns = in.get();
            strideDown = in.get();
            strideAcross = in.get();
            padding = in.get();
            inputs = in.get();
            outputs = in.get();
            scales = new double[outputs];
            biases = new double[outputs];
            int taps = rows * columns * inputs;
            kernels = new double[(outputs + BLOCK - 1) / BLOCK][taps * BLOCK / 2];
            for (int output = 0; output < outputs; output++) {
                scales[output] = in.getInt() / UNIT;
                biases[output] = in.getInt() / UNIT;
                for (int tap = 0; tap < taps; tap++) {
                    kernels[output / BLOCK][(tap * BLOCK + output % BLOCK) / 2] +=
                            in.get() * (output % 2 == 0 ? 1 : LANE);
                }
            }
        }

        /** It rounds the values that it is given in place. */
        Planes apply(Planes from, boolean rectified) {
            double step = round(from.values);
            int height = (from.height + 2 * padding - rows) / strideDown + 1;
            int width = (from.width - 1) / strideAcross + 1;
            double[] to = new double[height * width * outputs];
            int[] taps = new int[rows * columns * inputs];
            double[] values = new double[taps.length];
            double[] sums = new double[kernels.length * BLOCK / 2];
            for (int at = 0; at < height * width; at++) {
                int top = at / width * strideDown - padding;
                int count = gather(from, top, at % width * strideAcross - columns / 2, taps, values);
                for (int block = 0; block < kernels.length; block++) {
                    sum(kernels[block], taps, values, count, sums, block * BLOCK / 2);
                }
                // Every layer has an even number of outputs.
                for (int output = 0; output < outputs; output += 2) {
                    double both = sums[output >> 1];
                    double upper = Math.floor(both / LANE + 0.5);
                    double first = biases[output] + (both - upper * LANE) * step * scales[output];
                    double second = biases[output + 1] + upper * step * scales[output + 1];
                    to[at * outputs + output] = rectified && first < 0 ? 0 : first;
                    to[at * outputs + output + 1] = rectified && second < 0 ? 0 : second;
                }
            }
            return new Planes(height, width, to);
        }

        /** Returns what one step is worth. */
        private static double round(double[] values) {
            double largest = 1e-9;
            for (double value : values) {
                largest = value > largest ? value : -value > largest ? -value : largest;
            }
            double steps = LEVELS / largest;
            for (int i = 0; i < values.length; i++) {
                values[i] = Math.floor(values[i] * steps + 0.5);
            }
            return largest / LEVELS;
        }

        /** Lists the values under the kernel that are not 0, which is fewer than half of them. */
        private int gather(Planes from, int top, int left, int[] taps, double[] values) {
            int count = 0;
            int firstTap = Math.max(0, -left) * inputs;
            int endTap = Math.min(columns, from.width - left) * inputs;
            double[] all = from.values;
            for (int row = Math.max(0, -top); row < rows && top + row < from.height; row++) {
                int start = ((top + row) * from.width + left) * inputs;
                int rowTap = row * columns * inputs;
                for (int tap = firstTap; tap < endTap; tap++) {
                    double value = all[start + tap];
                    if (value != 0) {
                        taps[count] = (rowTap + tap) * (BLOCK / 2);
                        values[count++] = value;
                    }
                }
            }
            return count;
        }

        /** Written out, because variables stay in registers and an array does not. */
        private static void sum(double[] kernel, int[] taps, double[] values, int count, double[] sums, int start) {
            double a = 0;
            double b = 0;
            double c = 0;
            double d = 0;
            double e = 0;
            double f = 0;
            double g = 0;
            double h = 0;
            for (int i = 0; i < count; i++) {
                int tap = taps[i];
                double value = values[i];
                a += value * kernel[tap];
                b += value * kernel[tap + 1];
                c += value * kernel[tap + 2];
                d += value * kernel[tap + 3];
                e += value * kernel[tap + 4];
                f += value * kernel[tap + 5];
                g += value * kernel[tap + 6];
                h += value * kernel[tap + 7];
            }
            sums[start] = a;
            sums[start + 1] = b;
            sums[start + 2] = c;
            sums[start + 3] = d;
            sums[start + 4] = e;
            sums[start + 5] = f;
            sums[start + 6] = g;
            sums[start + 7] = h;
        }
    }
}
