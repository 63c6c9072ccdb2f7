package brassatlas.app.workshop;

import static java.nio.charset.StandardCharsets.US_ASCII;

import brassatlas.engine.Engine;
import brassatlas.engine.ScanRequest;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Puzzle;
import brassatlas.scan.Doubt;
import brassatlas.scan.PictureReader;
import brassatlas.scan.ScanResult;
import brassatlas.scan.ScannedBoard;
import brassatlas.scan.Transcript;
import brassatlas.scan.grid.Lattice;
import brassatlas.scan.grid.PixelPoint;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** A file and the picture in it, whose reader says what a test tells it to. */
final class FakePicture implements Photo.File, Photo {
    static final int CELL_PIXELS = 100;

    final List<ScanRequest> requests = new ArrayList<>();
    double bytes = 1000;
    byte[] content = png(800, 600);
    boolean isDamaged;
    int decodings;
    int runningReaders;
    Consumer<PictureReader.Step> onStep = step -> {};
    Consumer<ScanResult> onResult = result -> {};
    Runnable onBroken = () -> {};

    /** Just the header. */
    static byte[] png(int width, int height) {
        return ByteBuffer.allocate(24)
                .put(1, "PNG".getBytes(US_ASCII))
                .putInt(16, width)
                .putInt(20, height)
                .array();
    }

    /** The puzzle as the reader gives it, with the first reading of each doubt. */
    static ScannedBoard read(Puzzle puzzle, boolean hasOneAnswer, Doubt... doubts) {
        int size = puzzle.size();
        Draft draft = Draft.of(puzzle);
        Transcript transcript = Transcript.blank(size);
        for (int cell = 0; cell < puzzle.cellCount(); cell++) {
            List<Integer> shape = draft.shapeAt(cell);
            transcript = transcript
                    .with(Doubt.Subject.RIGHT_EDGE, cell, shape.contains(cell + 1) ? Doubt.OPEN : Doubt.WALL)
                    .with(Doubt.Subject.LOWER_EDGE, cell, shape.contains(cell + size) ? Doubt.OPEN : Doubt.WALL)
                    .with(
                            Doubt.Subject.LABEL,
                            cell,
                            puzzle.isGiven(cell) ? "" + puzzle.givens().digit(cell) : "");
        }
        for (Clue clue : puzzle.clues()) {
            transcript = transcript.with(
                    clue instanceof Cage ? Doubt.Subject.LABEL : Doubt.Subject.SEAL,
                    clue.firstCell(),
                    (clue.operation().hasTarget() ? "" + clue.target() : "")
                            + clue.operation().sign());
        }
        for (Doubt doubt : doubts) {
            transcript = transcript.with(doubt, doubt.readings().get(0));
        }
        List<PixelPoint> nodes = new ArrayList<>();
        for (int row = 0; row <= size; row++) {
            for (int column = 0; column <= size; column++) {
                nodes.add(new PixelPoint(column * CELL_PIXELS, row * CELL_PIXELS));
            }
        }
        return new ScannedBoard(new Lattice(size, nodes), transcript, List.of(doubts), hasOneAnswer);
    }

    @Override
    public double bytes() {
        return bytes;
    }

    @Override
    public void read(Consumer<IntUnaryOperator> onRead, Runnable onFailure) {
        onRead.accept(at -> at < content.length ? content[at] & 0xff : -1);
    }

    @Override
    public void decode(Consumer<Photo> onDecoded, Runnable onFailure) {
        decodings++;
        if (isDamaged) {
            onFailure.run();
        } else {
            onDecoded.accept(this);
        }
    }

    @Override
    public int width() {
        return 800;
    }

    @Override
    public int height() {
        return 600;
    }

    @Override
    public Engine.Ticket read(
            ScanRequest request,
            Consumer<PictureReader.Step> onStep,
            Consumer<ScanResult> onResult,
            Runnable onBroken) {
        requests.add(request);
        runningReaders++;
        this.onStep = onStep;
        this.onResult = onResult;
        this.onBroken = onBroken;
        return () -> runningReaders--;
    }
}
