package brassatlas.app.logbook;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.classroom.PastedSet;
import brassatlas.engine.ExamineRequest;
import brassatlas.engine.ReadAllRequest;
import brassatlas.engine.ReadRequest;
import brassatlas.engine.Request;
import brassatlas.format.PuzzleReader;
import brassatlas.format.TextBytes;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.ImportedFile;
import brassatlas.text.ClaimWords;
import brassatlas.text.OpenWords;
import brassatlas.text.ReadingWords;
import brassatlas.text.ShellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes any text or file, and changes nothing until what it holds has been checked. */
public final class OpenPresenter {
    static final int MAX_FILE_BYTES = ImportedFile.MAX_LENGTH;

    private final Services services;
    private String text = "";
    private String refusal = "";
    private @Nullable Puzzle unplayablePuzzle;
    private final List<Offer> offers = new ArrayList<>();
    private @Nullable ImportFlow arrival;
    private final EngineCall engineCall;
    private boolean busy;
    /** Counts what has been opened or cancelled, so that a late reply is known for one. */
    private int turn;

    /** A reading of a refused puzzle's bare targets under which it has one answer. */
    public record Offer(Operation operation, Route route) {}

    public OpenPresenter(Services services) {
        this.services = services;
        this.engineCall = new EngineCall(services);
    }

    public String text() {
        return text;
    }

    public void type(String typed) {
        text = typed;
    }

    /** Why the last thing could not be opened; empty where it could. */
    public String refusal() {
        return refusal;
    }

    /** Where a puzzle was refused for its answers, the way to mend it. */
    public Optional<Route> workshop() {
        return Optional.ofNullable(unplayablePuzzle).map(Route::workshop);
    }

    public List<Offer> offers() {
        return List.copyOf(offers);
    }

    public boolean isBusy() {
        return busy;
    }

    public Optional<ImportFlow> arrival() {
        return Optional.ofNullable(arrival);
    }

    /** Stops whatever is being checked, and clears the last outcome. */
    public void cancel() {
        turn++;
        busy = false;
        refusal = "";
        unplayablePuzzle = null;
        offers.clear();
        arrival = null;
        engineCall.cancel();
    }

    /** A file that is too large is refused without being read. */
    public void openFile(double bytes, BiConsumer<Consumer<byte[]>, Runnable> read) {
        begin();
        if (bytes > MAX_FILE_BYTES) {
            refuse(OpenWords.fault(ImportedFile.Fault.TOO_LARGE));
        } else {
            read.accept(unlessStale(this::openBytes), refusing(translated(OpenWords.FILE_UNREAD)));
        }
    }

    private void openBytes(byte[] file) {
        ReadingWords.notText(file).ifPresentOrElse(this::refuse, () -> open(TextBytes.decode(file)));
    }

    public void paste(BiConsumer<Consumer<String>, Runnable> readClipboard) {
        cancel();
        readClipboard.accept(unlessStale(this::open), refusing(translated(OpenWords.PASTE_REFUSED)));
    }

    public void open(String opened) {
        begin();
        boolean fitsTheBox = opened.length() <= PuzzleReader.MAX_LENGTH && opened.indexOf(0) < 0;
        text = fitsTheBox && !ImportedFile.isOne(opened) ? opened : "";
        Optional<Route> link = OwnLink.in(opened);
        if (ImportedFile.isOne(opened)) {
            openImportedFile(ImportedFile.read(opened));
        } else if (ClaimVerifier.isOne(opened)) {
            openClaim(opened);
        } else if (link.isPresent() && opened.trim().indexOf('\n') < 0) {
            services.host().redirect(link.get());
        } else if (opened.trim().isEmpty()) {
            refuse(translated(OpenWords.NOTHING));
        } else {
            ask(new ReadRequest(opened), reply -> openPuzzle(opened, reply, link));
        }
    }

    private void openClaim(String claim) {
        if (claim.length() > ClaimVerifier.MAX_LENGTH) {
            refuse(ClaimWords.refusal(ClaimVerifier.Refusal.TOO_LARGE));
        } else {
            services.host().redirect(Place.CLAIM.route(ClaimVerifier.payloadIn(claim)));
        }
    }

    /** A typed puzzle may name the link that it came from, which is followed only where there is no puzzle. */
    private void openPuzzle(String opened, ReadRequest.Reply reply, Optional<Route> link) {
        boolean isSet = link.isPresent()
                && List.of(Place.WORKSHEETS, Place.SET).contains(link.get().place());
        if (reply instanceof ReadRequest.Read read && !isSet) {
            prove(read.puzzle(), () -> services.host().redirect(Route.play(read.puzzle())));
        } else if (link.isPresent()) {
            services.host().redirect(link.get());
        } else {
            openList(opened, ((ReadRequest.Refused) reply).reason());
        }
    }

    /** Several puzzles become a set of worksheets. */
    private void openList(String opened, String whyNotOne) {
        if (opened.length() > PastedSet.LONGEST_TEXT) {
            refuse(whyNotOne);
            return;
        }
        ask(new ReadAllRequest(opened), list -> {
            if (list.puzzles().size() > 1) {
                PastedSet.follow(list, services.host()::redirect, this::refuse);
            } else {
                refuse(whyNotOne);
            }
        });
    }

    /** One board's puzzle is proved first. A backup's may be thousands, and each is proved when it is opened. */
    private void openImportedFile(ImportedFile importedFile) {
        if (importedFile.fault().isPresent()) {
            refuse(OpenWords.fault(importedFile.fault().get()));
        } else if (importedFile.onlyBoard().isPresent()) {
            prove(importedFile.onlyBoard().get().puzzle(), () -> importImportedFile(importedFile));
        } else {
            importImportedFile(importedFile);
        }
    }

    private void importImportedFile(ImportedFile importedFile) {
        Publications.load(
                services.catalog(),
                importedFile.saves(),
                unlessStale(published -> {
                    busy = false;
                    arrival = new ImportFlow(services, importedFile, published);
                }),
                refusing(translated(ShellWords.NOT_LOADED)));
    }

    private void prove(Puzzle puzzle, Runnable then) {
        ask(new ExamineRequest(puzzle), verdict -> {
            if (verdict instanceof Verdict.Unplayable unplayable) {
                refuse(ReadingWords.unplayable(unplayable, puzzle));
                unplayablePuzzle = puzzle;
                if (unplayable != Verdict.Unplayable.NO_ANSWER) {
                    tryReadings(puzzle, List.of(Operation.MULTIPLY, Operation.ADD));
                }
            } else {
                then.run();
            }
        });
    }

    private void tryReadings(Puzzle puzzle, List<Operation> operations) {
        Puzzle shown = operations.isEmpty() ? puzzle : puzzle.withHiddenAs(operations.get(0));
        if (!shown.equals(puzzle)) {
            ask(new ExamineRequest(shown), verdict -> {
                if (verdict instanceof Verdict.Proved) {
                    offers.add(new Offer(operations.get(0), Route.play(shown)));
                }
                tryReadings(puzzle, operations.subList(1, operations.size()));
            });
        }
    }

    private <R> void ask(Request<R> request, Consumer<R> onReply) {
        engineCall.ask(request, unlessStale(onReply), refusing(translated(ShellWords.NOT_LOADED)));
    }

    private <T> Consumer<T> unlessStale(Consumer<T> action) {
        int asked = turn;
        return value -> {
            if (asked == turn) {
                action.accept(value);
                services.host().redraw();
            }
        };
    }

    private Runnable refusing(String reason) {
        Consumer<String> refuse = unlessStale(this::refuse);
        return () -> refuse.accept(reason);
    }

    private void begin() {
        cancel();
        busy = true;
    }

    private void refuse(String reason) {
        busy = false;
        refusal = reason;
        unplayablePuzzle = null;
    }
}
