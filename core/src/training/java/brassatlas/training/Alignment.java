package brassatlas.training;

import brassatlas.scan.label.Network;
import brassatlas.scan.label.Strip;
import brassatlas.training.Sketch.Example;

/**
 * The loss of connectionist temporal classification (CTC), which DJL lacks: how unlikely the network finds the right
 * text, over all the ways to spread it along the strip. Ways that put a symbol far from where it was drawn count for
 * little, which spares the network a long search for where to look.
 */
final class Alignment {
    private static final int STEPS = Network.STEPS;
    private static final int STEP_WIDTH = Strip.WIDTH / STEPS;
    private static final int SYMBOLS = Network.SYMBOLS.length();

    private Alignment() {}

    /** Returns the loss, and writes its gradient. Both arrays hold symbols by steps, from {@code start}. */
    static double loss(float[] scores, int start, Example example, float[] gradient) {
        String text = example.symbols();
        double[][] chances = chances(scores, start);
        // The text with a gap before, between and after its symbols.
        int[] path = new int[2 * text.length() + 1];
        int[] reversed = new int[path.length];
        for (int i = 0; i < text.length(); i++) {
            path[2 * i + 1] = Network.SYMBOLS.indexOf(text.charAt(i));
            reversed[path.length - 2 - 2 * i] = path[2 * i + 1];
        }
        double[][] fits = fits(chances, path, example);
        double[][] forward = reach(fits, path, false);
        double[][] backward = reach(fits, reversed, true);
        double total = 0;
        for (int step = 0; step < STEPS; step++) {
            double[] through = new double[SYMBOLS];
            total = Double.MIN_NORMAL;
            for (int i = 0; i < path.length; i++) {
                double ways = forward[step][i] * fits[step][i] * backward[STEPS - 1 - step][path.length - 1 - i];
                through[path[i]] += ways;
                total += ways;
            }
            for (int symbol = 0; symbol < SYMBOLS; symbol++) {
                gradient[start + symbol * STEPS + step] = (float) (chances[step][symbol] - through[symbol] / total);
            }
        }
        return -StrictMath.log(total);
    }

    /** How well each point of the path suits each step. */
    private static double[][] fits(double[][] chances, int[] path, Example example) {
        double[][] fits = new double[STEPS][path.length];
        for (int i = 0; i < path.length; i++) {
            double drawnAt = example.left() + (example.right() - example.left()) * i / Math.max(1, path.length - 1);
            for (int step = 0; step < STEPS; step++) {
                double astray = i % 2 == 0 ? 0 : Math.max(0, Math.abs(step * STEP_WIDTH - drawnAt) - STEP_WIDTH);
                fits[step][i] = chances[step][path[i]] / (1 + astray * astray * astray / 8);
            }
        }
        return fits;
    }

    /** The chance of arriving at each point of the path at each step, before that step's own symbol. */
    private static double[][] reach(double[][] fits, int[] path, boolean fromEnd) {
        double[][] reach = new double[STEPS][path.length + 2];
        reach[0][0] = 1;
        reach[0][1] = 1;
        for (int step = 0; step < STEPS - 1; step++) {
            for (int i = 0; i < path.length; i++) {
                double onward =
                        reach[step][i] * (fromEnd ? fits[STEPS - 1 - step][path.length - 1 - i] : fits[step][i]);
                reach[step + 1][i] += onward;
                reach[step + 1][i + 1] += onward;
                reach[step + 1][i + 2] += i + 2 < path.length && path[i] != path[i + 2] ? onward : 0;
            }
        }
        return reach;
    }

    private static double[][] chances(float[] scores, int start) {
        double[][] chances = new double[STEPS][SYMBOLS];
        for (int step = 0; step < STEPS; step++) {
            double sum = 0;
            for (int symbol = 0; symbol < SYMBOLS; symbol++) {
                chances[step][symbol] = StrictMath.exp(scores[start + symbol * STEPS + step]);
                sum += chances[step][symbol];
            }
            for (int symbol = 0; symbol < SYMBOLS; symbol++) {
                chances[step][symbol] /= sum;
            }
        }
        return chances;
    }
}
