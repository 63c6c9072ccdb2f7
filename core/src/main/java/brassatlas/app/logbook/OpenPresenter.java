package brassatlas.app.logbook;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.PasteBox;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.classroom.PastedSet;
import brassatlas.engine.ExamineRequest;
import brassatlas.engine.Request;
import brassatlas.engine.Request.Lane;
import brassatlas.format.PuzzleReader;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.ClaimText;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.ImportedFile;
import brassatlas.store.LinkText;
import brassatlas.store.ProgressLink;
import brassatlas.text.ClaimWords;
import brassatlas.text.HandoverWords;
import brassatlas.text.ImportWords;
import brassatlas.text.OpenWords;
import brassatlas.text.ReadingWords;
import brassatlas.text.ShellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes any text or file, and changes nothing until what it holds has been checked. */
public final class OpenPresenter {
    static final int MAX_FILE_BYTES = ImportedFile.MAX_LENGTH;

    private final Services services;
    private final PasteBox box;
    /** In the text being read. A typed puzzle may name the link that it came from, so this is a last resort. */
    private Optional<Route> link = Optional.empty();

    private @Nullable Puzzle unplayablePuzzle;
    private final List<Offer> offers = new ArrayList<>();
    private @Nullable ImportFlow importFlow;
    private final EngineCall engineCall;
    private boolean busy;
    private boolean fromLink;
    /** Counts what has been opened or cancelled, so that a late reply is known for one. */
    private int turn;

    /** A reading of a refused puzzle's bare targets under which it has one answer. */
    public record Offer(Operation operation, Route route) {}

    public OpenPresenter(Services services) {
        this.services = services;
        this.engineCall = new EngineCall(services);
        this.box = new PasteBox(services, this::openPuzzles, this::stop);
    }

    /** The text, and why the last thing could not be opened. */
    public PasteBox box() {
        return box;
    }

    /** What was said of the earlier text no longer holds. */
    public void type(String typed) {
        if (importFlow == null) {
            cancel();
        }
        box.type(typed);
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

    public Optional<ImportFlow> importFlow() {
        return Optional.ofNullable(importFlow);
    }

    /** Stops whatever is being checked, and clears the last outcome. */
    public void cancel() {
        turn++;
        busy = false;
        fromLink = false;
        box.cancel();
        link = Optional.empty();
        unplayablePuzzle = null;
        offers.clear();
        if (importFlow != null) {
            importFlow.cancel();
        }
        importFlow = null;
        engineCall.cancel();
    }

    /** A file that is too large is refused without being read. */
    public void openFile(double bytes, BiConsumer<Consumer<String>, Runnable> read) {
        begin();
        if (bytes > MAX_FILE_BYTES) {
            box.refuse(() -> ImportWords.fault(ImportedFile.Fault.TOO_LARGE));
        } else {
            read.accept(unlessStale(this::open), refusing(() -> translated(OpenWords.FILE_UNREAD)));
        }
    }

    public void paste(BiConsumer<Consumer<String>, Runnable> readClipboard) {
        cancel();
        readClipboard.accept(unlessStale(this::open), refusing(() -> translated(OpenWords.PASTE_REFUSED)));
    }

    /** For a {@link Place#CONTINUE} address. It stays in the address until its import is over. */
    public void openProgress(Route address) {
        begin();
        fromLink = true;
        ImportedFile file = ProgressLink.read(LinkText.payload(address.detail()));
        if (file.fault().isPresent()) {
            box.refuse(() -> HandoverWords.fault(file.fault().get()));
        } else {
            openImportedFile(file);
        }
    }

    /** Whether a link is on its way to its board, and so far there is nothing to ask or to report. */
    public boolean isFollowingLink() {
        return fromLink && (busy || (importFlow != null && importFlow.leadsOn()));
    }

    public void open(String opened) {
        begin();
        boolean fitsTheBox = opened.length() <= PuzzleReader.MAX_LENGTH && opened.indexOf(0) < 0;
        box.type(fitsTheBox && !ImportedFile.isOne(opened) ? opened : "");
        if (ImportedFile.isOne(opened)) {
            ImportedFile file = new ImportedFile(opened);
            int asked = turn;
            Consumer<ImportedFile> whenRead = unlessStale(this::openImportedFile);
            Slices.run(services, () -> asked == turn && file.readLine(), () -> whenRead.accept(file));
            return;
        }
        Optional<Route> own = OwnLink.in(opened);
        Optional<Puzzle> coded = OwnLink.puzzle(opened);
        Optional<Route> checked = OwnLink.checked(opened);
        if (checked.isPresent()) {
            services.host().redirect(checked.get());
        } else if (ClaimVerifier.isOne(opened)) {
            openClaim(opened);
        } else if (own.isPresent() && (opened.trim().indexOf('\n') < 0 || OwnLink.isSet(own.get()))) {
            services.host().redirect(own.get());
        } else if (coded.isPresent()) {
            play(coded.get(), Lane.OPENING);
        } else if (opened.trim().isEmpty()) {
            box.refuse(() -> translated(OpenWords.NOTHING));
        } else {
            link = own;
            box.read(opened);
        }
    }

    private void openClaim(String claim) {
        if (claim.length() > ClaimVerifier.MAX_LENGTH) {
            box.refuse(() -> ClaimWords.refusal(ClaimVerifier.Refusal.TOO_LARGE));
        } else {
            services.host().redirect(Place.CLAIM.route(ClaimText.payloadIn(claim)));
        }
    }

    /** Several puzzles become a set of worksheets. */
    private void openPuzzles(List<Puzzle> puzzles) {
        link = Optional.empty();
        busy = true;
        if (puzzles.size() > 1) {
            PastedSet.follow(puzzles, box, services.host()::redirect);
        } else {
            play(puzzles.get(0), Lane.FULL);
        }
    }

    private void play(Puzzle puzzle, Lane lane) {
        prove(puzzle, lane, () -> services.host().redirect(Route.play(puzzle)));
    }

    /** One board's puzzle is proved first. A backup's may be thousands, and each is proved when it is opened. */
    private void openImportedFile(ImportedFile file) {
        if (file.fault().isPresent()) {
            box.refuse(() -> ImportWords.fault(file.fault().get()));
        } else if (file.onlyBoard().isPresent()) {
            prove(file.onlyBoard().get().puzzle(), Lane.OPENING, () -> startImport(file));
        } else {
            startImport(file);
        }
    }

    private void startImport(ImportedFile file) {
        List<Origin> origins = new ArrayList<>();
        file.saves().forEach(save -> origins.add(save.origin()));
        Publications.load(
                services.catalog(),
                origins,
                unlessStale(published -> {
                    busy = false;
                    importFlow = new ImportFlow(services, file, fromLink, published);
                }),
                refusing(() -> translated(ShellWords.NOT_LOADED)));
    }

    /** The board takes this proof over, and rates the puzzle in full once it is on the screen. */
    private void prove(Puzzle puzzle, Lane lane, Runnable then) {
        ask(new ExamineRequest(puzzle, false, lane), verdict -> {
            if (verdict instanceof Verdict.Unplayable unplayable) {
                box.refuse(() -> ReadingWords.unplayable(unplayable, puzzle));
                unplayablePuzzle = puzzle;
                if (unplayable != Verdict.Unplayable.NO_ANSWER) {
                    tryOperations(puzzle, lane, List.of(Operation.MULTIPLY, Operation.ADD));
                }
            } else {
                services.keepProof((Verdict.Proved) verdict);
                then.run();
            }
        });
    }

    private void tryOperations(Puzzle puzzle, Lane lane, List<Operation> operations) {
        Puzzle shown = operations.isEmpty() ? puzzle : puzzle.withHiddenAs(operations.get(0));
        if (!shown.equals(puzzle)) {
            ask(new ExamineRequest(shown, false, lane), verdict -> {
                if (verdict instanceof Verdict.Proved proved) {
                    services.keepProof(proved);
                    offers.add(new Offer(operations.get(0), Route.play(shown)));
                }
                tryOperations(puzzle, lane, operations.subList(1, operations.size()));
            });
        }
    }

    private <R> void ask(Request<R> request, Consumer<R> onReply) {
        engineCall.ask(request, unlessStale(onReply), refusing(() -> translated(ShellWords.NOT_LOADED)));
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

    private Runnable refusing(Supplier<String> reason) {
        Consumer<Supplier<String>> refuse = unlessStale(box::refuse);
        return () -> refuse.accept(reason);
    }

    private void begin() {
        cancel();
        busy = true;
    }

    private void stop() {
        busy = false;
        unplayablePuzzle = null;
        if (box.readings().isEmpty()) {
            link.ifPresent(services.host()::redirect);
        }
    }
}
