package brassatlas.charts;

import brassatlas.charts.press.PictureFormat;
import brassatlas.drawing.Picture;
import brassatlas.puzzle.Puzzle;
import brassatlas.scan.grid.PixelPoint;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;

/** One of our own printed boards, as a player and a camera leave it. It uses no font but those that the tool bundles. */
record Snapshot(BufferedImage image) {
    /** Digits as pencil paths, each point an x from 0 to 6 and a y from 0 to 9. None is a path that training draws. */
    private static final String[] DIGITS = {
        "22 40 39",
        "02 30 61 54 09 19 68",
        "00 50 52 24 55 58 19",
        "30 05 66 43 49",
        "60 10 04 54 68 29 08",
        "40 04 09 59 55 15"
    };

    static Snapshot printed(Picture picture, int side) throws IOException {
        try (PDDocument document = Loader.loadPDF(PictureFormat.PDF.write(picture, ""))) {
            float scale = side / document.getPage(0).getMediaBox().getWidth();
            return new Snapshot(new PDFRenderer(document).renderImage(0, scale));
        }
    }

    /** With an entry or a row of notes in some of the cells that may be written in. */
    Snapshot pencilled(Puzzle puzzle, Random random) {
        int size = puzzle.size();
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.scale((double) image.getWidth() / size, (double) image.getWidth() / size);
        pen.setStroke(new BasicStroke(0.022f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.setColor(new Color(50, 50, 60, 160));
        for (int cell = 0; cell < puzzle.cellCount(); cell++) {
            int row = cell / size;
            int kind = puzzle.isGiven(cell) ? 0 : random.nextInt(3);
            if (kind == 1) {
                pen.draw(digit(cell % size + 0.36, row + 0.34, 0.05, random));
            }
            for (int note = 0; kind == 2 && note < 3; note++) {
                pen.draw(digit(cell % size + 0.25 + 0.18 * note, row + 0.6, 0.02, random));
            }
        }
        return this;
    }

    private static Path2D digit(double left, double top, double unit, Random random) {
        Path2D path = new Path2D.Double();
        String[] points = DIGITS[random.nextInt(DIGITS.length)].split(" ");
        for (int i = 0; i < points.length; i++) {
            double x = left + unit * (points[i].charAt(0) - '0' + random.nextDouble() - 0.5);
            double y = top + unit * (points[i].charAt(1) - '0' + random.nextDouble() - 0.5);
            if (i == 0) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        return path;
    }

    /** On a larger page that is turned by any angle, tilted away and bent, in uneven light and with grain. */
    Snapshot photographed(Random random) {
        int side = image.getWidth() * 8 / 5;
        double angle = random.nextDouble(2 * Math.PI);
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double tilt = random.nextDouble(-0.2, 0.2);
        double bend = random.nextDouble(-0.1, 0.1);
        double shadow = random.nextDouble(0.4);
        int[] source = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        int[] pixels = new int[side * side];
        for (int i = 0; i < pixels.length; i++) {
            int row = i / side;
            double x = (i % side - side / 2.0) / image.getWidth();
            double y = (row - side / 2.0) / image.getWidth();
            double u = (x * cos - y * sin) / (1 + tilt * y);
            double v = (x * sin + y * cos) / (1 + tilt * y);
            PixelPoint place = new PixelPoint(u + bend * u * u / 2 + 0.5, v + bend * u * u + 0.5);
            double light = 1 - shadow * (i % side) / side;
            int grain = random.nextInt(13) - 6;
            for (int shift = 0; shift < 24; shift += 8) {
                int shade = (int) ((35 + 0.7 * shade(source, shift, place)) * light) + grain;
                pixels[i] |= (shift == 0 ? shade * 9 / 10 : shade) << shift;
            }
        }
        BufferedImage photo = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        photo.getRaster().setDataElements(0, 0, side, side, pixels);
        return new Snapshot(photo);
    }

    /** Of the primary colour that lies {@code shift} bits up. */
    private double shade(int[] source, int shift, PixelPoint share) {
        int width = image.getWidth();
        double x = share.x() * width;
        double y = share.y() * width;
        if (x < 0 || y < 0 || x >= width - 1 || y >= image.getHeight() - 1) {
            return 255;
        }
        int at = ((int) y) * width + (int) x;
        double right = x - (int) x;
        double upper = ((source[at] >> shift) & 255) * (1 - right) + ((source[at + 1] >> shift) & 255) * right;
        double lower =
                ((source[at + width] >> shift) & 255) * (1 - right) + ((source[at + width + 1] >> shift) & 255) * right;
        return upper + (lower - upper) * (y - (int) y);
    }

    /** Each pixel becomes the mean of a square this wide. */
    Snapshot blurred(int width) {
        float[] weights = new float[width];
        Arrays.fill(weights, 1f / width);
        BufferedImage across =
                new ConvolveOp(new Kernel(width, 1, weights), ConvolveOp.EDGE_NO_OP, null).filter(image, null);
        return new Snapshot(
                new ConvolveOp(new Kernel(1, width, weights), ConvolveOp.EDGE_NO_OP, null).filter(across, null));
    }

    Snapshot compressed() throws IOException {
        return new Snapshot(ImageIO.read(new ByteArrayInputStream(saved("jpeg"))));
    }

    Snapshot inverted() {
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, image.getRGB(x, y) ^ 0xffffff);
            }
        }
        return this;
    }

    byte[] saved(String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }
}
