package brassatlas.scan.label;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A stack of convolutions that scores, at each of {@link #STEPS} steps along a strip, every symbol that might stand
 * there. docs/scanning.md describes the file of weights.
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
        Planes planes = new Planes(Strip.HEIGHT, Strip.WIDTH, strip);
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

    private static final class Layer {
        private final int rows;
        private final int columns;
        private final int strideDown;
        private final int strideAcross;
        private final int padding;
        private final int inputs;
        private final int outputs;
        private final double[] biases;

        /** For each output, by row and column of the kernel, then by input. */
        private final double[][] kernels;

        Layer(ByteBuffer in) {
            rows = in.get();
            columns = in.get();
            strideDown = in.get();
            strideAcross = in.get();
            padding = in.get();
            inputs = in.get();
            outputs = in.get();
            biases = new double[outputs];
            kernels = new double[outputs][rows * columns * inputs];
            for (int output = 0; output < outputs; output++) {
                double scale = in.getInt() / UNIT;
                biases[output] = in.getInt() / UNIT;
                for (int i = 0; i < kernels[output].length; i++) {
                    kernels[output][i] = in.get() * scale;
                }
            }
        }

        Planes apply(Planes from, boolean rectified) {
            int height = (from.height + 2 * padding - rows) / strideDown + 1;
            int width = (from.width - 1) / strideAcross + 1;
            double[] to = new double[height * width * outputs];
            int[] taps = new int[rows * columns * inputs];
            double[] values = new double[taps.length];
            for (int at = 0; at < height * width; at++) {
                int top = at / width * strideDown - padding;
                int count = gather(from, top, at % width * strideAcross - columns / 2, taps, values);
                // Two outputs at a time, to share the reading of each tap. Every layer has an even number.
                for (int output = 0; output < outputs; output += 2) {
                    double[] firstKernel = kernels[output];
                    double[] secondKernel = kernels[output + 1];
                    double first = biases[output];
                    double second = biases[output + 1];
                    for (int i = 0; i < count; i++) {
                        int tap = taps[i];
                        double value = values[i];
                        first += value * firstKernel[tap];
                        second += value * secondKernel[tap];
                    }
                    to[at * outputs + output] = rectified && first < 0 ? 0 : first;
                    to[at * outputs + output + 1] = rectified && second < 0 ? 0 : second;
                }
            }
            return new Planes(height, width, to);
        }

        /** Lists the values under the kernel that are not 0, which is fewer than half of them. */
        private int gather(Planes from, int top, int left, int[] taps, double[] values) {
            int count = 0;
            int firstTap = Math.max(0, -left) * inputs;
            int endTap = Math.min(columns, from.width - left) * inputs;
            for (int row = Math.max(0, -top); row < rows && top + row < from.height; row++) {
                int start = ((top + row) * from.width + left) * inputs;
                for (int tap = firstTap; tap < endTap; tap++) {
                    double value = from.values[start + tap];
                    if (value != 0) {
                        taps[count] = row * columns * inputs + tap;
                        values[count++] = value;
                    }
                }
            }
            return count;
        }
    }
}
