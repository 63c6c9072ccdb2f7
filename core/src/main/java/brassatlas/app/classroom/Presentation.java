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
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A set's puzzles for a projector, one slide at a time: the empty board, then each hint's pointer and steps. */
public final class Presentation {
    /** What the room sees. */
    public record Slide(BoardView board, String title, String words, Optional<Hint.Explanation> step) {}

    private final Host host;
    private final EngineCall engineCall;
    private final List<Sheet.Exercise> exercises;
    private final Signs signs;
    private final List<Slide> slides = new ArrayList<>();
    private HintMemory memory = new HintMemory();
    private Consumer<Sheet.Exercise> onChosen = any -> {};
    private int exercise;
    private int shown;
    private Grid digits;
    private boolean ended;
    private boolean blank;

    /** There must be an exercise. */
    public Presentation(Services services, List<Sheet.Exercise> exercises, Signs signs) {
        this.host = services.host();
        this.engineCall = new EngineCall(services);
        this.exercises = exercises;
        this.signs = signs;
        digits = puzzle().givens();
        choose(0);
    }

    public Slide slide() {
        return slides.get(shown);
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

    void onChosen(Consumer<Sheet.Exercise> onChosen) {
        this.onChosen = onChosen;
    }

    /** Whether the clicker has darkened the screen. */
    public boolean isBlank() {
        return blank;
    }

    /** Goes to an exercise's empty board, where there is such an exercise. */
    public void choose(int index) {
        if (index >= 0 && index < exercises.size()) {
            engineCall.cancel();
            exercise = index;
            digits = puzzle().givens();
            memory = new HintMemory();
            slides.clear();
            ended = false;
            add(board(), PuzzleWords.game(puzzle().game()), WorksheetWords.rules(List.of(puzzle()), signs));
            show(0);
            onChosen.accept(exercises.get(index));
        }
    }

    /** Past a puzzle's last slide comes the next puzzle. */
    public void forward() {
        if (blank) {
            blank = false;
        } else if (shown + 1 < slides.size()) {
            show(shown + 1);
        } else if (ended) {
            choose(exercise + 1);
        } else if (digits.isFull()) {
            end(translated(FinishWords.SOLVED), "");
        } else if (!engineCall.isUnderWay()) {
            engineCall.ask(
                    memory.request(puzzle(), digits, cell -> Digits.NONE),
                    this::receive,
                    () -> host.toast(translated(ShellWords.NOT_LOADED)));
        }
    }

    public void backward() {
        engineCall.cancel();
        if (blank) {
            blank = false;
        } else if (shown > 0) {
            show(shown - 1);
        } else {
            choose(exercise - 1);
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

    private void receive(HintReply reply) {
        if (!(reply instanceof Hint hint)) {
            end(PuzzleWords.game(puzzle().game()), translated(ClassWords.NO_STEP));
            return;
        }
        add(
                board().tone(hint.focus(), Tone.FOCUS),
                translated(HintPanelWords.WHERE_TO_LOOK),
                signs.applyTo(hint.pointer()));
        for (Hint.Explanation step : hint.steps()) {
            slides.add(new Slide(
                    board().explain(step), step.headline(), signs.applyTo(step.sentence()), Optional.of(step)));
        }
        memory.read(hint, hint.steps().size());
        // With no notes on the board, every hint ends in a digit.
        digits = digits.with(hint.conclusion().cell(), hint.conclusion().digit());
        show(shown + 1);
    }

    private void end(String title, String words) {
        ended = true;
        add(board(), title, words);
        show(shown + 1);
    }

    private void add(BoardView board, String title, String words) {
        slides.add(new Slide(board, title, words, Optional.empty()));
    }

    private void show(int index) {
        shown = index;
        host.announce(String.join(". ", slide().title(), slide().words()));
    }

    private BoardView board() {
        return new BoardView(BoardView.layoutOf(puzzle(), signs), puzzle().givens()).entries(digits);
    }

    private Puzzle puzzle() {
        return exercises.get(exercise).puzzle();
    }
}
