package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.Course;
import brassatlas.app.EngineCall;
import brassatlas.app.Next;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.Walkthrough;
import brassatlas.app.WhatNext;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.engine.JudgeRequest;
import brassatlas.input.Bindings;
import brassatlas.input.Command;
import brassatlas.input.Direction;
import brassatlas.input.Key;
import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Judgement;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.store.SaveStatus;
import brassatlas.text.HintPanelWords;
import brassatlas.text.LearnWords;
import brassatlas.text.LessonWords;
import brassatlas.text.PathWords;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Endless drills in one topic: the player makes one move in each, and the engine judges it. A topic's lesson is one more
 * drill, always the same, that is explained before the player makes its move.
 */
public final class Drills {
    /** How far the current drill has come. */
    public enum Stage {
        SEEKING,
        /** The engine gave no drill. */
        FAILED,
        /** A lesson tells its idea and works its example. */
        TEACHING,
        /** A lesson waits for the move that it has explained. */
        TRYING,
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
                        case TEACHING -> PathWords.LESSON;
                        case SEEKING, FAILED, TRYING, ASKING -> LearnWords.ASKING;
                    });
        }
    }

    private final Services services;
    private final Topic topic;
    private final boolean isLesson;
    private final Course course;
    private final DrillSupply supply;
    private Stage stage = Stage.SEEKING;
    private Hint.Kind mode;
    private @Nullable DrillBoard board;
    private @Nullable Walkthrough steps;
    private final EngineCall judging;
    private final EngineCall rewording;
    private @Nullable JudgeRequest judged;
    private String notice = "";
    private int cursor;
    private boolean missed;
    private boolean pointed;
    private boolean unsaved;
    private @Nullable WhatNext whatNext;

    public Drills(Services services, Topic topic, boolean isLesson) {
        this.isLesson = isLesson;
        this.services = services;
        this.judging = new EngineCall(services);
        this.rewording = new EngineCall(services);
        this.topic = topic;
        course = new Course(services.library());
        supply = new DrillSupply(services, topic);
        mode = topic.technique() == Technique.ONLY_PLACE ? Hint.Kind.ENTER_DIGIT : Hint.Kind.REMOVE_NOTE;
    }

    public boolean isLesson() {
        return isLesson;
    }

    /** Where the path goes on. A lesson always leads to its drills, and they lead on once the topic is learnt. */
    public Optional<Next> onwards() {
        Next.Step drills = new Next.Drills(topic.stop());
        if (isLesson || solved() < Course.DRILLS_TO_LEARN) {
            return isLesson ? Optional.of(drills) : Optional.empty();
        }
        if (whatNext == null) {
            whatNext = new WhatNext(services);
        }
        return Optional.of(whatNext.after(drills));
    }

    /** Turns a lesson's page, and after the last asks for the move. */
    public void readOn() {
        if (stage == Stage.TEACHING && (steps == null || !steps.move(1))) {
            stage = Stage.TRYING;
            services.host().announce(translated(LearnWords.NOW_YOU) + " " + LearnWords.modeHelp(mode));
        }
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

    public int cursor() {
        return cursor;
    }

    public int solved() {
        return course.solved(topic.stop());
    }

    /** Whether storage refused the last solved drill. */
    public boolean isUnsaved() {
        return unsaved;
    }

    /** Whether this very drill made the topic learnt. */
    public boolean isJustLearnt() {
        return !isLesson && stage == Stage.SOLVED && !missed && solved() == Course.DRILLS_TO_LEARN;
    }

    public boolean isOver() {
        return stage == Stage.SOLVED || stage == Stage.SHOWN;
    }

    public BoardView view(DrillBoard shown) {
        BoardView view = steps == null ? shown.view() : shown.view(steps.step());
        return isOver() || stage == Stage.TEACHING ? view : view.tone(cursor, Tone.CURSOR);
    }

    public void next() {
        judging.cancel();
        rewording.cancel();
        board = null;
        enter(Stage.SEEKING, List.of());
        supply.take(
                isLesson ? topic.lessonSeed() : services.host().randomSeed(),
                drill -> drill.ifPresentOrElse(this::begin, () -> stage = Stage.FAILED));
    }

    public void select(int cell) {
        if (cell != cursor) {
            notice = "";
            cursor = cell;
        }
    }

    /** Moves the cursor, and tells whether there was a cell to move to. */
    public boolean step(Direction direction) {
        int from = cursor;
        select(board == null ? from : direction.from(board.puzzle().size(), from));
        return cursor != from;
    }

    public void setMode(Hint.Kind chosen) {
        mode = chosen;
        services.host().announce(LearnWords.modeHelp(mode));
    }

    /** Crosses the digit out of the cursor's cell, or enters it there. */
    public void play(int digit) {
        DrillBoard current = board;
        if (current == null || isOver() || stage == Stage.TEACHING || judging.isUnderWay()) {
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
        if (isLesson && !isOver()) {
            readOn();
        } else if (isOver()) {
            steps().ifPresent(shown -> shown.move(1));
        } else if (pointed) {
            finish(Stage.SHOWN, current.drill().solution());
        } else {
            pointed = true;
            enter(Stage.POINTING, List.of(current.pointer(topic.technique())));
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

    /** Returns whether the key was used. */
    public boolean key(Key key) {
        Command command = Bindings.of(key, services.settings().isOn(Settings.Switch.LETTER_SHORTCUTS))
                .orElse(null);
        if (command instanceof Command.Step step) {
            step(step.direction());
        } else if (key.repeat()) {
            return false;
        } else if (command instanceof Command.Digit digit && digit.digit() != 0) {
            play(digit.digit());
        } else if (command == Command.Tool.NOTES && !isLesson) {
            setMode(mode == Hint.Kind.ENTER_DIGIT ? Hint.Kind.REMOVE_NOTE : Hint.Kind.ENTER_DIGIT);
        } else if (command == Command.Tool.HINT) {
            hint();
        } else {
            return false;
        }
        return true;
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
            rewording.ask(supply.lastTaken(), drill -> drill.ifPresent(this::showReworded), () -> {});
        }
    }

    private void showReworded(Drill drill) {
        DrillBoard reworded = new DrillBoard(drill, services.settings());
        board = reworded;
        switch (stage) {
            case POINTING -> replaceSteps(List.of(reworded.pointer(topic.technique())));
            case TEACHING, TRYING -> replaceSteps(reworded.lesson(topic));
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

    private void begin(Drill drill) {
        DrillBoard fresh = new DrillBoard(drill, services.settings());
        board = fresh;
        missed = false;
        pointed = false;
        cursor = 0;
        while (fresh.notes(cursor) == Digits.NONE) {
            cursor++;
        }
        if (isLesson) {
            enter(Stage.TEACHING, fresh.lesson(topic));
        } else {
            enter(Stage.ASKING, List.of());
            services.host().announce(LessonWords.task(topic.technique(), topic.game()));
        }
    }

    private void receive(JudgeRequest move, Judgement judgement) {
        judged = move;
        if (isLesson && judgement.accepted()) {
            unsaved = course.noteLesson(topic.stop()) != SaveStatus.SAVED;
            enter(Stage.SOLVED, judgement.steps());
        } else if (isLesson) {
            tell(translated(LearnWords.NOT_THAT_MOVE));
        } else if (!judgement.accepted()) {
            missed = true;
            enter(Stage.MISSED, judgement.steps());
        } else {
            if (!missed) {
                unsaved = course.countSolved(topic.stop()) != SaveStatus.SAVED;
                services.library().askToKeep();
            }
            finish(Stage.SOLVED, judgement.steps());
        }
        services.host().redraw();
    }

    /** The next drill is sought while the player reads, and no sooner, so that it never holds up a judgement. */
    private void finish(Stage end, List<Hint.Explanation> shown) {
        enter(end, shown);
        supply.prepare(services.host().randomSeed());
    }

    private void enter(Stage next, List<Hint.Explanation> shown) {
        stage = next;
        notice = "";
        steps = null;
        if (board != null && !shown.isEmpty()) {
            steps = new Walkthrough(services.host(), board.puzzle(), shown);
            services.host().announce(stage.heading(isJustLearnt()) + ". " + steps.spoken());
        }
    }

    private void tell(String message) {
        notice = message;
        services.host().announce(message);
    }
}
