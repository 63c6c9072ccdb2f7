package brassatlas.app.logbook;

import brassatlas.app.Countdown;
import brassatlas.app.Host;
import brassatlas.game.Board;
import brassatlas.game.Event;
import brassatlas.game.History;
import brassatlas.game.Turn;
import brassatlas.store.Recording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A recording as a run of boards, to play, step through and scrub. */
public final class Playback {
    private static final List<Integer> SPEEDS = List.of(1, 4, 16);

    /** However long the player thought, a replay neither stalls nor flickers. */
    private static final int SHORTEST_WAIT_MILLIS = 40;

    private static final int LONGEST_WAIT_MILLIS = 5_000;
    private static final int UNTIMED_WAIT_MILLIS = 1_500;

    /**
     * The board after a step.
     *
     * @param mark the step, where it was no plain move; or a hint that came before it
     */
    public record Frame(Board board, int millis, Event.@Nullable Mark mark) {}

    private final Countdown nextStep;
    private final List<Frame> frames = new ArrayList<>();
    private int step;
    private int speed = 4;
    private boolean playing;

    Playback(Host host, Recording recording) {
        nextStep = new Countdown(host);
        frames.add(new Frame(Board.empty(recording.puzzle()), 0, null));
        Event.Mark mark = null;
        for (Turn turn : History.turns(recording.puzzle(), recording.events())) {
            mark = turn.event() instanceof Event.Mark made ? made : mark;
            if (turn.event().isStep()) {
                frames.add(new Frame(turn.after(), turn.millis(), mark));
                mark = null;
            }
        }
    }

    public Frame frame() {
        return frames.get(step);
    }

    /** The cells whose digits or notes the last step changed; where it entered digits, only those. */
    public List<Integer> changed() {
        Board before = frames.get(Math.max(0, step - 1)).board();
        List<Integer> cells = frame().board().enteredSince(before);
        if (cells.isEmpty()) {
            before.moveTo(frame().board()).changes().forEach(change -> cells.add(change.cell()));
        }
        return cells;
    }

    /** How many steps have been taken. */
    public int step() {
        return step;
    }

    public int steps() {
        return frames.size() - 1;
    }

    /** False for a board that the first release began. */
    public boolean isTimed() {
        return frames.get(1).millis() != Event.Timed.UNKNOWN;
    }

    public boolean isAtEnd() {
        return step == steps();
    }

    public boolean isPlaying() {
        return playing;
    }

    public int speed() {
        return speed;
    }

    public void nextSpeed() {
        speed = SPEEDS.get((SPEEDS.indexOf(speed) + 1) % SPEEDS.size());
        awaitNext();
    }

    void seek(int wanted) {
        step = Math.max(0, Math.min(steps(), wanted));
        playing = false;
        nextStep.cancel();
    }

    void toggle() {
        step = isAtEnd() ? 0 : step;
        playing = !playing;
        awaitNext();
    }

    private void awaitNext() {
        nextStep.cancel();
        playing &= !isAtEnd();
        if (playing) {
            int from = frame().millis();
            int to = frames.get(step + 1).millis();
            int wait = Math.min(from, to) == Event.Timed.UNKNOWN
                    ? UNTIMED_WAIT_MILLIS
                    : Math.min(LONGEST_WAIT_MILLIS, to - from);
            nextStep.start(Math.max(SHORTEST_WAIT_MILLIS, wait / speed), () -> {
                step++;
                awaitNext();
            });
        }
    }
}
