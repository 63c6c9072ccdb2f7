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
import java.util.function.Consumer;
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

    /** The player may show the reader where to look. An earlier reading of the picture can be returned to. */
    public record Marking(
            Corners corners, Setback setback, @Nullable Checking earlier) implements State {}

    /** The grids that were read, of which one is on show. */
    public record Checking(List<ScannedPuzzle> puzzles, ScannedPuzzle shown) implements State {}

    /** Why the corners are to be marked. */
    public enum Setback {
        /** The player wants another grid than those that were found. */
        NONE,
        NO_GRID,
        NONE_WITHIN_CORNERS,
        BLURRED,
        READER_FAILED
    }

    private final Services services;
    private final Host host;
    /** It stays while a picture is read, so that Cancel and a bad file lose nothing. */
    private State settled = new Choosing(() -> "");

    private @Nullable Reading reading;
    private Engine.@Nullable Ticket reader;
    private Runnable again = () -> {};
    /** Counts what was called off, so that its late end is ignored. */
    private int round;

    private @Nullable Draft forWorkshop;
    private @Nullable Puzzle forDigits;
    private @Nullable DigitCopier copier;

    public ScanPresenter(Services services) {
        this.services = services;
        host = services.host();
    }

    public State state() {
        return reading == null ? settled : reading;
    }

    /** Its screen has opened. A fresh visit forgets the last picture, and Back finds it unless the page was reloaded. */
    public void enter() {
        boolean returning = host.remembered().equals(PICTURED);
        if (!returning || settled instanceof Choosing) {
            settled = new Choosing(() -> returning ? translated(ScanWords.NOT_KEPT) : "");
            again = () -> {};
        }
    }

    /** Refuses what is too large before any of it is decoded. */
    public void open(Photo.File file) {
        if (file.bytes() > PictureReader.MAX_MEGABYTES << 20) {
            refuse(() -> ScanWords.tooManyBytes(PictureReader.MAX_MEGABYTES));
            return;
        }
        int begun = begin(null);
        Runnable failed = () -> resume(begun, () -> refuse(() -> translated(ScanWords.NOT_DECODED)));
        Consumer<Photo> decoded = photo -> resume(begun, () -> read(new Corners(photo), List.of(), null));
        file.read(
                bytes -> resume(begun, () -> {
                    double pixels = new PictureHeader(bytes).pixels();
                    if (pixels == 0) {
                        refuse(() -> translated(ScanWords.NO_PICTURE));
                    } else if (pixels > PictureReader.MAX_MEGAPIXELS * 1e6) {
                        refuse(() -> ScanWords.tooManyPixels(PictureReader.MAX_MEGAPIXELS));
                    } else {
                        file.decode(decoded, failed);
                    }
                }),
                failed);
    }

    /** A way of handing over a picture has brought none. One that is on show stays. */
    public void refuse(Supplier<String> problem) {
        cancel();
        if (settled instanceof Choosing) {
            settled = new Choosing(problem);
        } else {
            host.remember(PICTURED);
            host.toast(problem.get());
        }
    }

    /** Ends the reader, which also frees its memory. */
    public void cancel() {
        round++;
        reading = null;
        if (reader != null) {
            reader.cancel();
            reader = null;
        }
    }

    public void markCorners() {
        if (settled instanceof Checking checking) {
            settled = new Marking(new Corners(checking.shown().backdrop()), Setback.NONE, checking);
        }
    }

    public void readWithinCorners() {
        if (settled instanceof Marking marking) {
            read(marking.corners(), marking.corners().inPixels(), marking.earlier());
        }
    }

    /** After the reader has failed. */
    public void tryAgain() {
        again.run();
    }

    public void show(ScannedPuzzle puzzle) {
        if (settled instanceof Checking checking) {
            settled = new Checking(checking.puzzles(), puzzle);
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
        forWorkshop =
                settled instanceof Checking checking ? checking.shown().draft() : Draft.blank(DraftHistory.FIRST_SIZE);
        host.go(Place.WORKSHOP.route());
    }

    /** A workshop has opened. It takes the draft that was left for it, and gets the picture that this came from. */
    public Optional<Backdrop> enter(WorkshopPresenter workshop) {
        boolean scanned = forWorkshop != null || host.remembered().equals(PICTURED);
        if (forWorkshop != null) {
            host.remember(PICTURED);
            workshop.start(forWorkshop);
            forWorkshop = null;
        }
        Optional<Backdrop> beneath = scanned ? backdrop() : Optional.empty();
        beneath.ifPresent(any -> workshop.leadBackToScan());
        return beneath;
    }

    /** It starts from the digits that were last typed over this picture, so that a look back at the reading loses none. */
    public DigitCopier copierOf(Puzzle puzzle) {
        if (copier != null
                && copier.puzzle().equals(puzzle)
                && host.remembered().isEmpty()) {
            host.remember(copier.digits().toString());
        }
        copier = new DigitCopier(services, puzzle);
        return copier;
    }

    /** The picture to copy this puzzle's digits from, unless the page has been reloaded. */
    public Optional<Backdrop> backdropOf(Puzzle puzzle) {
        return puzzle.equals(forDigits) ? backdrop() : Optional.empty();
    }

    /** Whether the corners or the pad lie over a reading, which {@link #back} returns to. */
    public boolean coversReading() {
        return settled instanceof Checking checking
                ? checking.shown().typed().isPresent()
                : settled instanceof Marking marking && marking.earlier() != null;
    }

    /** Back and Escape do the first that applies. */
    public void back() {
        if (reading != null) {
            cancel();
        } else if (settled instanceof Marking marking && marking.earlier() != null) {
            settled = marking.earlier();
        } else if (!(settled instanceof Checking checking && checking.shown().stopTyping())) {
            host.back(Place.HOME.route());
        }
    }

    private Optional<Backdrop> backdrop() {
        if (settled instanceof Checking checking) {
            return Optional.of(checking.shown().backdrop());
        }
        return settled instanceof Marking marking
                ? Optional.of(marking.corners().backdrop())
                : Optional.empty();
    }

    private void read(Corners corners, List<PixelPoint> within, @Nullable Checking earlier) {
        again = () -> read(corners, within, earlier);
        Photo photo = corners.photo();
        int begun = begin(photo);
        Consumer<Setback> mark = setback -> settle(new Marking(corners, setback, earlier));
        reader = photo.read(
                new ScanRequest(within),
                step -> resume(begun, () -> reading = new Reading(photo, step)),
                result -> resume(begun, () -> {
                    if (result instanceof ScanResult.Found found) {
                        check(photo, found);
                    } else if (result == ScanResult.Nothing.BLURRED) {
                        mark.accept(Setback.BLURRED);
                    } else {
                        mark.accept(within.isEmpty() ? Setback.NO_GRID : Setback.NONE_WITHIN_CORNERS);
                    }
                }),
                () -> resume(begun, () -> mark.accept(Setback.READER_FAILED)));
    }

    private void check(Photo photo, ScanResult.Found found) {
        List<ScannedPuzzle> puzzles = new ArrayList<>();
        found.boards().forEach(board -> puzzles.add(new ScannedPuzzle(services, photo, board)));
        settle(new Checking(puzzles, puzzles.get(0)));
        host.announce(translated(ScanWords.IS_THIS_IT));
    }

    private void settle(State next) {
        cancel();
        settled = next;
        forDigits = null;
        copier = null;
        host.remember(PICTURED);
    }

    private int begin(@Nullable Photo photo) {
        cancel();
        reading = new Reading(photo, null);
        return round;
    }

    private void resume(int begun, Runnable next) {
        if (begun == round) {
            next.run();
            host.redraw();
        }
    }
}
