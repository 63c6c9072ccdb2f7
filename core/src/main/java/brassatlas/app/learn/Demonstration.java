package brassatlas.app.learn;

import brassatlas.app.Host;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import java.util.ArrayList;
import java.util.List;

/** Plays the acts one after another, or one at a time. Nothing moves until the reader asks. */
public final class Demonstration {
    private static final List<DemoStep> ACTS = List.of(DemoStep.values());
    /** A little over two hundred words a minute. */
    private static final int READING_MILLIS_PER_CHARACTER = 50;
    /** How long an act's result stays before the next caption. */
    private static final int REST_MILLIS = 1500;

    private final Host host;
    private final BoardLayout layout = BoardView.layoutOf(TeachingPuzzles.MATHRAX, false);
    private final List<DemoMoment> cuesLeft = new ArrayList<>();
    private DemoBoard stage = new DemoBoard(layout);
    private int index;
    private boolean playing;
    /** A timer does nothing unless it is the latest. */
    private int latestTimer;

    public Demonstration(Host host) {
        this.host = host;
    }

    public DemoStep act() {
        return ACTS.get(index);
    }

    public DemoBoard stage() {
        return stage;
    }

    /** Whether it will go on to the next act by itself. */
    public boolean isPlaying() {
        return playing;
    }

    /** Carries on from where it was paused, or from the start once it has ended. */
    public void play() {
        if (stage.board().isSolved()) {
            replay();
        } else {
            playing = true;
            advance();
        }
    }

    public void pause() {
        playing = false;
        latestTimer++;
    }

    public void replay() {
        begin(0);
        playing = true;
        after(readingMillis());
    }

    /** Performs the next or the previous act, and then waits. */
    public void step(int by) {
        if (index + by >= 0 && index + by < ACTS.size()) {
            pause();
            begin(index + by);
            advance();
        }
    }

    private void advance() {
        if (!cuesLeft.isEmpty()) {
            DemoMoment cue = cuesLeft.remove(0);
            stage.perform(cue);
            after(cuesLeft.isEmpty() ? REST_MILLIS : cue.millis());
        } else if (playing && index + 1 < ACTS.size()) {
            begin(index + 1);
            after(readingMillis());
        } else {
            playing = false;
        }
    }

    /** Sets the stage as the acts before this one leave it. */
    private void begin(int newIndex) {
        index = newIndex;
        stage = new DemoBoard(layout);
        ACTS.subList(0, index).forEach(act -> act.cues().forEach(stage::perform));
        cuesLeft.clear();
        cuesLeft.addAll(act().cues());
    }

    /** The finger starts while the second half of the caption is being read. */
    private int readingMillis() {
        return act().caption().length() * READING_MILLIS_PER_CHARACTER * (cuesLeft.isEmpty() ? 3 : 2) / 3;
    }

    private void after(int millis) {
        int timer = ++latestTimer;
        host.later(millis, () -> {
            if (timer == latestTimer) {
                advance();
            }
        });
    }
}
