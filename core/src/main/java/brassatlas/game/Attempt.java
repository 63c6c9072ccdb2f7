package brassatlas.game;

/**
 * All about one go at a board that Undo does not give back.
 *
 * @param round counts the earlier goes
 */
public record Attempt(
        int round,
        Phase phase,
        long millis,
        boolean assisted,
        int hints,
        Mode mode,
        int mistakes,
        Interruption interruption) {
    public static final Attempt FIRST = numbered(0);

    private static final int FREE_LOOK_MILLIS = 10_000;

    /** Saves hold these by place: only append. */
    public enum Phase {
        /** Not begun, as a chart that was only looked at. Its clock starts afresh when it is next shown. */
        WAITING,
        RUNNING,
        PAUSED,
        SOLVED
    }

    public Attempt next() {
        return numbered(round + 1);
    }

    public boolean isSolved() {
        return phase == Phase.SOLVED;
    }

    public boolean isLost() {
        return mode == Mode.CHALLENGE && mistakes >= Mode.MISTAKE_LIMIT;
    }

    /** Whether the clock has seen the whole solve. */
    public boolean hasTrueTime() {
        return interruption != Interruption.COPIED;
    }

    public Attempt inRound(int round) {
        return new Attempt(round, phase, millis, assisted, hints, mode, mistakes, interruption);
    }

    public Attempt in(Phase phase) {
        return new Attempt(round, phase, millis, assisted, hints, mode, mistakes, interruption);
    }

    public Attempt at(long millis) {
        return new Attempt(round, phase, millis, assisted, hints, mode, mistakes, interruption);
    }

    public Attempt assistedBy(int moreHints) {
        return new Attempt(round, phase, millis, true, hints + moreHints, mode, mistakes, interruption);
    }

    public Attempt played(Mode mode, int mistakes) {
        return new Attempt(round, phase, millis, assisted, hints, mode, mistakes, interruption);
    }

    /** The first interruption is the one that is kept, unless the clock has stopped being true. */
    public Attempt interrupted(Interruption by) {
        Interruption first = interruption == Interruption.NONE || by == Interruption.COPIED ? by : interruption;
        return new Attempt(round, phase, millis, assisted, hints, mode, mistakes, first);
    }

    /** What is left once a chart is given up without a move: no clock, but no forgetting a long look or a hint. */
    public Attempt givenUp() {
        boolean looked = millis > FREE_LOOK_MILLIS || interruption == Interruption.LOOKED;
        Interruption kept = looked ? Interruption.LOOKED : Interruption.NONE;
        return new Attempt(round, Phase.WAITING, 0, assisted, hints, mode, mistakes, kept);
    }

    /** This attempt, charged with whatever another copy of it has spent. */
    public Attempt charged(Attempt other) {
        return new Attempt(
                        round,
                        phase,
                        Math.max(millis, other.millis),
                        assisted || other.assisted,
                        Math.max(hints, other.hints),
                        mode,
                        Math.max(mistakes, other.mistakes),
                        interruption)
                .interrupted(other.interruption);
    }

    private static Attempt numbered(int round) {
        return new Attempt(round, Phase.RUNNING, 0, false, 0, Mode.RELAXED, 0, Interruption.NONE);
    }
}
