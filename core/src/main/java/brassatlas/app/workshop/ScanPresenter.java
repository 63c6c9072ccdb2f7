package brassatlas.app.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.engine.Engine;
import brassatlas.engine.ScanRequest;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Puzzle;
import brassatlas.scan.PictureReader;
import brassatlas.scan.ScanResult;
import brassatlas.scan.grid.PixelPoint;
import brassatlas.text.ScanWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * From a picture to a puzzle. It outlasts its screen, so that the workshop and the copying of digits can lie over the
 * picture, and Back from them or from the board returns to the reading.
 */
public final class ScanPresenter {
    /** What an entry of the browser's history remembers where it has shown a picture. */
    private static final String PICTURED = "picture";

    /** How far the scan has come. */
    public sealed interface State {}

    /** There is no picture. The problem with the last one may be empty. */
    public record Choosing(Supplier<String> problem) implements State {}

    /** The picture is absent until it has been decoded, and the step until the reader has started. */
    public record Reading(@Nullable Photo photo, PictureReader.@Nullable Step step) implements State {}

    /** The reader gave no puzzle, so the player may show it where to look. */
    public record Marking(Corners corners, Setback setback) implements State {}

    /** The grids that were read, of which one is on show. */
    public record Checking(List<ScannedPuzzle> puzzles, ScannedPuzzle shown) implements State {}

    /** Why the corners are to be marked. */
    public enum Setback {
        NO_GRID,
        NONE_WITHIN_CORNERS,
        BLURRED,
        READER_FAILED,
        /** The player stopped the reader, or wants a grid that it did not find. */
        NONE
    }

    private final Services services;
    private final Host host;
    private State state = new Choosing(() -> "");
    private @Nullable Corners corners;
    private boolean withinCorners;
    private Engine.@Nullable Ticket reader;
    /** Counts what was begun, so that the late end of something that was called off is ignored. */
    private int round;

    private @Nullable Draft forWorkshop;
    private @Nullable Puzzle forDigits;

    public ScanPresenter(Services services) {
        this.services = services;
        host = services.host();
    }

    public State state() {
        return state;
    }

    /** Its screen has opened. After a reload, the picture that this entry showed is gone. */
    public void enter() {
        if (corners == null && host.remembered().equals(PICTURED)) {
            refuse(() -> translated(ScanWords.NOT_KEPT));
        }
    }

    /** Refuses what is too large before any of it is decoded. */
    public void open(Photo.File file) {
        if (file.bytes() > PictureReader.MAX_MEGABYTES << 20) {
            refuse(() -> ScanWords.tooManyBytes(PictureReader.MAX_MEGABYTES));
            return;
        }
        corners = null;
        int begun = begin(null);
        Runnable failed = () -> resume(begun, () -> refuse(() -> translated(ScanWords.NOT_DECODED)));
        file.read(
                bytes -> resume(begun, () -> {
                    double pixels = new PictureHeader(bytes).pixels();
                    if (pixels == 0) {
                        refuse(() -> translated(ScanWords.NO_PICTURE));
                    } else if (pixels > PictureReader.MAX_MEGAPIXELS * 1e6) {
                        refuse(() -> ScanWords.tooManyPixels(PictureReader.MAX_MEGAPIXELS));
                    } else {
                        file.decode(
                                photo -> resume(begun, () -> {
                                    host.remember(PICTURED);
                                    read(new Corners(photo), List.of());
                                }),
                                failed);
                    }
                }),
                failed);
    }

    /** A way of handing over a picture has brought none. A reading that is on show stays. */
    public void refuse(Supplier<String> problem) {
        if (state instanceof Checking || state instanceof Marking) {
            host.toast(problem.get());
        } else {
            startAgain();
            state = new Choosing(problem);
        }
    }

    public void startAgain() {
        stop();
        corners = null;
        host.remember("");
        state = new Choosing(() -> "");
    }

    /** Stops the reader. A picture that it was reading within corners keeps them. */
    public void cancel() {
        if (state instanceof Reading && corners != null && withinCorners) {
            mark(Setback.NONE);
        } else if (state instanceof Reading) {
            startAgain();
        }
    }

    public void markCorners() {
        mark(Setback.NONE);
    }

    public void readWithinCorners() {
        if (corners != null) {
            read(corners, corners.inPixels());
        }
    }

    public void tryAgain() {
        if (corners != null) {
            read(corners, withinCorners ? corners.inPixels() : List.of());
        }
    }

    public void show(ScannedPuzzle puzzle) {
        if (state instanceof Checking checking) {
            state = new Checking(checking.puzzles(), puzzle);
        }
    }

    public void play(Puzzle puzzle) {
        host.go(Route.play(puzzle));
    }

    public void addDigits(Puzzle puzzle) {
        forDigits = puzzle;
        host.go(Place.SCAN.route(PuzzleCode.write(puzzle)));
    }

    /** With the reading on show, or else with an empty grid over what lies within the corners. */
    public void openWorkshop() {
        if (state instanceof Checking checking) {
            forWorkshop = checking.shown().draft();
        } else if (corners != null) {
            forWorkshop = Draft.blank(DraftHistory.FIRST_SIZE);
        }
        host.go(Place.WORKSHOP.route());
    }

    /** A workshop has opened. It takes the draft that was left for it, and gets the picture if that is where it came from. */
    public Optional<Backdrop> enter(WorkshopPresenter workshop) {
        if (forWorkshop != null) {
            host.remember(PICTURED);
            workshop.start(forWorkshop);
            forWorkshop = null;
        }
        Optional<Backdrop> beneath = host.remembered().equals(PICTURED) ? backdrop() : Optional.empty();
        beneath.ifPresent(any -> workshop.leadBackToScan());
        return beneath;
    }

    /** The picture to copy this puzzle's digits from, unless the page has been reloaded. */
    public Optional<Backdrop> backdropOf(Puzzle puzzle) {
        return puzzle.equals(forDigits) ? backdrop() : Optional.empty();
    }

    /** Escape does the first that applies. */
    public void escape() {
        if (state instanceof Reading) {
            cancel();
        } else if (!(state instanceof Checking checking && checking.shown().stopTyping())) {
            host.back(Place.HOME.route());
        }
    }

    private Optional<Backdrop> backdrop() {
        return state instanceof Checking checking
                ? Optional.of(checking.shown().backdrop())
                : Optional.ofNullable(corners).map(Corners::backdrop);
    }

    private void read(Corners ofPicture, List<PixelPoint> within) {
        corners = ofPicture;
        withinCorners = !within.isEmpty();
        Photo photo = ofPicture.photo();
        int begun = begin(photo);
        reader = photo.sendToReader(
                new ScanRequest(within).encode(),
                message -> resume(
                        begun,
                        () -> ScanRequest.decode(
                                message, step -> state = new Reading(photo, step), result -> take(photo, result))),
                () -> resume(begun, () -> mark(Setback.READER_FAILED)));
    }

    private void take(Photo photo, ScanResult result) {
        if (result instanceof ScanResult.Found found) {
            stop();
            List<ScannedPuzzle> puzzles = new ArrayList<>();
            found.boards().forEach(board -> puzzles.add(new ScannedPuzzle(services, photo, board)));
            state = new Checking(puzzles, puzzles.get(0));
            host.announce(translated(ScanWords.IS_THIS_IT));
        } else if (result == ScanResult.Nothing.BLURRED) {
            mark(Setback.BLURRED);
        } else {
            mark(withinCorners ? Setback.NONE_WITHIN_CORNERS : Setback.NO_GRID);
        }
    }

    private void mark(Setback setback) {
        if (corners != null) {
            stop();
            state = new Marking(corners, setback);
        }
    }

    private int begin(@Nullable Photo photo) {
        stop();
        state = new Reading(photo, null);
        return round;
    }

    private void resume(int begun, Runnable next) {
        if (begun == round) {
            next.run();
            host.redraw();
        }
    }

    /** Ending the reader also frees its memory. */
    private void stop() {
        round++;
        if (reader != null) {
            reader.cancel();
            reader = null;
        }
    }
}
