package brassatlas.app;

/** The screens, by the first part of their routes. */
public enum Place {
    HOME("", Bundle.PAGE),
    MATHRAX("mathrax", Bundle.PAGE),
    CALCUDOKU("calcudoku", Bundle.PAGE),
    SEALED("sealed", Bundle.PAGE),
    PLAY("play", Bundle.PAGE),
    DAILY("daily", Bundle.PAGE),
    UNKNOWN("unknown", Bundle.PAGE),
    ARCHIVE("archive", Bundle.STUDIO),
    SAVES("saves", Bundle.STUDIO),
    OPEN("open", Bundle.STUDIO),
    CLAIM("claim", Bundle.STUDIO),
    REPLAY("replay", Bundle.STUDIO),
    REVIEW("review", Bundle.STUDIO),
    ACTIVITY("activity", Bundle.STUDIO),
    HELP("help", Bundle.STUDIO),
    ABOUT("about", Bundle.STUDIO),
    FIRST_GAME("first", Bundle.STUDIO),
    LEARN("learn", Bundle.STUDIO),
    WORKSHOP("workshop", Bundle.STUDIO),
    WORKSHEETS("worksheets", Bundle.STUDIO),
    LOGBOOK("logbook", Bundle.STUDIO),
    SET("set", Bundle.STUDIO),
    MAKE("make", Bundle.STUDIO);

    /** The download that holds a screen: the page has what a first board needs, and the studio has the rest. */
    public enum Bundle {
        PAGE,
        STUDIO
    }

    private final String path;
    private final Bundle bundle;

    Place(String path, Bundle bundle) {
        this.path = path;
        this.bundle = bundle;
    }

    String path() {
        return path;
    }

    public Bundle bundle() {
        return bundle;
    }

    public Route route() {
        return new Route(this, "");
    }

    public Route route(String detail) {
        return new Route(this, detail);
    }
}
