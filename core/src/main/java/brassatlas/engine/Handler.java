package brassatlas.engine;

/** Carries out one kind of request. */
public interface Handler {
    /** The name that its requests start with. */
    String name();

    /** Reads the fields that follow the name, and writes the reply. It may throw on a malformed request. */
    void handle(MessageReader request, MessageWriter reply);
}
