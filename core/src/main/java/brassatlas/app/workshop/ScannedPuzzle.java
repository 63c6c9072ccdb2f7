package brassatlas.app.workshop;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Figure;
import brassatlas.engine.ExamineRequest;
import brassatlas.input.Key;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.scan.Doubt;
import brassatlas.scan.ScannedBoard;
import brassatlas.scan.Transcript;
import brassatlas.text.BoardWords;
import brassatlas.text.ScanWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One grid of a picture as the player checks it: its reading, its doubts, and what the engine makes of it. */
public final class ScannedPuzzle {
    /** The crop of a cage's label begins this far outside its first cell, and is a cell wide. */
    private static final double LABEL_MARGIN = 0.1;

    /** As many as a transcript takes. */
    private static final int MOST_FIGURES = 8;

    private final Services services;
    private final EngineCall engineCall;
    private final Backdrop backdrop;
    private final ScannedBoard read;
    private final List<Doubt> unsettled;
    private Transcript transcript;
    private Draft draft;
    private @Nullable Doubt shown;
    private @Nullable String typed;
    private boolean hasOneAnswer;
    private @Nullable Verdict verdict;

    ScannedPuzzle(Services services, Photo photo, ScannedBoard read) {
        this.services = services;
        this.read = read;
        engineCall = new EngineCall(services);
        backdrop = new Backdrop(photo, read.lattice());
        unsettled = new ArrayList<>(read.doubts());
        transcript = read.transcript();
        draft = transcript.draft();
        hasOneAnswer = read.hasOneAnswer();
        shown = unsettled.isEmpty() ? null : unsettled.get(0);
        examine();
    }

    public Backdrop backdrop() {
        return backdrop;
    }

    public Draft draft() {
        return draft;
    }

    public BoardView board() {
        Signs signs = services.settings().signs();
        Figure labelled = Figure.of(draft.size(), draft.clues(), clue -> BoardWords.label(clue, signs));
        List<Figure.Shape> cages = new ArrayList<>(labelled.cages());
        draft.outlines().forEach(cells -> cages.add(new Figure.Shape(cells, DraftView.NO_LABEL)));
        return new BoardView(new BoardLayout(new Figure(draft.size(), cages, labelled.seals())), draft.givens());
    }

    /** Present where the reading has one answer. After a change it is a moment behind, and the board checks again. */
    public Optional<Puzzle> playable() {
        return hasOneAnswer ? draft.puzzle() : Optional.empty();
    }

    /** Such as "6×6 · One answer · Hard". */
    public String summary() {
        return ScanWords.summary(draft.size(), verdict);
    }

    public List<Doubt> doubts() {
        return read.doubts();
    }

    public List<Doubt> unsettled() {
        return List.copyOf(unsettled);
    }

    /** The doubt that is put to the player. */
    public Optional<Doubt> shown() {
        return Optional.ofNullable(shown);
    }

    /** Any doubt may be looked at again. */
    public void show(Doubt doubt) {
        shown = doubt;
        typed = null;
    }

    public String reading(Doubt doubt) {
        return transcript.reading(doubt.subject(), doubt.cell());
    }

    /** The reader's, but for a cage without a label. One that the player typed stands in for the least likely. */
    public List<String> choices(Doubt doubt) {
        List<String> choices = new ArrayList<>(doubt.readings());
        if (!choices.contains(reading(doubt))) {
            choices.set(choices.size() - 1, reading(doubt));
        }
        choices.removeIf(choice -> choice.isEmpty() && isOfCage(doubt));
        return choices;
    }

    /** Whether the doubt is of a cage's label, which lies along the top of its {@link #crop}. */
    public boolean isOfCage(Doubt doubt) {
        return doubt.subject() == Doubt.Subject.LABEL
                && draft.shapeAt(doubt.cell()).size() > 1;
    }

    public Backdrop crop(Doubt doubt) {
        int row = doubt.cell() / draft.size();
        return Backdrop.within(
                backdrop.photo(),
                isOfCage(doubt)
                        ? read.lattice().square(doubt.cell() % draft.size() - LABEL_MARGIN, row - LABEL_MARGIN, 1)
                        : read.crop(doubt));
    }

    /** Settles the doubt on show, and puts the next. */
    public void settle(String reading) {
        if (shown == null) {
            return;
        }
        boolean changes = !reading.equals(reading(shown));
        transcript = transcript.with(shown, reading);
        draft = transcript.draft();
        unsettled.remove(shown);
        shown = unsettled.isEmpty() ? null : unsettled.get(0);
        typed = null;
        if (changes) {
            examine();
        }
    }

    /** The figures so far of a clue that is none of the choices; absent while the player is not typing one. */
    public Optional<String> typed() {
        return Optional.ofNullable(typed);
    }

    public void startTyping() {
        typed = "";
    }

    /** Tells whether the player was typing. */
    public boolean stopTyping() {
        boolean was = typed != null;
        typed = null;
        return was;
    }

    /** The signs that can end the clue on show. A given has none. */
    public List<Operation> signs() {
        if (shown != null && isOfCage(shown)) {
            List<Operation> signs = new ArrayList<>(Operation.ARITHMETIC);
            signs.add(Operation.HIDDEN);
            return signs;
        }
        return shown != null && shown.subject() == Doubt.Subject.SEAL ? Operation.SHOWN : List.of();
    }

    public boolean accepts(int digit) {
        return typed != null
                && (signs().isEmpty() ? digit >= 1 && digit <= draft.size() : typed.length() < MOST_FIGURES);
    }

    public boolean accepts(Operation sign) {
        return typed != null && signs().contains(sign) && typed.isEmpty() != sign.hasTarget();
    }

    public void type(int digit) {
        if (accepts(digit) && signs().isEmpty()) {
            settle(String.valueOf(digit));
        } else if (accepts(digit)) {
            typed = ("0".equals(typed) ? "" : typed) + digit;
        }
    }

    public void type(Operation sign) {
        if (accepts(sign)) {
            settle(typed + sign.sign());
        }
    }

    /** Takes back a figure. With none left, it settles that a cell has no given or a corner no seal. */
    public void erase() {
        if (typed != null && !typed.isEmpty()) {
            typed = typed.substring(0, typed.length() - 1);
        } else if (typed != null && shown != null && !isOfCage(shown)) {
            settle("");
        }
    }

    /** Tells whether the key was used. */
    public boolean press(Key key) {
        Operation sign = Operation.typedAs(key.letter());
        if (typed == null || key.control() || key.alt()) {
            return false;
        } else if (sign != null) {
            type(sign);
        } else if (key.digit().isPresent()) {
            type(key.digit().getAsInt());
        } else if (key.name().equals("Backspace") && !key.repeat()) {
            erase();
        } else {
            return false;
        }
        return true;
    }

    private void examine() {
        engineCall.cancel();
        verdict = null;
        draft.puzzle()
                .ifPresent(puzzle -> engineCall.ask(
                        ExamineRequest.of(puzzle, false),
                        found -> {
                            verdict = found;
                            hasOneAnswer = found instanceof Verdict.Proved;
                        },
                        () -> {}));
    }
}
