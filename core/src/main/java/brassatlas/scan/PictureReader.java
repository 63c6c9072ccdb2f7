package brassatlas.scan;

import brassatlas.scan.grid.GridFinder;
import brassatlas.scan.grid.PixelPoint;
import brassatlas.scan.grid.Pixels;
import brassatlas.scan.grid.Quad;
import brassatlas.scan.label.Network;
import java.util.List;

/** Reads the puzzles in a picture. docs/dev/scanner.md tells how. */
public final class PictureReader {
    /** The name of the file of weights, which lies beside this class. */
    public static final String WEIGHTS = "labels.bin";

    /** Callers refuse a larger file, or a picture with more pixels, before they decode it. */
    public static final int MAX_MEGABYTES = 64;

    public static final int MAX_MEGAPIXELS = 120;

    /** A fitting budget for the search behind an {@link AnswerCounter}. */
    public static final int SEARCH_NODES = 20_000;

    /** Each is announced as it begins. All but the first come again for each grid. */
    public enum Step {
        FINDING_GRIDS,
        FLATTENING,
        READING,
        CHECKING
    }

    public interface Progress {
        void begin(Step step);
    }

    private final Network network;
    private final AnswerCounter counter;

    public PictureReader(byte[] weights, AnswerCounter counter) {
        this.network = new Network(weights);
        this.counter = counter;
    }

    public ScanResult scan(Pixels picture, Progress progress) {
        progress.begin(Step.FINDING_GRIDS);
        return new Survey(picture, network, counter, progress).read(GridFinder.find(picture));
    }

    /** Reads the one grid whose four corners the player has marked, roughly and in any order. */
    public ScanResult scanWithin(Pixels picture, List<PixelPoint> corners, Progress progress) {
        progress.begin(Step.FINDING_GRIDS);
        return new Survey(picture, network, counter, progress).read(GridFinder.within(picture, Quad.within(corners)));
    }
}
