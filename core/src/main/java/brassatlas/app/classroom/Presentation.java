package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Host;
import brassatlas.app.Services;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.engine.HintMemory;
import brassatlas.input.Key;
import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.ClassWords;
import brassatlas.text.FinishWords;
import brassatlas.text.HintPanelWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.SheetRuleWords;
import brassatlas.text.ShellWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A set's puzzles for a projector, one slide at a time: the empty board, then each hint's pointer and steps. */
public final class Presentation {
    /** What the room sees. */
    public record Slide(
            BoardView board, Supplier<String> title, Supplier<String> words, Optional<Hint.Explanation> step) {}

    /** One puzzle's slides so far. */
    private static final class Deck {
        final List<Slide> slides = new ArrayList<>();
        final HintMemory memory = new HintMemory();
        Grid digits;
        int shown;
        boolean ended;

        Deck(Grid givens) {
            digits = givens;
        }
    }

    private final Host host;
    private final EngineCall engineCall;
    private final List<Sheet.Exercise> exercises;
    private final Signs signs;
    private final Consumer<Sheet.Exercise> onChosen;
    /** Kept, so that a click too many can be taken back. */
    private final Map<Integer, Deck> decks = new HashMap<>();

    private int exercise;
    private boolean blank;

    /** Starts at the exercise {@code first}, or at the very first where there is no such. */
    Presentation(
            Services services,
            List<Sheet.Exercise> exercises,
            Signs signs,
            int first,
            Consumer<Sheet.Exercise> onChosen) {
        this.host = services.host();
        this.engineCall = new EngineCall(services);
        this.exercises = exercises;
        this.signs = signs;
        this.onChosen = onChosen;
        exercise = first >= 0 && first < exercises.size() ? first : 0;
        show(0);
    }

    public Slide slide() {
        return deck().slides.get(deck().shown);
    }

    public Signs signs() {
        return signs;
    }

    /** From 0. */
    public int exercise() {
        return exercise;
    }

    public List<Sheet.Exercise> exercises() {
        return exercises;
    }

    /** Whether the clicker has darkened the screen. */
    public boolean isBlank() {
        return blank;
    }

    /** Goes to an exercise's empty board, where there is such an exercise. */
    public void choose(int index) {
        if (turnTo(index)) {
            show(0);
        }
    }

    /** Past a puzzle's last slide comes the next puzzle. */
    public void forward() {
        Deck deck = deck();
        if (blank) {
            blank = false;
        } else if (deck.shown + 1 < deck.slides.size()) {
            show(deck.shown + 1);
        } else if (deck.ended) {
            choose(exercise + 1);
        } else if (deck.digits.isFull()) {
            end(() -> translated(FinishWords.SOLVED), () -> "");
        } else if (!engineCall.isUnderWay()) {
            engineCall.ask(
                    deck.memory.request(puzzle(), deck.digits, cell -> Digits.NONE),
                    this::receive,
                    () -> host.toast(translated(ShellWords.NOT_LOADED)));
        }
    }

    /** Before a puzzle's empty board comes the earlier puzzle, as it was left. */
    public void backward() {
        engineCall.cancel();
        if (blank) {
            blank = false;
        } else if (deck().shown > 0) {
            show(deck().shown - 1);
        } else if (turnTo(exercise - 1)) {
            show(deck().shown);
        }
    }

    /** Clickers send the page keys or the arrows, B or a full stop for a dark screen, and F5 for "start". */
    public boolean key(Key key) {
        if (key.control() || key.alt()) {
            return false;
        }
        Runnable action = switch (key.name()) {
            case "PageDown", "ArrowRight", "ArrowDown" -> this::forward;
            case "PageUp", "ArrowLeft", "ArrowUp" -> this::backward;
            case "b", "B", "." -> () -> blank = !blank;
            case "F5" -> () -> blank = false;
            default -> null;
        };
        if (action != null && !key.repeat()) {
            action.run();
        }
        return action != null;
    }

    public void leave() {
        engineCall.cancel();
    }

    private boolean turnTo(int index) {
        if (index < 0 || index >= exercises.size()) {
            return false;
        }
        engineCall.cancel();
        exercise = index;
        onChosen.accept(exercises.get(index));
        return true;
    }

    private Deck deck() {
        Deck deck = decks.get(exercise);
        if (deck == null) {
            Puzzle puzzle = puzzle();
            deck = new Deck(puzzle.givens());
            decks.put(exercise, deck);
            add(board(), () -> PuzzleWords.game(puzzle.game()), () -> SheetRuleWords.of(List.of(puzzle), signs));
        }
        return deck;
    }

    private void receive(HintReply reply) {
        Deck deck = deck();
        if (!(reply instanceof Hint hint)) {
            end(deck.slides.get(0).title(), () -> translated(ClassWords.NO_STEP));
            return;
        }
        add(
                board().tone(hint.focus(), Tone.FOCUS),
                () -> translated(HintPanelWords.WHERE_TO_LOOK),
                () -> signs.applyTo(hint.pointer()));
        for (Hint.Explanation step : hint.steps()) {
            deck.slides.add(new Slide(
                    board().explain(step), step::headline, () -> signs.applyTo(step.sentence()), Optional.of(step)));
        }
        deck.memory.read(hint, hint.steps().size());
        // With no notes on the board, every hint ends in a digit.
        deck.digits =
                deck.digits.with(hint.conclusion().cell(), hint.conclusion().digit());
        show(deck.shown + 1);
    }

    private void end(Supplier<String> title, Supplier<String> words) {
        deck().ended = true;
        add(board(), title, words);
        show(deck().shown + 1);
    }

    private void add(BoardView board, Supplier<String> title, Supplier<String> words) {
        deck().slides.add(new Slide(board, title, words, Optional.empty()));
    }

    private void show(int index) {
        deck().shown = index;
        host.announce(String.join(". ", slide().title().get(), slide().words().get()));
    }

    private BoardView board() {
        return new BoardView(BoardView.layoutOf(puzzle(), signs), puzzle().givens()).entries(deck().digits);
    }

    private Puzzle puzzle() {
        return exercises.get(exercise).puzzle();
    }
}
