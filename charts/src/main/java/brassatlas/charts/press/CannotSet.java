package brassatlas.charts.press;

/** Some text cannot be set in type, or a font cannot be used. The message is for the user. */
public final class CannotSet extends RuntimeException {
    private static final long serialVersionUID = 1;

    CannotSet(String message) {
        super(message);
    }
}
