package brassatlas.training;

import brassatlas.scan.label.Strip;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.DoubleUnaryOperator;

/** Spoils a clean drawing as a camera or a small screenshot would. */
final class Lens {
    /** In the drawing's pixels. Larger text is blurred no more than this would be. */
    private static final double TALLEST_TEXT = 19;

    private final Dice dice;
    private final boolean poor;
    private final int width;
    private final int height;

    /** Row by row, from 0 for black to 1. */
    private float[][] shades;

    /** A {@code poor} lens always takes a photo, and a soft one. */
    Lens(Dice dice, BufferedImage drawing, boolean poor) {
        this.poor = poor;
        this.dice = dice;
        width = drawing.getWidth();
        height = drawing.getHeight();
        int[] pixels = ((DataBufferInt) drawing.getRaster().getDataBuffer()).getData();
        shades = new float[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                shades[y][x] = (pixels[y * width + x] & 0xff) / 255f;
            }
        }
    }

    /**
     * The shades of a strip, {@code columns} wide.
     *
     * @param scale the drawing's pixels for each of the strip's
     * @param textHeight in the drawing's pixels, so that the blur leaves most text legible
     */
    int[] strip(double scale, double textHeight, int columns) {
        if (poor || dice.chance(0.52)) {
            photograph(Math.min(textHeight, TALLEST_TEXT));
        } else {
            if (dice.chance(0.3)) {
                shades = blurred(shades, dice.between(0.3, 0.7), dice.between(0.3, 0.7));
            }
            if (dice.chance(0.25)) {
                sharpen();
            }
            if (dice.chance(0.4)) {
                addGrain(dice.leaning(0, 0.04));
            }
        }
        return enlarged(scale, columns);
    }

    private void photograph(double textHeight) {
        // A lens blurs light, which goes as the square of a shade. So thin strokes fade far more than walls do.
        boolean inLight = dice.chance(0.75);
        if (inLight) {
            change(shade -> shade * shade);
        }
        boolean shaken = dice.chance(0.3);
        double blur = textHeight * dice.between(poor ? 0.07 : 0.025, shaken ? 0.12 : 0.16);
        shades = blurred(shades, blur * dice.between(0.75, 1.2), blur * dice.between(0.75, 1.2));
        if (shaken) {
            shake(textHeight * dice.between(0.1, 0.42));
        }
        if (inLight) {
            double contrast = dice.between(0, 0.6);
            change(light -> contrast * light + (1 - contrast) * Math.sqrt(light));
        }
        if (dice.chance(0.3)) {
            sharpen();
        }
        addGrain(dice.leaning(poor ? 0.025 : 0.006, poor ? 0.12 : 0.075));
        double light = dice.between(0.25, 0.95);
        double slopeAcross = dice.around(0.3) / width;
        double slopeDown = dice.around(0.15) / height;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                shades[y][x] *= (float) (light * (1 + slopeAcross * x + slopeDown * y));
            }
        }
    }

    private void change(DoubleUnaryOperator curve) {
        for (float[] row : shades) {
            for (int x = 0; x < width; x++) {
                row[x] = (float) curve.applyAsDouble(row[x]);
            }
        }
    }

    /** The hand moves along a line, and lingers more at some places than at others. */
    private void shake(double length) {
        double angle = dice.between(0, Math.PI);
        float[][] sum = new float[height][width];
        float total = 0;
        for (int place = -2; place <= 2; place++) {
            int across = (int) Math.round(StrictMath.cos(angle) * length * place / 4);
            int down = (int) Math.round(StrictMath.sin(angle) * length * place / 4);
            float weight = (float) dice.leaning(0.2, 1);
            total += weight;
            for (int y = 0; y < height; y++) {
                float[] row = shades[within(y + down, height)];
                for (int x = 0; x < width; x++) {
                    sum[y][x] += weight * row[within(x + across, width)];
                }
            }
        }
        shades = sum;
        double share = 1 / total;
        change(shade -> shade * share);
    }

    /** With the halo that phones leave. */
    private void sharpen() {
        double reach = dice.between(1, 2.2);
        float[][] soft = blurred(shades, reach, reach);
        float amount = (float) dice.between(0.2, 1);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                shades[y][x] += amount * (shades[y][x] - soft[y][x]);
            }
        }
    }

    /** A camera smooths the grain of bare paper, and compression gathers it around the ink. */
    private void addGrain(double strength) {
        float[][] grain = new float[height][width];
        for (float[] row : grain) {
            for (int x = 0; x < width; x++) {
                row[x] = (float) dice.between(-0.7 * strength, 0.7 * strength);
            }
        }
        float inInk = (float) dice.leaning(0, 2.5);
        if (dice.chance(0.6)) {
            double size = dice.between(0.5, 1.1);
            grain = blurred(grain, size, size);
            inInk += 1;
        }
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                shades[y][x] += grain[y][x] * (1 + inInk * (1 - shades[y][x]));
            }
        }
    }

    private static float[][] blurred(float[][] rows, double across, double down) {
        return blurredDownAndFlipped(blurredDownAndFlipped(rows, down), across);
    }

    private static float[][] blurredDownAndFlipped(float[][] rows, double sigma) {
        int reach = (int) Math.ceil(2.2 * sigma);
        float[] kernel = new float[2 * reach + 1];
        float total = 0;
        for (int i = -reach; i <= reach; i++) {
            kernel[i + reach] = (float) StrictMath.exp(-i * i / (2 * sigma * sigma));
            total += kernel[i + reach];
        }
        float[][] flipped = new float[rows[0].length][rows.length];
        for (int y = 0; y < rows.length; y++) {
            float[] sum = new float[flipped.length];
            for (int i = -reach; i <= reach; i++) {
                float[] row = rows[within(y + i, rows.length)];
                float weight = kernel[i + reach] / total;
                for (int x = 0; x < sum.length; x++) {
                    sum[x] += weight * row[x];
                }
            }
            for (int x = 0; x < sum.length; x++) {
                flipped[x][y] = sum[x];
            }
        }
        return flipped;
    }

    private static int within(int index, int length) {
        return Math.max(0, Math.min(length - 1, index));
    }

    private int[] enlarged(double scale, int columns) {
        int[] strip = new int[columns * Strip.HEIGHT];
        for (int row = 0; row < Strip.HEIGHT; row++) {
            double y = Math.max(0, (row + 0.5) * scale - 0.5);
            float[] above = shades[(int) y];
            float[] below = shades[(int) y + 1];
            for (int column = 0; column < columns; column++) {
                double x = Math.max(0, (column + 0.5) * scale - 0.5);
                int left = (int) x;
                double upper = above[left] + (x - left) * (above[left + 1] - above[left]);
                double lower = below[left] + (x - left) * (below[left + 1] - below[left]);
                strip[row * columns + column] = within((int) (255 * (upper + (y - (int) y) * (lower - upper))), 256);
            }
        }
        return strip;
    }
}
