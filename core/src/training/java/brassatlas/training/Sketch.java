package brassatlas.training;

import brassatlas.scan.label.ClueWindow;
import brassatlas.scan.label.Strip;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws one example: a piece of a board in some publisher's style. Lengths are in cells, from a cell's corner. */
final class Sketch {
    /** A strip, what is to be read in it, and the columns between which that stands. */
    record Example(ClueWindow place, double[] strip, String symbols, double left, double right) {}

    private final Dice dice;
    private final Typeface face;
    private final Typeface signFace;
    private final double signSize;
    private final ClueWindow place;

    /** Bold labels close to thick walls, badly photographed: the commonest of the hard cases. */
    private final boolean book;

    private final boolean longLabel;
    private final boolean curled;
    private final double textHeight;
    private final double pixelsPerCell;
    private final double scale;
    private final BufferedImage image;
    private final Graphics2D pen;
    private final int paper;
    private final double wall;
    private final double inset;

    /** In the drawing's pixels. What is to be read is always printed last. */
    private Rectangle2D lastPrinted = new Rectangle2D.Double();

    Sketch(Dice dice, List<Typeface> faces) {
        this.dice = dice;
        place = dice.chance(0.78) ? ClueWindow.LABEL : dice.chance(0.55) ? ClueWindow.SEAL : ClueWindow.DIGIT;
        book = place == ClueWindow.LABEL && dice.chance(0.25);
        face = dice.pick(book ? faces.stream().filter(one -> one.bookish).toList() : faces);
        boolean ownSigns = dice.chance(book ? 0.3 : 0.6);
        signFace = ownSigns || (book && dice.chance(0.5)) ? face : dice.pick(faces);
        signSize = ownSigns ? 1 : dice.between(0.9, 1.4);
        longLabel = place == ClueWindow.LABEL && !book && dice.chance(0.06);
        textHeight = switch (place) {
            case LABEL ->
                book || dice.chance(0.5) ? dice.between(0.14, 0.24) : dice.between(0.09, longLabel ? 0.25 : 0.32);
            case SEAL -> dice.between(0.11, 0.27);
            case DIGIT -> dice.between(0.28, 0.72);
        };
        // The reader takes a second look at a long label from further off.
        double zoom = longLabel ? 0.7 : 1;
        double stripPixels = place.pixelsPerCell * zoom;
        scale = book || dice.chance(0.5)
                ? 1
                : Math.min(1, Math.max(dice.between(0.35, 1), 6 / (textHeight * stripPixels)));
        pixelsPerCell = stripPixels * scale;
        image = new BufferedImage(
                (int) (place.columns * scale) + 2, (int) (Strip.HEIGHT * scale) + 2, BufferedImage.TYPE_INT_RGB);
        paper = book || dice.chance(0.65) ? 245 : (int) dice.between(140, 245);
        wall = !book && dice.chance(0.35) ? dice.between(0.008, 0.025) : dice.between(0.025, 0.1);
        inset = !book && dice.chance(0.2) ? dice.between(0.03, 0.11) : 0;
        pen = image.createGraphics();
        pen.setColor(grey(paper));
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        // Old programs draw whole pixels only.
        if (textHeight * pixelsPerCell < 9 || book || dice.chance(0.95)) {
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        }
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(pixelsPerCell, pixelsPerCell);
        pen.translate(-place.left / zoom + dice.around(0.05), -place.top / zoom + dice.around(0.05));
        pen.scale(1 + dice.around(0.05), 1 + dice.around(0.05));
        // Towards a book's gutter, a page curls within one cell.
        curled = place == ClueWindow.LABEL && dice.chance(0.12);
        pen.shear(dice.around(0.06), dice.around(curled ? 0.2 : 0.05));
    }

    Example draw() {
        drawLines();
        if (dice.chance(0.05)) {
            // The other side of the page shows through.
            centred(
                    set(Wording.ofWord(dice).printed(), dice.between(0.12, 0.3), 2),
                    dice.between(0, 1),
                    dice.between(0, 0.5),
                    ink(dice.between(0.03, 0.12)));
        }
        String symbols = switch (place) {
            case LABEL -> aroundLabel();
            case SEAL -> aroundSeal();
            case DIGIT -> aroundDigit();
        };
        if (dice.chance(0.08)) {
            pencil(Handwriting.scribble(dice, dice.between(0, 1), dice.between(0, 0.8), 0.35), 0.5);
        }
        pen.dispose();
        int[] shades = new Lens(dice, image, book).strip(scale, textHeight * pixelsPerCell, place.columns);
        return new Example(
                place, Strip.of(place, shades), symbols, lastPrinted.getMinX() / scale, lastPrinted.getMaxX() / scale);
    }

    private void drawLines() {
        for (int cell = 0; cell < 6 && !book && dice.chance(0.35); cell++) {
            pen.setColor(grey(paper + dice.between(-70, 30)));
            pen.fill(new Rectangle2D.Double(dice.below(3) - 1, dice.below(2) - 1, 1, 1));
        }
        double rule = Math.min(wall, dice.between(0.006, 0.025));
        Color ruleInk = ink(dice.between(0.03, 1));
        // Between tiles, a wall is a light gap.
        Color wallInk = paper < 220 && dice.chance(0.15) ? grey(250) : ink(dice.between(book ? 0.9 : 0.55, 1));
        for (int x = -1; x <= 1; x++) {
            for (int y = -1; y <= 1; y++) {
                for (Shape edge : List.of(new Line2D.Double(x, y, x + 1, y), new Line2D.Double(x, y, x, y + 1))) {
                    boolean parts = inset == 0 && dice.chance(x != 0 || y != 0 ? 0.5 : book ? 0.9 : 0.75);
                    stroke(edge, parts && !(longLabel && x == 1) ? wall : rule, parts ? wallInk : ruleInk);
                }
            }
        }
        if (inset > 0) {
            float[] dashes = dice.chance(0.45)
                    ? new float[] {(float) dice.between(0.02, 0.1), (float) dice.between(0.02, 0.06)}
                    : null;
            double round = dice.chance(0.5) ? 0 : dice.between(0.1, 0.35);
            int across = longLabel ? 2 : 1 + dice.below(2);
            pen.setColor(wallInk);
            pen.setStroke(new BasicStroke((float) dice.between(0.01, 0.035), 0, 0, 4, dashes, 0));
            for (int x : new int[] {-across, 0, across}) {
                for (int y : new int[] {-2, 0}) {
                    pen.draw(new RoundRectangle2D.Double(
                            x + inset, y + inset, across - 2 * inset, 2 - 2 * inset, round, round));
                }
            }
        } else if (place == ClueWindow.LABEL && dice.chance(0.12)) {
            // What lies beyond the rim.
            pen.setColor(ink(dice.between(0.3, 1)));
            pen.fill(dice.chance(0.5) ? new Rectangle2D.Double(-1, -1, 1, 3) : new Rectangle2D.Double(-1, -1, 3, 1));
        }
    }

    private String aroundLabel() {
        // A label may break the corner of its cage's outline.
        boolean onOutline = inset > 0 && dice.chance(0.4);
        double edge = onOutline ? 0.025 : inset > 0 ? inset + 0.01 : wall / 2;
        double left = edge + dice.leaning(0.005, book || dice.chance(0.8) ? 0.12 : 0.3);
        double top = Math.min(edge + dice.leaning(0.015, book ? 0.11 : 0.18), 0.41 - textHeight);
        double right = longLabel ? 1.55 : 0.99;
        double radius = dice.between(0.17, 0.25);
        if (!book && dice.chance(0.1)) {
            seal(0, 0, radius, Wording.ofSeal(dice), radius * 0.75, 0);
            left = radius + dice.between(0.02, 0.06);
        }
        boolean sealRight = !longLabel && !book && dice.chance(0.07);
        if (sealRight) {
            seal(1, 0, radius, Wording.ofSeal(dice), radius * 0.75, 0);
            right = 1 - radius;
        }
        double strength = book || dice.chance(0.7) ? dice.between(0.75, 1) : dice.between(0.35, 0.75);
        if (!longLabel && !sealRight && dice.chance(0.45)) {
            print(placed(Wording.ofCage(dice), 1 + left, top, 2), ink(strength));
        }
        boolean labelled = longLabel || dice.chance(0.82);
        marks(labelled ? top + textHeight + 0.03 : dice.chance(0.6) ? 0.27 : 0.08);
        if (!labelled) {
            if (dice.chance(0.25)) {
                // A board that is not upright must not read as one that is.
                pen.rotate(Math.PI / 2 * (1 + dice.below(3)), 0.5, 0.5);
                print(placed(Wording.ofCage(dice), left, top, right), ink(strength));
            } else if (dice.chance(0.35)) {
                pencilNotes(dice.between(0.12, 0.3), dice.between(0.15, 0.3));
            } else if (dice.chance(0.08)) {
                cornerNotes(0.45);
            }
            return "";
        }
        Wording wording =
                longLabel ? Wording.ofLongCage(dice) : dice.chance(0.015) ? Wording.ofWord(dice) : Wording.ofCage(dice);
        wording = book ? wording.inBook() : wording;
        Shape text = placed(wording, left, top, right);
        if (right > 0.9 && !longLabel && !wording.isBare() && dice.chance(0.03)) {
            double spare = Math.max(0, 1 - left - text.getBounds2D().getMaxX());
            text = AffineTransform.getTranslateInstance(dice.chance(0.5) ? spare : spare / 2, 0)
                    .createTransformedShape(text);
        }
        Rectangle2D box = text.getBounds2D();
        // A selected cell, or a tag under the label, may be dark.
        boolean reversed = !book && dice.chance(0.03);
        if (onOutline || reversed) {
            pen.setColor(reversed ? ink(dice.between(0.5, 1)) : grey(paper));
            pen.fill(
                    reversed && dice.chance(0.6)
                            ? new Rectangle2D.Double(0, 0, Math.max(1, right), 1)
                            : new Rectangle2D.Double(0.02, 0.02, box.getMaxX(), box.getMaxY()));
        }
        if (!book && dice.chance(0.05)) {
            cornerNotes(box.getMaxX() + 0.17);
        }
        print(text, reversed ? grey(250) : ink(strength));
        if (dice.chance(0.1)) {
            pencilNotes(box.getMaxX() + dice.between(0.12, 0.3), dice.between(0.15, 0.3));
        }
        return wording.symbols();
    }

    private String aroundSeal() {
        double radius = Math.min(0.36, textHeight * dice.between(1.15, 2));
        boolean sealed = dice.chance(0.72);
        if (dice.chance(0.5)) {
            double left = (sealed ? radius : wall / 2) + dice.leaning(0.02, 0.1);
            print(placed(Wording.ofCage(dice), left, dice.between(0.05, 0.12), 1), ink(1));
        }
        for (int cell = 0; cell < 4; cell++) {
            int row = cell / 2;
            if (dice.chance(0.2)) {
                centred(set(dice.pick("123456789"), dice.between(0.4, 0.7), 1), cell % 2 - 0.5, row - 0.5, ink(1));
            } else if (dice.chance(0.15)) {
                pencil(
                        Handwriting.digit(dice, (cell % 2 - 0.5) * dice.between(0.4, 0.8), (row - 0.5) * 0.5, 0.22),
                        0.8);
            }
        }
        if (!sealed) {
            return "";
        }
        Wording wording = Wording.ofSeal(dice);
        boolean turned = !wording.symbols().equals("O") && dice.chance(0.08);
        seal(0, 0, radius, wording, textHeight, turned ? 1 + 2 * dice.below(2) : 0);
        return turned ? "" : wording.symbols();
    }

    private String aroundDigit() {
        for (int corner = 0; corner < 4; corner++) {
            int row = corner / 2;
            if (dice.chance(0.2)) {
                seal(corner % 2, row, dice.between(0.17, 0.29), Wording.ofSeal(dice), 0.18, 0);
            }
        }
        if (dice.chance(0.15)) {
            Shape small = set(Wording.ofCage(dice).printed(), dice.between(0.12, 0.2), 0.8);
            centred(small, 0.08 + small.getBounds2D().getWidth() / 2, 0.16, ink(1));
        }
        if (dice.chance(0.3)) {
            pencil(
                    Handwriting.digit(
                            dice, 0.5 + dice.around(0.15), 0.52 + dice.around(0.15), dice.between(0.35, 0.75)),
                    1);
            return "";
        }
        if (dice.chance(0.18)) {
            if (dice.chance(0.4)) {
                printedNotes(dice.between(0.1, 0.4));
            } else if (dice.chance(0.7)) {
                pencilNotes(dice.between(0.15, 0.4), dice.between(0.2, 0.8));
            }
            return "";
        }
        String digit = dice.pick("123456789");
        int turns = dice.chance(0.07) ? 1 + dice.below(3) : 0;
        turns = turns == 2 && !"3457".contains(digit) ? 1 : turns;
        pen.rotate(turns * Math.PI / 2, 0.5, 0.5);
        centred(
                set(digit, textHeight, 0.8),
                0.5 + dice.around(0.09),
                0.52 + dice.around(0.12),
                ink(dice.between(0.5, 1)));
        return turns == 0 ? digit : "";
    }

    /** What a player has put in the cell, from {@code top} down. */
    private void marks(double top) {
        if (!book && dice.chance(0.25)) {
            double height = dice.between(0.38, 0.65);
            double middle = Math.max(dice.between(0.48, 0.62), top - 0.1 + height / 2);
            centred(set(dice.pick("123456789"), height, 1), 0.5 + dice.around(0.06), middle, ink(dice.between(0.5, 1)));
        } else if (!book && dice.chance(0.17)) {
            printedNotes(top + dice.leaning(0, 0.12));
        } else if (dice.chance(0.2)) {
            pencil(
                    Handwriting.digit(dice, 0.5 + dice.around(0.15), dice.between(0.48, 0.65), dice.between(0.4, 0.7)),
                    0.9);
        }
    }

    private void printedNotes(double top) {
        double height = dice.between(0.12, 0.2);
        int columns = 3 + dice.below(2);
        double step = dice.between(0.6, 0.85) / columns;
        Color ink = ink(dice.between(0.4, 1));
        for (int note = 0; note < 9; note++) {
            int row = note / columns;
            if (dice.chance(0.6)) {
                double x = 0.5 + (note % columns - (columns - 1) / 2.0) * step;
                centred(set("" + (note + 1), height, 1), x, top + height * (0.5 + 1.3 * row), ink);
            }
        }
    }

    /** Some apps set notes at the top right, in the line of the label. */
    private void cornerNotes(double leftmost) {
        double height = dice.between(0.11, 0.18);
        double middle = dice.between(0.14, 0.24);
        Color ink = ink(dice.between(0.4, 1));
        double x = dice.between(0.8, 0.88);
        for (int note = 9 - dice.below(6); note > 0 && x > leftmost + height / 2; note -= 1 + dice.below(3)) {
            centred(set("" + note, height, 1), x, middle, ink);
            x -= height * 0.85;
        }
    }

    private void pencilNotes(double left, double middle) {
        double height = dice.between(0.15, 0.26);
        for (double x = left; x < 0.92 && (x == left || dice.chance(0.7)); x += height * dice.between(0.7, 1.1)) {
            pencil(Handwriting.digit(dice, x, middle + dice.around(0.04), height), 0.7);
        }
    }

    private Shape placed(Wording wording, double left, double top, double right) {
        Shape text = set(wording.printed(), textHeight, right - left);
        Rectangle2D box = text.getBounds2D();
        return AffineTransform.getTranslateInstance(left - box.getX(), top - box.getY())
                .createTransformedShape(text);
    }

    private void seal(double x, double y, double radius, Wording wording, double height, int turns) {
        Shape disc = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        boolean dark = dice.chance(0.15);
        pen.setColor(dark ? ink(dice.between(0.6, 1)) : dice.chance(0.65) ? grey(paper) : ink(dice.between(-0.1, 0.4)));
        pen.fill(disc);
        stroke(disc, dice.leaning(0.008, 0.045), ink(dice.between(0.3, 1)));
        Shape text = AffineTransform.getQuadrantRotateInstance(turns)
                .createTransformedShape(set(wording.printed(), height, radius * 1.7));
        centred(text, x + dice.around(0.02), y + dice.around(0.03), dark ? grey(250) : ink(dice.between(0.7, 1)));
    }

    /** Text that is too wide for its room is set smaller, and a little narrower. */
    private Shape set(String text, double height, double room) {
        Shape line = face.set(text, dice.between(-0.08, 0.1), signFace, signSize);
        double stretch = curled ? dice.between(0.62, 0.95) : dice.between(0.85, 1.2);
        double fit = Math.min(1, room / (line.getBounds2D().getWidth() * height * stretch));
        double tall = height * Math.min(1, fit * 1.15);
        double slant = dice.chance(0.05) ? -0.2 * tall : 0;
        return new AffineTransform(height * stretch * fit, 0, slant, tall, 0, 0).createTransformedShape(line);
    }

    private void centred(Shape text, double x, double y, Color ink) {
        Rectangle2D box = text.getBounds2D();
        print(
                AffineTransform.getTranslateInstance(x - box.getCenterX(), y - box.getCenterY())
                        .createTransformedShape(text),
                ink);
    }

    private void print(Shape text, Color ink) {
        pen.setColor(ink);
        pen.fill(text);
        lastPrinted =
                pen.getTransform().createTransformedShape(text.getBounds2D()).getBounds2D();
        if (dice.chance(0.12)) {
            // Ink spreads on newsprint.
            stroke(text, text.getBounds2D().getHeight() * dice.between(0.01, 0.06), ink);
        }
    }

    private void pencil(Shape path, double darkest) {
        int shade = (int) (255 * dice.between(0.25, darkest));
        stroke(path, dice.between(0.012, place == ClueWindow.DIGIT ? 0.055 : 0.035), new Color(20, 20, 20, shade));
    }

    private void stroke(Shape path, double width, Color ink) {
        pen.setColor(ink);
        pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_SQUARE, BasicStroke.JOIN_BEVEL));
        pen.draw(path);
    }

    private Color ink(double strength) {
        return grey(paper - strength * (paper - 15));
    }

    private static Color grey(double shade) {
        int level = (int) Math.max(0, Math.min(255, shade));
        return new Color(level, level, level);
    }
}
