package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Next;
import brassatlas.app.Services;
import brassatlas.app.Stop;
import brassatlas.app.Walkthrough;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.engine.JudgeRequest;
import brassatlas.input.Command;
import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Judgement;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.text.HintPanelWords;
import brassatlas.text.LearnWords;
import brassatlas.text.LessonWords;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Endless drills in one technique: the player makes one move in each, and the engine judges it. */
public final class Drills extends Exercise {
    /** How far the current drill has come. */
    public enum Stage {
        SEEKING,
        /** The engine gave no drill. */
        FAILED,

        ASKING,
        /** Says where to look; the player can still move. */
        POINTING,
        /** Explains a miss; the player can move again. */
        MISSED,
        SOLVED,
        /** Shows a solution, at the player's request. */
        SHOWN;

        public String heading(boolean justLearnt) {
            return translated(
                    switch (this) {
                        case POINTING -> HintPanelWords.WHERE_TO_LOOK;
                        case MISSED -> LearnWords.MISSED;
                        case SOLVED -> justLearnt ? LearnWords.SOLVED_AND_LEARNT : LearnWords.SOLVED;
                        case SHOWN -> LearnWords.SHOWN;

                        case SEEKING, FAILED, ASKING -> LearnWords.ASKING;
                    });
        }
    }

    private final Technique technique;

    private final DrillSupply supply;
    private Stage stage = Stage.SEEKING;
    private Hint.Kind mode;
    private @Nullable DrillBoard board;
    private @Nullable Walkthrough steps;
    private final EngineCall judging;
    private final EngineCall rewording;
    private @Nullable JudgeRequest judged;
    private String notice = "";

    private boolean missed;
    private boolean pointed;

    /** The stop must teach a technique. */
    public Drills(Services services, Stop stop) {
        super(services, new Next.Drills(stop));
        this.judging = new EngineCall(services);
        this.rewording = new EngineCall(services);
        technique = stop.technique().orElseThrow();
        supply = new DrillSupply(services, technique, stop.game(), course.nextDrill(stop));
        mode = technique == Technique.ONLY_PLACE ? Hint.Kind.ENTER_DIGIT : Hint.Kind.REMOVE_NOTE;
    }

    public String task() {
        return LessonWords.task(technique, stop().game());
    }

    public Stage stage() {
        return stage;
    }

    /** Empty while seeking, and after a failure. */
    public Optional<DrillBoard> board() {
        return Optional.ofNullable(board);
    }

    /** The steps on show, if any. */
    public Optional<Walkthrough> steps() {
        return Optional.ofNullable(steps);
    }

    /** Why the last digit was no move, or empty. */
    public String notice() {
        return notice;
    }

    /** What a digit does. */
    public Hint.Kind mode() {
        return mode;
    }

    @Override
    public boolean crossesOut() {
        return mode == Hint.Kind.REMOVE_NOTE;
    }

    @Override
    public boolean isOver() {
        return stage == Stage.SOLVED || stage == Stage.SHOWN;
    }

    @Override
    public BoardView view() {
        DrillBoard shown = Objects.requireNonNull(board);
        BoardView view = steps == null ? shown.view() : shown.view(steps.step());
        return isOver() ? view : view.tone(cursor(), Tone.CURSOR);
    }

    @Override
    public List<Clue> cluesAt(int cell) {
        return Objects.requireNonNull(board).puzzle().cluesAt(cell);
    }

    @Override
    public void next() {
        judging.cancel();
        rewording.cancel();
        if (board != null) {
            noteMet();
        }
        board = null;
        enter(Stage.SEEKING, List.of());
        supply.take(drill -> drill.ifPresentOrElse(this::ask, () -> stage = Stage.FAILED));
    }

    @Override
    public void focus(int cell) {
        notice = cell == cursor() ? notice : "";
        super.focus(cell);
    }

    @Override
    public void run(Command command) {
        if (command == Command.Tool.NOTES) {
            setMode(crossesOut() ? Hint.Kind.ENTER_DIGIT : Hint.Kind.REMOVE_NOTE);
        } else if (command == Command.Tool.HINT) {
            hint();
        } else {
            notice = "";
            super.run(command);
        }
    }

    public void setMode(Hint.Kind chosen) {
        mode = chosen;
        services.host().announce(LearnWords.modeHelp(mode));
    }

    /** Crosses the digit out of the cursor's cell, or enters it there. */
    @Override
    void play(int digit) {
        int cursor = cursor();
        DrillBoard current = board;
        if (current == null || judging.isUnderWay()) {
            return;
        }
        if (!Digits.contains(current.notes(cursor), digit)) {
            tell(LearnWords.noCandidate(current.notes(cursor), digit));
            return;
        }
        Drill drill = current.drill();
        JudgeRequest move = new JudgeRequest(drill.puzzle(), drill.round(), new Hint.Conclusion(mode, cursor, digit));
        judging.ask(move, judgement -> receive(move, judgement), () -> tell(translated(LearnWords.NOT_JUDGED)));
    }

    /** Says where to look, then shows a solution, then turns through it. */
    public void hint() {
        DrillBoard current = board;
        if (current == null) {
            return;
        }
        judging.cancel();
        if (isOver()) {
            steps().ifPresent(shown -> shown.move(1));
        } else if (pointed) {
            conclude(Stage.SHOWN, current.drill().solution());
        } else {
            pointed = true;
            enter(Stage.POINTING, List.of(current.pointer(technique)));
        }
    }

    /** Whether the next press of Hint gives the solution away. */
    public boolean hasPointed() {
        return pointed;
    }

    /** Leaves a Why, or puts a pointer or a miss away, and tells whether there was any. */
    public boolean dismiss() {
        if (steps != null && steps.closeWhy()) {
            return true;
        }
        boolean open = stage == Stage.POINTING || stage == Stage.MISSED;
        if (open) {
            enter(Stage.ASKING, List.of());
        }
        return open;
    }

    public void leave() {
        judging.cancel();
        rewording.cancel();
        supply.cancel();
    }

    /** The worker words a drill, so after a change of language it is asked again. The player keeps their place. */
    public void reword() {
        boolean awaited = supply.isAwaited();
        supply.cancel();
        notice = "";
        if (awaited) {
            next();
        } else if (board != null) {
            rewording.ask(supply.lastTaken(), this::showReworded, () -> {});
        }
    }

    private void showReworded(Drill drill) {
        DrillBoard reworded = new DrillBoard(drill, services.settings());
        board = reworded;
        switch (stage) {
            case POINTING -> replaceSteps(List.of(reworded.pointer(technique)));

            case SHOWN -> replaceSteps(drill.solution());
            case MISSED, SOLVED -> {
                Walkthrough shown = steps;
                rewording.ask(
                        Objects.requireNonNull(judged),
                        judgement -> {
                            if (steps == shown) {
                                replaceSteps(judgement.steps());
                            }
                        },
                        () -> {});
            }
            case SEEKING, FAILED, ASKING -> {}
        }
    }

    private void replaceSteps(List<Hint.Explanation> reworded) {
        steps().ifPresent(shown -> shown.reword(reworded));
    }

    private void ask(Drill drill) {
        DrillBoard fresh = new DrillBoard(drill, services.settings());
        board = fresh;
        missed = false;
        pointed = false;
        int cursor = 0;
        while (fresh.notes(cursor) == Digits.NONE) {
            cursor++;
        }
        begin(drill.puzzle().givens(), cursor);
        enter(Stage.ASKING, List.of());
        services.host().announce(task());
    }

    private void receive(JudgeRequest move, Judgement judgement) {
        judged = move;
        if (!judgement.accepted()) {
            missed = true;
            enter(Stage.MISSED, judgement.steps());
        } else {
            finish(!missed);
            services.library().askToKeep();
            conclude(Stage.SOLVED, judgement.steps());
        }
        services.host().redraw();
    }

    /** The next drill is sought while the player reads, and no sooner, so that it never holds up a judgement. */
    private void conclude(Stage end, List<Hint.Explanation> shown) {
        enter(end, shown);
        supply.prepare();
    }

    private void enter(Stage next, List<Hint.Explanation> shown) {
        stage = next;
        notice = "";
        steps = null;
        if (board != null && !shown.isEmpty()) {
            noteMet();
            steps = new Walkthrough(services.host(), board.puzzle(), shown);
            services.host().announce(stage.heading(isJustLearnt()) + ". " + steps.spoken());
        }
    }

    private void noteMet() {
        course.noteDrill(stop(), supply.lastTaken().number());
    }

    private void tell(String message) {
        notice = message;
        services.host().announce(message);
    }
}
