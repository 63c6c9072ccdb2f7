package brassatlas.engine;

import brassatlas.scan.Doubt;
import brassatlas.scan.PictureReader;
import brassatlas.scan.ScanResult;
import brassatlas.scan.ScannedBoard;
import brassatlas.scan.Transcript;
import brassatlas.scan.grid.Lattice;
import brassatlas.scan.grid.PixelPoint;
import brassatlas.scan.grid.Pixels;
import brassatlas.solver.Solver;
import java.util.List;
import java.util.function.Consumer;

/**
 * Asks the reader's worker for the puzzles in a picture, whose pixels travel beside this text. The worker sends a
 * message as each step begins, and then one with the result.
 *
 * @param corners those of the one grid to read; none to look for grids everywhere
 */
public record ScanRequest(List<PixelPoint> corners) {
    /** Places cross as whole numbers of this fraction of a pixel. */
    private static final double PARTS_OF_A_PIXEL = 16;

    private enum Kind {
        STEP,
        NOTHING,
        FOUND
    }

    /** A reader that has the solver count its answers. */
    public static PictureReader reader(byte[] weights, Solver solver) {
        return new PictureReader(
                weights, puzzle -> switch (solver.answers(puzzle.givens(), puzzle.clues(), PictureReader.SEARCH_NODES)
                        .count()) {
                    case NONE -> 0;
                    case ONE -> 1;
                    case SEVERAL, UNDECIDED -> 2;
                });
    }

    public String encode() {
        Wire.Writer out = new Wire.Writer();
        writePoints(corners, out);
        return out.toString();
    }

    public static void answer(String request, Pixels picture, PictureReader reader, Consumer<String> send) {
        List<PixelPoint> corners = readPoints(new Wire.Reader(request));
        PictureReader.Progress progress = step ->
                send.accept(new Wire.Writer().constant(Kind.STEP).constant(step).toString());
        ScanResult result =
                corners.isEmpty() ? reader.scan(picture, progress) : reader.scanWithin(picture, corners, progress);
        Wire.Writer out = new Wire.Writer();
        if (result instanceof ScanResult.Found found) {
            out.constant(Kind.FOUND).list(found.boards(), board -> writeBoard(board, out));
        } else {
            out.constant(Kind.NOTHING).constant((ScanResult.Nothing) result);
        }
        send.accept(out.toString());
    }

    /** Hands one of the worker's messages to the listener that it is for. */
    public static void decode(String message, Consumer<PictureReader.Step> onStep, Consumer<ScanResult> onResult) {
        Wire.Reader in = new Wire.Reader(message);
        switch (in.constant(Kind.values())) {
            case STEP -> onStep.accept(in.constant(PictureReader.Step.values()));
            case NOTHING -> onResult.accept(in.constant(ScanResult.Nothing.values()));
            case FOUND -> onResult.accept(new ScanResult.Found(in.list(() -> readBoard(in))));
        }
    }

    private static void writeBoard(ScannedBoard board, Wire.Writer out) {
        int size = board.lattice().size();
        writePoints(board.lattice().nodes(), out.number(size));
        for (Doubt.Subject subject : Doubt.Subject.values()) {
            for (int cell = 0; cell < size * size; cell++) {
                out.text(board.transcript().reading(subject, cell));
            }
        }
        out.list(
                board.doubts(),
                doubt -> out.constant(doubt.subject()).number(doubt.cell()).list(doubt.readings(), out::text));
        out.flag(board.hasOneAnswer());
    }

    private static ScannedBoard readBoard(Wire.Reader in) {
        int size = in.number();
        Lattice lattice = new Lattice(size, readPoints(in));
        Transcript transcript = Transcript.blank(size);
        for (Doubt.Subject subject : Doubt.Subject.values()) {
            for (int cell = 0; cell < size * size; cell++) {
                transcript = transcript.with(subject, cell, in.text());
            }
        }
        List<Doubt> doubts =
                in.list(() -> new Doubt(in.constant(Doubt.Subject.values()), in.number(), in.list(in::text)));
        return new ScannedBoard(lattice, transcript, doubts, in.flag());
    }

    private static void writePoints(List<PixelPoint> points, Wire.Writer out) {
        out.list(
                points,
                point -> out.number((int) (point.x() * PARTS_OF_A_PIXEL)).number((int) (point.y() * PARTS_OF_A_PIXEL)));
    }

    private static List<PixelPoint> readPoints(Wire.Reader in) {
        return in.list(() -> new PixelPoint(in.number() / PARTS_OF_A_PIXEL, in.number() / PARTS_OF_A_PIXEL));
    }
}
