package brassatlas.scan;

import java.util.List;

/** What a picture holds. */
public sealed interface ScanResult {
    /** One board or more, in the order of reading a page. */
    record Found(List<ScannedBoard> boards) implements ScanResult {}

    enum Nothing implements ScanResult {
        /** There may be a grid, but none with the clues of these games. */
        NO_PUZZLE,
        /** There is a grid, but it is too blurred or too small for its labels to be read. */
        BLURRED
    }
}
