package brassatlas.training;

import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.convolutional.Conv2d;
import ai.djl.nn.norm.BatchNorm;
import brassatlas.scan.label.ClueWindow;
import brassatlas.scan.label.Network;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The network as DJL trains it, and its weights as {@link Network} reads them. */
final class Layers {
    static final int OUTPUTS = Network.SYMBOLS.length() * ClueWindow.values().length;

    /** What DJL's batch normalisation adds to a variance. */
    private static final double EPSILON = 1e-5;

    /** A byte could hold more, but finer weights read no better and compress worse. */
    private static final double LARGEST_WEIGHT = 18;

    /** A layer with fewer weights than this costs little to download, and is kept finer. */
    private static final int SMALL_LAYER = 5000;

    /** {@code padding} is above and below. At the sides it is always half the kernel. */
    private record Plan(int rows, int columns, int strideDown, int strideAcross, int padding, int outputs) {}

    /** Four layers find strokes, one gathers each column, and the rest look along the strip. */
    private static final List<Plan> PLANS = List.of(
            new Plan(5, 5, 2, 2, 2, 16),
            new Plan(3, 3, 2, 2, 1, 32),
            new Plan(3, 3, 2, 1, 1, 48),
            new Plan(3, 3, 1, 1, 0, 64),
            new Plan(3, 1, 1, 1, 0, 96),
            new Plan(1, 5, 1, 1, 0, 80),
            new Plan(1, 3, 1, 1, 0, 64),
            new Plan(1, 1, 1, 1, 0, OUTPUTS));

    final SequentialBlock whole = new SequentialBlock();
    private final List<Block> convolutions = new ArrayList<>();
    private final List<Block> norms = new ArrayList<>();

    Layers() {
        for (Plan plan : PLANS) {
            boolean last = convolutions.size() == PLANS.size() - 1;
            Block convolution = Conv2d.builder()
                    .setKernelShape(new Shape(plan.rows(), plan.columns()))
                    .optStride(new Shape(plan.strideDown(), plan.strideAcross()))
                    .optPadding(new Shape(plan.padding(), plan.columns() / 2))
                    .setFilters(plan.outputs())
                    .optBias(last)
                    .build();
            convolutions.add(convolution);
            whole.add(convolution);
            if (!last) {
                Block norm = BatchNorm.builder().build();
                norms.add(norm);
                whole.add(norm).add(Activation::relu);
            }
        }
    }

    /** Each normalisation is folded into its convolution, and each weight rounded to one byte. */
    byte[] weights() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(Network.VERSION);
        for (int layer = 0; layer < PLANS.size(); layer++) {
            write(layer, out);
        }
        return bytes.toByteArray();
    }

    private void write(int layer, DataOutputStream out) throws IOException {
        Plan plan = PLANS.get(layer);
        int inputs = layer == 0 ? 1 : PLANS.get(layer - 1).outputs();
        int area = plan.rows() * plan.columns();
        for (int figure : List.of(
                plan.rows(),
                plan.columns(),
                plan.strideDown(),
                plan.strideAcross(),
                plan.padding(),
                inputs,
                plan.outputs())) {
            out.write(figure);
        }
        float[] weights = values(convolutions.get(layer), "weight");
        double largest = weights.length < SMALL_LAYER ? 3 * LARGEST_WEIGHT : LARGEST_WEIGHT;
        for (int output = 0; output < plan.outputs(); output++) {
            double gain = 1;
            double bias;
            if (layer < norms.size()) {
                Block norm = norms.get(layer);
                gain = values(norm, "gamma")[output] / Math.sqrt(values(norm, "runningVar")[output] + EPSILON);
                bias = values(norm, "beta")[output] - gain * values(norm, "runningMean")[output];
            } else {
                bias = values(convolutions.get(layer), "bias")[output];
            }
            int start = output * inputs * area;
            double step = Double.MIN_NORMAL;
            for (int i = 0; i < inputs * area; i++) {
                step = Math.max(step, Math.abs(weights[start + i]) / largest);
            }
            out.writeInt((int) Math.round(gain * step * Network.UNIT));
            out.writeInt((int) Math.round(bias * Network.UNIT));
            for (int i = 0; i < inputs * area; i++) {
                out.write((int) Math.round(weights[start + i % inputs * area + i / inputs] / step));
            }
        }
    }

    private static float[] values(Block block, String name) {
        return block.getDirectParameters().get(name).getArray().toFloatArray();
    }
}
