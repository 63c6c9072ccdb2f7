package brassatlas.charts.publish;

/** Stops a publication, with a message for the tool's user. */
public final class CannotPublish extends RuntimeException {
    private static final long serialVersionUID = 1;

    CannotPublish(String message) {
        super(message);
    }
}
