package brassatlas.engine;

/** A question for the engine, whose reply is an {@code R}. Both cross to the worker as text. */
public interface Request<R> {
    /** The worker's reply to a request that it could not read or carry out. An engine reports it as a failure. */
    String FAILED = "!";

    /** Starts with the handler's name: see {@link MessageWriter#request}. */
    String encode();

    R decodeReply(String reply);
}
