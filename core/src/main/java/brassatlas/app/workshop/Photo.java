package brassatlas.app.workshop;

import brassatlas.engine.Engine;
import brassatlas.engine.ScanRequest;
import brassatlas.scan.PictureReader;
import brassatlas.scan.ScanResult;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** A decoded picture, upright as its camera meant it. The platform keeps its pixels, in memory only. */
public interface Photo {
    /** A file that the player has handed over as a picture. No callback runs before its call has returned. */
    interface File {
        double bytes();

        /** {@code onRead} is given the byte at each place, from 0 to 255, and -1 beyond the end. */
        void read(Consumer<IntUnaryOperator> onRead, Runnable onFailure);

        void decode(Consumer<Photo> onDecoded, Runnable onFailure);
    }

    int width();

    int height();

    /**
     * Hands the pixels to a reader of their own, which lasts until the ticket is cancelled.
     *
     * @param onBroken runs where the reader cannot load or has crashed
     */
    Engine.Ticket read(
            ScanRequest request, Consumer<PictureReader.Step> onStep, Consumer<ScanResult> onResult, Runnable onBroken);
}
