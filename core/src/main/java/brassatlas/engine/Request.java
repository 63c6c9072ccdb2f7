package brassatlas.engine;

/** A question for the engine, whose reply is an {@code R}. Both cross to the worker as text. */
public interface Request<R> {
    String encode();

    R decodeReply(String reply);
}
