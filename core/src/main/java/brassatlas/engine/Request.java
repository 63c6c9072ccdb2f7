package brassatlas.engine;

/** A question for the engine, whose reply is an {@code R}. Both cross to the worker as text. */
public interface Request<R> {
    /** The worker's reply to a request that it could not read or carry out. An engine reports it as a failure. */
    String FAILED = "!";

    /** The worker that takes a request. Each takes one at a time. */
    enum Lane {
        /** Has the basic handlers only, so that a first board arrives soon. */
        OPENING,
        /** Another such, so that a long rating holds up no new board. */
        RATING,
        FULL
    }

    default Lane lane() {
        return Lane.FULL;
    }

    /** Starts with the handler's name: see {@link MessageWriter#request}. */
    String encode();

    R decodeReply(String reply);
}
