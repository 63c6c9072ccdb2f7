package brassatlas.training;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;

/** Digits and scribbles as a player's pencil makes them, for the network to pass over. */
final class Handwriting {
    /** Each is a list of strokes, whose points are a digit for x (0 to 6) and a digit for y (0 to 9). */
    private static final List<String> DIGITS = List.of(
            "30 34 39",
            "04 22 50 50 45 39",
            "12 30 30 35 39|19 39 59",
            "11 30 61 55 19 07 26 49 68",
            "01 30 62 35 09 09 69",
            "10 30 60 60 33 33 65 58 29 07",
            "01 30 52 24 24 66 39 08",
            "20 13 05 05 35 65|53 46 39",
            "10 12 04 04 44 67 39 08|10 30 60",
            "40 12 07 29 58 55 25 17",
            "02 00 00 60 60 35 39",
            "34 02 20 50 52 34 07 29 58 56 34",
            "51 20 02 24 52 50 50 55 39",
            "13 40 40 45 49",
            "12 20 50 53 26 09 09 38 69",
            "11 40 62 24 24 65 58 29 08",
            "40 23 06 06 36 66|42 45 49",
            "10 13 05 05 65|50 55 59",
            "60 30 10 10 04 04 43 66 49 08",
            "50 21 05 19 59 66 34 06",
            "00 30 60 60 44 29",
            "00 30 60 60 44 29|15 35 65",
            "51 20 02 35 67 39 07 35 61 40",
            "61 30 02 14 44 61 61 55 49",
            "61 30 02 14 54 61 66 49 18");

    private Handwriting() {}

    /** The path of the pencil's point for some digit. */
    static Shape digit(Dice dice, double centreX, double centreY, double height) {
        Path2D path = new Path2D.Double();
        double slant = dice.between(-0.12, 0.35);
        double width = dice.between(0.65, 1.3);
        double rise = dice.around(0.3);
        for (String stroke : dice.pick(DIGITS).split("\\|")) {
            String[] points = stroke.split(" ");
            double[] x = new double[points.length];
            double[] y = new double[points.length];
            for (int i = 0; i < points.length; i++) {
                double down = points[i].charAt(1) - '0' - 4.5 + dice.around(0.9);
                double across = (points[i].charAt(0) - '0' - 3 + dice.around(0.9)) * width - slant * down;
                x[i] = centreX + across * height / 9;
                y[i] = centreY + (down - rise * across) * height / 9;
            }
            curve(path, x, y);
        }
        return path;
    }

    static Shape scribble(Dice dice, double centreX, double centreY, double reach) {
        double[] x = new double[2 + dice.below(6)];
        double[] y = new double[x.length];
        for (int i = 0; i < x.length; i++) {
            x[i] = centreX + dice.between(-reach, reach);
            y[i] = centreY + dice.between(-reach, reach);
        }
        Path2D path = new Path2D.Double();
        curve(path, x, y);
        return path;
    }

    private static void curve(Path2D path, double[] x, double[] y) {
        int last = x.length - 1;
        path.moveTo(x[0], y[0]);
        for (int i = 1; i < last; i++) {
            path.quadTo(x[i], y[i], (x[i] + x[i + 1]) / 2, (y[i] + y[i + 1]) / 2);
        }
        path.lineTo(x[last], y[last]);
    }
}
