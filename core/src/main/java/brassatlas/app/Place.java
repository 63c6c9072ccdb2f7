package brassatlas.app;

/** The screens, by the first part of their routes. */
public enum Place {
    HOME(""),
    MATHRAX("mathrax"),
    CALCUDOKU("calcudoku"),
    SEALED("sealed"),
    PLAY("play"),
    DAILY("daily"),
    UNKNOWN("unknown"),
    ARCHIVE("archive"),
    SAVES("saves"),
    CONTINUE("continue"),
    OPEN("open"),
    CLAIM("claim"),
    RACE("race"),
    REPLAY("replay"),
    REVIEW("review"),
    ACTIVITY("activity"),
    HELP("help"),
    ABOUT("about"),
    FIRST_GAME("first"),
    LEARN("learn"),
    WORKSHOP("workshop"),
    WORKSHEETS("worksheets"),
    LOGBOOK("logbook"),
    SET("set"),
    SCAN("scan"),
    MAKE("make"),
    NEW("new");

    private final String path;

    Place(String path) {
        this.path = path;
    }

    String path() {
        return path;
    }

    public Route route() {
        return new Route(this, "");
    }

    public Route route(String detail) {
        return new Route(this, detail);
    }
}
