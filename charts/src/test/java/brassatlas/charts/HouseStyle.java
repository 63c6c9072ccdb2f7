package brassatlas.charts;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.fontbox.ttf.TrueTypeFont;

/** A seeded way to draw a board as some other publisher or app might. Lengths are in cells. */
final class HouseStyle {
    /** How cages are shown. */
    enum Cages {
        THICK_WALLS,
        COLOURED_WALLS,
        HAIRLINES,
        DASHED_OUTLINES,
        SOLID_OUTLINES,
        TINTS,
        TINTS_AND_WALLS,
        TILES
    }

    private static final List<String> SIGNS = List.of("+−×÷", "+-x/", "+-*/", "+−×:", "+–×÷", "+-x:");

    private final Cages cages;
    private final Random random;
    private final TrueTypeFont font;
    private final boolean dark;
    private final Color paper;
    private final Color ink;
    private final Color accent;
    private final String signs;
    private final boolean signFirst;
    private final boolean givensInMiddle;
    private final boolean dottedRules;
    private final double labelHeight;
    private final double labelInset;
    private final double wall;
    private final double margin;
    private final double sealRadius;

    HouseStyle(Cages cages, TrueTypeFont font, Random random) {
        this.cages = cages;
        this.font = font;
        this.random = random;
        dark = random.nextInt(4) == 0;
        paper = colour(random.nextDouble(0.08), dark ? random.nextDouble(0.05, 0.22) : random.nextDouble(0.92, 1));
        ink = colour(random.nextDouble(0.1), dark ? random.nextDouble(0.75, 1) : random.nextDouble(0.3));
        accent = dark ? colour(0.5, 0.95) : colour(0.85, 0.6);
        signs = SIGNS.get(random.nextInt(SIGNS.size()));
        signFirst = random.nextInt(7) == 0;
        givensInMiddle = random.nextInt(4) == 0;
        dottedRules = random.nextInt(4) == 0;
        labelHeight = random.nextDouble(0.13, 0.27);
        labelInset = isOutlined() ? 0.045 : random.nextDouble(0.025, 0.14);
        sealRadius = random.nextDouble(0.2, 0.3);
        wall = switch (cages) {
            case THICK_WALLS, TINTS_AND_WALLS, TILES -> random.nextDouble(0.035, 0.085);
            case COLOURED_WALLS -> random.nextDouble(0.022, 0.05);
            case HAIRLINES, DASHED_OUTLINES, SOLID_OUTLINES, TINTS -> random.nextDouble(0.014, 0.025);
        };
        margin = isOutlined() ? random.nextDouble(0.055, 0.1) : wall / 2;
    }

    /** The board alone, as on paper. */
    Snapshot print(Puzzle puzzle, int cellPixels) throws IOException {
        int side = (int) ((puzzle.size() + 0.1) * cellPixels);
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = pen(image, paper, cellPixels);
        pen.translate(0.05, 0.05);
        drawBoard(pen, puzzle, -1);
        return new Snapshot(image);
    }

    /** A phone's screen with a title, a keypad, a selected cell, and some of the answer entered or noted. */
    Snapshot screen(Puzzle puzzle, Grid answer, int cellPixels) throws IOException {
        int size = puzzle.size();
        double side = size * random.nextDouble(1.02, 1.15);
        BufferedImage image =
                new BufferedImage((int) (side * cellPixels), (int) (2 * side * cellPixels), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen =
                pen(image, random.nextBoolean() ? paper : colour(0.4, random.nextDouble(0.2, 0.9)), cellPixels);
        fill(pen, new Rectangle2D.Double(0, 0, side, side / 5), accent);
        centre(pen, "Puzzle 128   04:37", side / 22, side / 2, side / 10, paper);
        pen.translate((side - size) / 2, side * random.nextDouble(0.22, 0.45));
        double keys = size + random.nextDouble(0.1, 0.8);
        for (int key = 0; key < size; key++) {
            Shape button = new RoundRectangle2D.Double(key + 0.05, keys, 0.9, 0.9, 0.2, 0.2);
            fill(pen, button, mix(paper, ink, 0.1));
            stroke(pen, button, 0.02, ink);
            centre(pen, "" + (key + 1), 0.45, key + 0.5, keys + 0.45, ink);
        }
        drawBoard(pen, puzzle, random.nextInt(puzzle.cellCount()));
        boolean inRows = random.nextBoolean();
        for (int cell = 0; cell < puzzle.cellCount(); cell++) {
            int row = cell / size;
            int mark = puzzle.isGiven(cell) ? 0 : random.nextInt(5);
            if (mark == 1) {
                centre(pen, "" + answer.digit(cell), 0.42, cell % size + 0.5, row + 0.6, accent);
            }
            for (int note = 0; mark == 2 && note < size; note++) {
                int line = inRows ? note / 3 : note / 5;
                double x = cell % size + (inRows ? 0.28 + 0.22 * (note % 3) : 0.22 + 0.14 * (note % 5));
                if (random.nextBoolean()) {
                    centre(
                            pen,
                            "" + (note + 1),
                            0.12,
                            x,
                            row + (inRows ? 0.5 : 0.62) + 0.16 * line,
                            mix(paper, ink, 0.7));
                }
            }
        }
        return new Snapshot(image);
    }

    private void drawBoard(Graphics2D pen, Puzzle puzzle, int selected) throws IOException {
        int size = puzzle.size();
        Shape rim = new Rectangle2D.Double(0, 0, size, size);
        fill(pen, rim, paper);
        if (cages == Cages.TINTS || cages == Cages.TINTS_AND_WALLS || cages == Cages.TILES) {
            float hue = random.nextFloat();
            fill(pen, rim, Color.getHSBColor(hue, dark ? 0.5f : 0.28f, dark ? 0.38f : 0.85f));
            for (Cage cage : puzzle.cages()) {
                hue += cages == Cages.TILES ? 0 : 0.382f + 0.01f * cage.firstCell() / size;
                fill(pen, area(cage.cells(), size), Color.getHSBColor(hue, dark ? 0.5f : 0.28f, dark ? 0.38f : 0.85f));
            }
        }
        if (selected >= 0 && cages != Cages.TINTS) {
            fill(pen, area(List.of(selected), size), mix(paper, accent, random.nextDouble(0.15, 0.45)));
        }
        boolean faintRules = cages != Cages.THICK_WALLS
                && cages != Cages.TINTS
                && !puzzle.cages().isEmpty();
        Color rule = mix(paper, ink, faintRules ? random.nextDouble(0.1, 0.35) : random.nextDouble(0.35, 1));
        pen.setColor(rule);
        pen.setStroke(new BasicStroke(
                0.013f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dottedRules ? new float[] {0.04f} : null, 0));
        for (int line = 1; line < size; line++) {
            pen.draw(new Line2D.Double(line, 0, line, size));
            pen.draw(new Line2D.Double(0, line, size, line));
        }
        for (Cage cage : puzzle.cages()) {
            drawCage(pen, cage.cells(), size);
        }
        stroke(pen, rim, wall, cages == Cages.TILES && !puzzle.cages().isEmpty() ? paper : ink);
        for (int cell = 0; cell < puzzle.cellCount(); cell++) {
            int row = cell / size;
            String given = "" + puzzle.givens().digit(cell);
            if (puzzle.isGiven(cell) && !puzzle.cages().isEmpty()) {
                drawCage(pen, List.of(cell), size);
            }
            if (puzzle.isGiven(cell) && (givensInMiddle || !puzzle.seals().isEmpty())) {
                centre(pen, given, 0.45, cell % size + 0.5, row + 0.52, ink);
            } else if (puzzle.isGiven(cell)) {
                drawLabel(pen, puzzle, cell, given);
            }
        }
        for (Cage cage : puzzle.cages()) {
            drawLabel(pen, puzzle, cage.firstCell(), text(cage));
        }
        for (Seal seal : puzzle.seals()) {
            int y = seal.firstCell() / size + 1;
            int x = seal.firstCell() % size + 1;
            Shape disc = new Ellipse2D.Double(x - sealRadius, y - sealRadius, 2 * sealRadius, 2 * sealRadius);
            fill(pen, disc, paper);
            stroke(pen, disc, 0.018, ink);
            centre(pen, text(seal), sealRadius * (text(seal).length() > 2 ? 0.55 : 0.7), x, y, ink);
        }
    }

    private void drawCage(Graphics2D pen, List<Integer> cells, int size) {
        Area area = area(cells, size);
        switch (cages) {
            case THICK_WALLS, TINTS_AND_WALLS, HAIRLINES -> stroke(pen, area, wall, ink);
            case COLOURED_WALLS -> stroke(pen, area, wall, accent);
            case TILES -> stroke(pen, area, wall, paper);
            case TINTS -> {}
            case DASHED_OUTLINES, SOLID_OUTLINES -> {
                area.subtract(new Area(new BasicStroke(2 * (float) margin).createStrokedShape(area)));
                float[] dashes = cages == Cages.DASHED_OUTLINES ? new float[] {0.06f, 0.045f} : null;
                pen.setStroke(
                        new BasicStroke((float) wall, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
                pen.setColor(ink);
                pen.draw(area);
            }
        }
    }

    private void drawLabel(Graphics2D pen, Puzzle puzzle, int cell, String text) throws IOException {
        int size = puzzle.size();
        int row = cell / size;
        boolean breaksOutline = cages == Cages.DASHED_OUTLINES;
        double top = breaksOutline ? 0.05 : margin + labelInset;
        boolean besideSeal =
                puzzle.seals().stream().anyMatch(seal -> seal.cells().get(3) == cell);
        double left = besideSeal ? sealRadius + 0.03 : top;
        boolean beforeSeal =
                puzzle.seals().stream().anyMatch(seal -> seal.cells().get(2) == cell);
        double room = 0.97 - left - (beforeSeal ? sealRadius : margin);
        double height =
                Math.min(labelHeight, room / outline(text, 1).getBounds2D().getWidth());
        Shape label = outline(text, height);
        Rectangle2D box = label.getBounds2D();
        if (breaksOutline) {
            fill(
                    pen,
                    new Rectangle2D.Double(cell % size + 0.03, row + 0.03, left + box.getWidth(), top + height),
                    paper);
        }
        fill(pen, moved(label, cell % size + left - box.getX(), row + top - box.getY()), ink);
    }

    private boolean isOutlined() {
        return cages == Cages.DASHED_OUTLINES || cages == Cages.SOLID_OUTLINES;
    }

    private String text(Clue clue) {
        Operation operation = clue.operation();
        if (!operation.hasTarget()) {
            return "" + operation.sign();
        }
        String sign = operation == Operation.HIDDEN ? "" : "" + signs.charAt("+-*/".indexOf(operation.sign()));
        return signFirst ? sign + clue.target() : clue.target() + sign;
    }

    private void centre(Graphics2D pen, String text, double height, double x, double y, Color colour)
            throws IOException {
        Shape shape = outline(text, height);
        Rectangle2D box = shape.getBounds2D();
        fill(pen, moved(shape, x - box.getCenterX(), y - box.getCenterY()), colour);
    }

    /** From the font's own outlines, so that no font need be installed. {@code height} is that of a digit. */
    private Shape outline(String text, double height) throws IOException {
        double scale = height / glyph('7').getBounds2D().getHeight();
        Path2D line = new Path2D.Double();
        double x = 0;
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            line.append(new AffineTransform(scale, 0, 0, -scale, x, 0).createTransformedShape(glyph(character)), false);
            x += scale * font.getAdvanceWidth(font.getUnicodeCmapLookup().getGlyphId(character));
        }
        return line;
    }

    private Shape glyph(char character) throws IOException {
        return font.getGlyph()
                .getGlyph(font.getUnicodeCmapLookup().getGlyphId(character))
                .getPath();
    }

    private Color colour(double saturation, double brightness) {
        return Color.getHSBColor(random.nextFloat(), (float) saturation, (float) brightness);
    }

    private static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) (from.getRed() + share * (to.getRed() - from.getRed())),
                (int) (from.getGreen() + share * (to.getGreen() - from.getGreen())),
                (int) (from.getBlue() + share * (to.getBlue() - from.getBlue())));
    }

    private static Area area(List<Integer> cells, int size) {
        Area area = new Area();
        for (int cell : cells) {
            int row = cell / size;
            area.add(new Area(new Rectangle2D.Double(cell % size, row, 1, 1)));
        }
        return area;
    }

    private static Shape moved(Shape shape, double x, double y) {
        return AffineTransform.getTranslateInstance(x, y).createTransformedShape(shape);
    }

    private static Graphics2D pen(BufferedImage image, Color background, int cellPixels) {
        Graphics2D pen = image.createGraphics();
        fill(pen, new Rectangle2D.Double(0, 0, image.getWidth(), image.getHeight()), background);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(cellPixels, cellPixels);
        return pen;
    }

    private static void fill(Graphics2D pen, Shape shape, Color colour) {
        pen.setColor(colour);
        pen.fill(shape);
    }

    private static void stroke(Graphics2D pen, Shape shape, double width, Color colour) {
        fill(pen, new BasicStroke((float) width).createStrokedShape(shape), colour);
    }
}
