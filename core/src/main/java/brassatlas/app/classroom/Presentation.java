package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Host;
import brassatlas.app.Services;
import brassatlas.app.Walkthrough;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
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
import brassatlas.text.Message;
import brassatlas.text.PuzzleWords;
import brassatlas.text.SheetRuleWords;
import brassatlas.text.ShellWords;
import brassatlas.text.Translation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A set's puzzles for a projector, one slide at a time: the empty board, then each hint's pointer and steps. */
public final class Presentation {
    /** What the room sees: words, or else a step of a proof. */
    public record Slide(BoardView board, String title, String words, Optional<Walkthrough> walk) {}

    /** One hint, with the request that gets it again in another language. */
    private static final class ShownHint {
        final HintRequest request;
        final Walkthrough walk;
        Hint hint;
        Translation language = Message.translation();

        ShownHint(HintRequest request, Hint hint, Walkthrough walk) {
            this.request = request;
            this.hint = hint;
            this.walk = walk;
        }
    }

    /** One puzzle's hints so far. Page 0 is its empty board; each hint has a page for its pointer and one for its steps. */
    private static final class SlideShow {
        final List<ShownHint> hints = new ArrayList<>();
        final HintMemory memory = new HintMemory();
        Grid digits;
        int page;

        /** Whether a last page follows the hints. */
        boolean ended;

        SlideShow(Grid givens) {
            digits = givens;
        }

        @Nullable
        ShownHint shown() {
            return page == 0 || page > 2 * hints.size() ? null : hints.get((page - 1) / 2);
        }

        Optional<Walkthrough> walk() {
            return Optional.ofNullable(page % 2 == 0 ? shown() : null).map(shown -> shown.walk);
        }
    }

    private final Host host;
    private final EngineCall engineCall;
    private final List<Sheet.Exercise> exercises;
    private final Signs signs;
    private final Consumer<Sheet.Exercise> onChosen;
    /** Kept, so that a click too many can be taken back. */
    private final Map<Integer, SlideShow> slideShows = new HashMap<>();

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

    /** Call it while drawing: after a change of language, it asks the engine to word the hint on show again. */
    public Slide slide() {
        SlideShow slideShow = slideShow();
        ShownHint shown = slideShow.shown();
        String game = PuzzleWords.game(puzzle().game());
        if (slideShow.page == 0) {
            return new Slide(
                    board(puzzle().givens()), game, SheetRuleWords.of(List.of(puzzle()), signs), Optional.empty());
        } else if (shown == null) {
            return slideShow.digits.isFull()
                    ? new Slide(board(slideShow.digits), translated(FinishWords.SOLVED), "", Optional.empty())
                    : new Slide(board(slideShow.digits), game, translated(ClassWords.NO_STEP), Optional.empty());
        }
        Translation language = Message.translation();
        if (!shown.language.equals(language) && !engineCall.isUnderWay()) {
            engineCall.ask(
                    shown.request,
                    reply -> {
                        shown.language = language;
                        shown.hint = (Hint) reply;
                        shown.walk.reword(shown.hint.steps());
                    },
                    () -> shown.language = language);
        }
        BoardView board = board(shown.request.digits());
        Hint.Explanation step = shown.walk.step();
        return slideShow.walk().isPresent()
                ? new Slide(board.explain(step), step.headline(), signs.applyTo(step.sentence()), slideShow.walk())
                : new Slide(
                        board.tone(shown.hint.focus(), Tone.FOCUS),
                        translated(HintPanelWords.WHERE_TO_LOOK),
                        signs.applyTo(shown.hint.pointer()),
                        Optional.empty());
    }

    /** Goes back out of a Why, and tells whether one was open. */
    public boolean closeWhy() {
        return slideShow().walk().map(Walkthrough::closeWhy).orElse(false);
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

    public boolean isAtStart() {
        return exercise == 0 && slideShow().page == 0;
    }

    /** Whether the clicker has darkened the screen. */
    public boolean isBlank() {
        return blank;
    }

    /** Goes to an exercise's empty board, where there is such an exercise. */
    public void choose(int index) {
        if (turnTo(index)) {
            slideShow().hints.forEach(shown -> shown.walk.rewind());
            show(0);
        }
    }

    /** Past a puzzle's last slide comes the next puzzle. */
    public void forward() {
        SlideShow slideShow = slideShow();
        if (blank) {
            blank = false;
        } else if (movesWithinHint(1)) {
            return;
        } else if (slideShow.page < 2 * slideShow.hints.size() + (slideShow.ended ? 1 : 0)) {
            show(slideShow.page + 1);
        } else if (slideShow.ended) {
            choose(exercise + 1);
        } else if (slideShow.digits.isFull()) {
            slideShow.ended = true;
            show(slideShow.page + 1);
        } else if (!engineCall.isUnderWay()) {
            HintRequest request = slideShow.memory.request(puzzle(), slideShow.digits, cell -> Digits.NONE);
            engineCall.ask(
                    request, reply -> receive(request, reply), () -> host.toast(translated(ShellWords.NOT_LOADED)));
        }
    }

    /** Before a puzzle's empty board comes the earlier puzzle, as it was left. */
    public void backward() {
        engineCall.cancel();
        if (blank) {
            blank = false;
        } else if (movesWithinHint(-1)) {
            return;
        } else if (slideShow().page > 0) {
            show(slideShow().page - 1);
        } else if (turnTo(exercise - 1)) {
            show(slideShow().page);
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

    private boolean movesWithinHint(int by) {
        return slideShow().walk().map(walk -> walk.move(by)).orElse(false);
    }

    private SlideShow slideShow() {
        return slideShows.computeIfAbsent(exercise, none -> new SlideShow(puzzle().givens()));
    }

    private void receive(HintRequest request, HintReply reply) {
        SlideShow slideShow = slideShow();
        if (reply instanceof Hint hint) {
            slideShow.hints.add(new ShownHint(request, hint, new Walkthrough(host, puzzle(), hint.steps())));
            slideShow.memory.read(hint, hint.steps().size());
            // With no notes on the board, every hint ends in a digit.
            slideShow.digits = slideShow.digits.with(
                    hint.conclusion().cell(), hint.conclusion().digit());
        } else {
            slideShow.ended = true;
        }
        show(slideShow.page + 1);
    }

    private void show(int page) {
        slideShow().page = page;
        Slide slide = slide();
        host.announce(slide.title + ". " + slide.walk.map(Walkthrough::spoken).orElse(slide.words));
    }

    private BoardView board(Grid digits) {
        return new BoardView(BoardView.layoutOf(puzzle(), signs), puzzle().givens()).entries(digits);
    }

    private Puzzle puzzle() {
        return exercises.get(exercise).puzzle();
    }
}
