package brassatlas.training;

import ai.djl.Model;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import brassatlas.scan.label.Network;
import brassatlas.scan.label.Strip;
import brassatlas.training.Sketch.Example;
import java.awt.FontFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Trains the network that reads labels, on examples that are drawn as it goes and each seen once. */
public final class Training {
    private static final int SEED = 1;
    private static final int BATCH = 64;
    private static final int WARM_UP = 150;
    private static final double TOP_RATE = 0.004;

    private static final int REPORT_EVERY = 2500;
    private static final int TEST_EXAMPLES = 1000;

    private Training() {}

    /** Takes the folder of fonts, the file to write, and the number of batches. */
    public static void main(String[] args) throws IOException, FontFormatException {
        // Unless it is offline, DJL reports its use over the network. One thread keeps the sums in one order.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("ai.djl.pytorch.num_threads", "1");
        System.setProperty("ai.djl.pytorch.num_interop_threads", "1");
        System.setProperty("java.awt.headless", "true");
        List<Typeface> faces = Typeface.allIn(Path.of(args[0]));
        int batches = Integer.parseInt(args[2]);
        Engine.getInstance().setRandomSeed(SEED);
        Dice dice = new Dice(SEED);
        List<Example> unseen = draw(new Dice(-SEED), faces, TEST_EXAMPLES);
        Layers layers = new Layers();
        try (Model model = Model.newInstance("labels")) {
            model.setBlock(layers.whole);
            try (Trainer trainer = model.newTrainer(settings(batches))) {
                trainer.initialize(new Shape(BATCH, 1, Strip.HEIGHT, Strip.WIDTH));
                double loss = 0;
                for (int batch = 1; batch <= batches; batch++) {
                    loss += (learn(trainer, draw(dice, faces, BATCH)) - loss) / Math.min(batch, 100);
                    if (batch % REPORT_EVERY == 0 || batch == batches) {
                        byte[] weights = layers.weights();
                        Files.write(Path.of(args[1]), weights);
                        System.out.printf(
                                "batch %d: loss %.3f, %.1f%% of unseen strips read exactly%n",
                                batch, loss, 100 * shareRead(new Network(weights), unseen));
                    }
                }
            }
        }
    }

    private static DefaultTrainingConfig settings(int batches) {
        Tracker rate =
                batch -> (float) (TOP_RATE * Math.min((batch + 1.0) / WARM_UP, 1.005 - (double) batch / batches));
        // DJL insists on a loss, which is not used: the gradient comes from Alignment.
        return new DefaultTrainingConfig(Loss.l2Loss())
                .optOptimizer(Optimizer.adam().optLearningRateTracker(rate).build());
    }

    private static List<Example> draw(Dice dice, List<Typeface> faces, int count) {
        return Stream.generate(() -> new Sketch(dice, faces).draw())
                .limit(count)
                .toList();
    }

    /** Takes one step, and returns the mean loss before it. */
    private static double learn(Trainer trainer, List<Example> examples) {
        int area = Strip.HEIGHT * Strip.WIDTH;
        float[] strips = new float[BATCH * area];
        for (int i = 0; i < strips.length; i++) {
            strips[i] = (float) examples.get(i / area).strip()[i % area];
        }
        double loss = 0;
        try (NDManager scratch = trainer.getManager().newSubManager()) {
            try (GradientCollector collector = trainer.newGradientCollector()) {
                NDArray input = scratch.create(strips, new Shape(BATCH, 1, Strip.HEIGHT, Strip.WIDTH));
                NDArray output = trainer.forward(new NDList(input)).singletonOrThrow();
                float[] scores = output.toFloatArray();
                float[] gradient = new float[scores.length];
                for (int i = 0; i < BATCH; i++) {
                    Example example = examples.get(i);
                    int first = i * Layers.OUTPUTS + example.place().head * Network.SYMBOLS.length();
                    loss += Alignment.loss(scores, first * Network.STEPS, example, gradient);
                }
                // This sum has exactly that gradient, for DJL to carry back through the layers.
                collector.backward(
                        output.mul(scratch.create(gradient, output.getShape())).sum());
            }
            trainer.step();
        }
        return loss / BATCH;
    }

    private static double shareRead(Network network, List<Example> examples) {
        long right = examples.stream()
                .filter(one ->
                        network.read(one.place(), one.strip()).get(0).text().equals(one.symbols()))
                .count();
        return (double) right / examples.size();
    }
}
