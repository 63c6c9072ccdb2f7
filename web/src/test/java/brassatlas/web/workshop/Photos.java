package brassatlas.web.workshop;

import brassatlas.app.learn.TeachingPuzzles;
import brassatlas.charts.press.PictureFormat;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Figure;
import brassatlas.drawing.Picture;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Signs;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.text.PuzzleWords;
import com.microsoft.playwright.options.FilePayload;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;

/** Pictures of our own printed boards, as files that a player might choose. */
public final class Photos {
    public static final Verdict.Proved SIX =
            ((Deal.Dealt) new Dealer(new Solver()).deal(Recipe.of(Game.CALCUDOKU, 6, Level.HARD), 1)).proved();

    /** A camera's note that the picture is to be turned a quarter clockwise. */
    private static final byte[] TURN = HexFormat.of()
            .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000");

    private Photos() {}

    /** The board lies askew on a page in uneven light, and the camera has left its grain. */
    private static BufferedImage of(Picture board, int width, int height) throws IOException {
        BufferedImage print = ImageIO.read(new ByteArrayInputStream(PictureFormat.PNG.write(board, "")));
        BufferedImage photo = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = photo.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.fillRect(0, 0, width, height);
        Graphics2D askew = (Graphics2D) pen.create();
        int side = Math.min(width, height) * 3 / 4;
        askew.translate(width / 2, height / 2);
        askew.rotate(0.08);
        askew.shear(0.03, 0);
        askew.drawImage(print, -side / 2, -side / 2, side, side, null);
        pen.setPaint(new GradientPaint(0, 0, new Color(60, 40, 0, 30), width, height, new Color(60, 40, 0, 110)));
        pen.fillRect(0, 0, width, height);
        int[] pixels = ((DataBufferInt) photo.getRaster().getDataBuffer()).getData();
        Random grain = new Random(1);
        Arrays.setAll(pixels, at -> pixels[at] ^ (grain.nextInt(8) * 0x010101));
        return photo;
    }

    public static BufferedImage of(Puzzle puzzle, int width, int height) throws IOException {
        return of(Picture.of(puzzle, Signs.USUAL), width, height);
    }

    /** The Calcudoku of the rules, where the printer has left out its first label, 12×. */
    public static FilePayload withoutALabel() throws IOException {
        Puzzle puzzle = TeachingPuzzles.CALCUDOKU;
        Cage unlabelled = puzzle.cages().get(0);
        Figure figure = Figure.of(puzzle, clue -> clue.equals(unlabelled) ? "" : PuzzleWords.label(clue));
        return png(of(new Picture(new BoardView(new BoardLayout(figure), puzzle.givens())), 700, 700));
    }

    public static FilePayload blank() throws IOException {
        return png(new BufferedImage(300, 200, BufferedImage.TYPE_INT_RGB));
    }

    public static FilePayload png(BufferedImage image) throws IOException {
        return new FilePayload("screenshot.png", "image/png", written(image, "png"));
    }

    /** As from a phone that is held upright: it is stored on its side, with a note to turn it. */
    public static FilePayload jpeg(BufferedImage image) throws IOException {
        byte[] plain = written(image, "jpeg");
        return new FilePayload(
                "photo.jpg",
                "image/jpeg",
                ByteBuffer.allocate(plain.length + TURN.length)
                        .put(plain, 0, 2)
                        .put(TURN)
                        .put(plain, 2, plain.length - 2)
                        .array());
    }

    private static byte[] written(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }
}
