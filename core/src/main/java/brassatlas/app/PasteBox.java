package brassatlas.app;

import static brassatlas.text.Message.translated;

import brassatlas.engine.ReadAllRequest;
import brassatlas.format.FileKind;
import brassatlas.format.PuzzleReader;
import brassatlas.format.Reading;
import brassatlas.format.Refusal;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.ReadingWords;
import brassatlas.text.ShellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A box that takes puzzles in any form. A text that is refused stays in it, beside the reason, and one that can be read
 * in several ways waits for the player to choose.
 */
public final class PasteBox {
    private final EngineCall engineCall;
    private final Consumer<List<Puzzle>> onRead;
    private final Runnable onRefusal;
    private String text = "";
    private Supplier<String> refusal = () -> "";
    private List<Puzzle> readings = List.of();

    /** {@code onRead} gets one puzzle or more, which have not been proved. */
    public PasteBox(Services services, Consumer<List<Puzzle>> onRead, Runnable onRefusal) {
        this.engineCall = new EngineCall(services);
        this.onRead = onRead;
        this.onRefusal = onRefusal;
    }

    public String text() {
        return text;
    }

    public void type(String typed) {
        cancel();
        text = typed;
    }

    /** Empty while there is none. */
    public String refusal() {
        return refusal.get();
    }

    /** The puzzles that the text may equally mean; mostly none. */
    public List<Puzzle> readings() {
        return readings;
    }

    public void choose(Puzzle reading) {
        cancel();
        onRead.accept(List.of(reading));
    }

    public void read() {
        read(text);
    }

    /** Reads a text that need not fit the box, such as a file's. */
    public void read(String whole) {
        cancel();
        Optional<Refusal> unread = FileKind.notText(whole);
        if (unread.isPresent() || whole.length() > PuzzleReader.MAX_LIST_LENGTH) {
            refuse(unread.orElse(Refusal.of(Refusal.Cause.TOO_LONG).counting(0, PuzzleReader.MAX_LIST_LENGTH)));
        } else {
            engineCall.ask(
                    new ReadAllRequest(whole), this::receive, () -> refuse(() -> translated(ShellWords.NOT_LOADED)));
        }
    }

    /** Stops reading, and clears the last outcome. */
    public void cancel() {
        engineCall.cancel();
        refusal = () -> "";
        readings = List.of();
    }

    public void refuse(Refusal cause) {
        readings = cause.readings();
        refuse(() -> ReadingWords.refusal(cause));
    }

    /** The reason is worded each time it is drawn, so that it follows the language. */
    public void refuse(Supplier<String> reason) {
        refusal = reason;
        onRefusal.run();
    }

    private void receive(List<PuzzleReader.Entry> entries) {
        List<Puzzle> puzzles = new ArrayList<>();
        for (PuzzleReader.Entry entry : entries) {
            if (entry.reading() instanceof Refusal cause) {
                refuse(entries.size() > 1 && cause.line() == 0 ? cause.onLine(entry.line()) : cause);
                return;
            }
            puzzles.add(((Reading.Read) entry.reading()).puzzle());
        }
        onRead.accept(puzzles);
    }
}
