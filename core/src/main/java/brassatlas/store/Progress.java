package brassatlas.store;

import brassatlas.game.Attempt;
import brassatlas.game.Finish;

/**
 * How far a chart or a daily has come.
 *
 * @param filled the cells that hold a digit, givens included
 * @param millis the time of the finish that stands, or else of the attempt so far
 */
public record Progress(Kind kind, int filled, long millis) {
    static final Progress NONE = new Progress(Kind.UNTOUCHED, 0, 0);

    /** A finish outweighs a later attempt that is under way. */
    public enum Kind {
        UNTOUCHED,
        IN_PROGRESS,
        /** A chart finished so has no time. */
        FINISHED_ASSISTED,
        FINISHED
    }

    public boolean isFinished() {
        return kind == Kind.FINISHED || kind == Kind.FINISHED_ASSISTED;
    }

    static Progress of(Save save, long now) {
        int filled = 0;
        for (int cell = 0; cell < save.digits().length(); cell++) {
            filled += save.digits().charAt(cell) == '0' ? 0 : 1;
        }
        Finish finish = save.finish();
        if (finish != null) {
            return new Progress(finish.assisted() ? Kind.FINISHED_ASSISTED : Kind.FINISHED, filled, finish.millis());
        }
        Attempt attempt = save.attemptAt(now);
        return attempt.phase() == Attempt.Phase.WAITING
                ? NONE
                : new Progress(Kind.IN_PROGRESS, filled, attempt.millis());
    }
}
