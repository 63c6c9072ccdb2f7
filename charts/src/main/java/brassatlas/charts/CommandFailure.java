package brassatlas.charts;

/** Ends a command with a message for its user, and with {@link Exit#FAILURE}. */
public final class CommandFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CommandFailure(String message) {
        super(message);
    }
}
