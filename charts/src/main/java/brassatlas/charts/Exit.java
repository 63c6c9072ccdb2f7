package brassatlas.charts;

/** The exit codes, which outside programs rely on. */
final class Exit {
    static final int SUCCESS = 0;
    /** A puzzle is unreadable, has no single answer or fails its proof, or the work could not be done. */
    static final int FAILURE = 1;
    /** What picocli gives for a {@link picocli.CommandLine.ParameterException}. */
    static final int WRONG_CALL = 2;

    private Exit() {}
}
