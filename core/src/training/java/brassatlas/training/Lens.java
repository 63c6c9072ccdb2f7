package brassatlas.training;

import brassatlas.scan.label.Strip;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Spoils a clean drawing as a camera or a small screenshot would. */
final class Lens {
    private Lens() {}

    /**
     * The shades of a strip, {@code columns} wide.
     *
     * @param scale the drawing's pixels for each of the strip's
     * @param textHeight in the drawing's pixels, so that the blur leaves the text legible
     */
    static int[] photograph(Dice dice, BufferedImage drawing, double scale, double textHeight, int columns) {
        int width = drawing.getWidth();
        int[] pixels = ((DataBufferInt) drawing.getRaster().getDataBuffer()).getData();
        double[] shades = new double[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            shades[i] = pixels[i] & 0xff;
        }
        boolean camera = dice.chance(0.6);
        if (camera) {
            double blur = Math.min(textHeight, 20) * dice.between(0.02, 0.125);
            shades = blurred(shades, width, blur * dice.between(0.7, 1.25), blur * dice.between(0.7, 1.25));
        }
        if (dice.chance(0.25)) {
            sharpen(shades, blurred(shades, width, 1.3, 1.3), dice.between(0.2, 1));
        }
        double grain = camera ? dice.leaning(2, 34) : dice.chance(0.4) ? dice.leaning(0, 14) : 0;
        double[] noise = new double[shades.length];
        for (int i = 0; i < noise.length && grain > 0; i++) {
            noise[i] = dice.around(grain);
        }
        noise = dice.chance(0.5) ? noise : blurred(noise, width, 0.7, 0.7);
        double light = camera ? dice.between(0.25, 0.95) : dice.between(0.7, 1);
        double slopeAcross = camera ? dice.around(0.3) / width : 0;
        double slopeDown = camera ? dice.around(0.15) / drawing.getHeight() : 0;
        for (int i = 0; i < shades.length; i++) {
            int row = i / width;
            shades[i] = (shades[i] + noise[i]) * light * (1 + slopeAcross * (i % width) + slopeDown * row);
        }
        return enlarged(shades, width, scale, columns);
    }

    /** With the halo that phones leave. */
    private static void sharpen(double[] shades, double[] soft, double amount) {
        for (int i = 0; i < shades.length; i++) {
            shades[i] += amount * (shades[i] - soft[i]);
        }
    }

    private static double[] blurred(double[] shades, int width, double across, double down) {
        int height = shades.length / width;
        return blurredAndFlipped(blurredAndFlipped(shades, width, height, across), height, width, down);
    }

    private static double[] blurredAndFlipped(double[] shades, int width, int height, double sigma) {
        int reach = (int) Math.ceil(2.2 * sigma);
        double[] kernel = new double[2 * reach + 1];
        double total = 0;
        for (int i = -reach; i <= reach; i++) {
            kernel[i + reach] = StrictMath.exp(-i * i / (2 * sigma * sigma));
            total += kernel[i + reach];
        }
        double[] flipped = new double[shades.length];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double sum = 0;
                for (int i = -reach; i <= reach; i++) {
                    sum += kernel[i + reach] * shades[y * width + Math.max(0, Math.min(width - 1, x + i))];
                }
                flipped[x * height + y] = sum / total;
            }
        }
        return flipped;
    }

    private static int[] enlarged(double[] shades, int width, double scale, int columns) {
        int[] strip = new int[columns * Strip.HEIGHT];
        for (int row = 0; row < Strip.HEIGHT; row++) {
            for (int column = 0; column < columns; column++) {
                double x = Math.max(0, (column + 0.5) * scale - 0.5);
                double y = Math.max(0, (row + 0.5) * scale - 0.5);
                int at = ((int) y) * width + (int) x;
                double right = x - (int) x;
                double upper = shades[at] + right * (shades[at + 1] - shades[at]);
                double lower = shades[at + width] + right * (shades[at + width + 1] - shades[at + width]);
                strip[row * columns + column] =
                        (int) Math.max(0, Math.min(255, upper + (y - (int) y) * (lower - upper)));
            }
        }
        return strip;
    }
}
