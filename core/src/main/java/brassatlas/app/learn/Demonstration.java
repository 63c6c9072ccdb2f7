package brassatlas.app.learn;

import brassatlas.app.Countdown;
import brassatlas.app.Host;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.puzzle.Signs;
import java.util.ArrayList;
import java.util.List;

/** Plays the steps one after another, or one at a time. Nothing moves until the reader asks. */
public final class Demonstration {
    private static final List<DemoStep> STEPS = List.of(DemoStep.values());
    /** A little over two hundred words a minute. */
    private static final int READING_MILLIS_PER_CHARACTER = 50;
    /** How long a step's result stays before the next caption. */
    private static final int REST_MILLIS = 1500;

    private final Countdown countdown;
    private final BoardLayout layout = BoardView.layoutOf(TeachingPuzzles.MATHRAX, Signs.USUAL);
    private final List<DemoMoment> momentsLeft = new ArrayList<>();
    private DemoBoard demo = new DemoBoard(layout);
    private int index;
    private boolean playing;

    public Demonstration(Host host) {
        countdown = new Countdown(host);
    }

    public DemoStep step() {
        return STEPS.get(index);
    }

    public DemoBoard demo() {
        return demo;
    }

    /** Whether it will go on to the next step by itself. */
    public boolean isPlaying() {
        return playing;
    }

    /** Carries on from where it was paused, or from the start once it has ended. */
    public void play() {
        if (demo.board().isSolved()) {
            replay();
        } else {
            playing = true;
            advance();
        }
    }

    public void pause() {
        playing = false;
        countdown.cancel();
    }

    public void replay() {
        begin(0);
        playing = true;
        after(readingMillis());
    }

    /** Performs the next or the previous step, and then waits. */
    public void turn(int by) {
        if (index + by >= 0 && index + by < STEPS.size()) {
            pause();
            begin(index + by);
            advance();
        }
    }

    private void advance() {
        if (!momentsLeft.isEmpty()) {
            DemoMoment moment = momentsLeft.remove(0);
            demo.perform(moment);
            after(momentsLeft.isEmpty() ? REST_MILLIS : moment.millis());
        } else if (playing && index + 1 < STEPS.size()) {
            begin(index + 1);
            after(readingMillis());
        } else {
            playing = false;
        }
    }

    /** Sets the board as the steps before this one leave it. */
    private void begin(int newIndex) {
        index = newIndex;
        demo = new DemoBoard(layout);
        STEPS.subList(0, index).forEach(step -> step.moments().forEach(demo::perform));
        momentsLeft.clear();
        momentsLeft.addAll(step().moments());
    }

    /** The finger starts while the second half of the caption is being read. */
    private int readingMillis() {
        return step().caption().length() * READING_MILLIS_PER_CHARACTER * (momentsLeft.isEmpty() ? 3 : 2) / 3;
    }

    private void after(int millis) {
        countdown.start(millis, this::advance);
    }
}
