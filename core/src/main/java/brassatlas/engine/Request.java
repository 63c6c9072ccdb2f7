package brassatlas.engine;

/**
 * A question for the engine, whose reply is an {@code R}. Both cross to the worker as text.
 *
 * <p>A request is one record, which holds its whole trip in order: {@link #encode} in the page, a static {@code answer}
 * in the worker, and {@link #decodeReply} in the page again. It starts with a {@link Kind}, for which the compiler then
 * demands a case in {@link Responder}.
 */
public interface Request<R> {
    /** The worker's reply to a request that it could not read or carry out. An engine reports it as a failure. */
    String FAILED = "!";

    /** Tells the worker which record answers. */
    enum Kind {
        DEAL,
        EXAMINE,
        HINT,
        READ,
        READ_ALL,
        DRILL,
        JUDGE,
        REVIEW,
        SUGGEST,
        FIX
    }

    /** The worker that takes a request. Each takes one at a time. */
    enum Lane {
        /** The small worker, which only deals and examines, so that a first board arrives soon. */
        OPENING,
        /** Another small one, so that a long rating holds up no new board. */
        RATING,
        FULL
    }

    default Lane lane() {
        return Lane.FULL;
    }

    String encode();

    R decodeReply(String reply);
}
