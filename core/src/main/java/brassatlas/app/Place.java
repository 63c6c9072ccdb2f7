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
    ARCHIVE("archive", Bundle.SCREENS),
    SAVES("saves", Bundle.SCREENS),
    OPEN("open", Bundle.SCREENS),
    CLAIM("claim", Bundle.SCREENS),
    REPLAY("replay", Bundle.SCREENS),
    REVIEW("review", Bundle.SCREENS),
    ACTIVITY("activity", Bundle.SCREENS),
    HELP("help", Bundle.SCREENS),
    ABOUT("about", Bundle.SCREENS),
    FIRST_GAME("first", Bundle.SCREENS),
    LEARN("learn", Bundle.SCREENS),
    WORKSHOP("workshop", Bundle.SCREENS),
    WORKSHEETS("worksheets", Bundle.SCREENS),
    LOGBOOK("logbook", Bundle.SCREENS),
    SET("set", Bundle.SCREENS),
    MAKE("make", Bundle.SCREENS);

    /** The download that holds a screen: the page has what a first board needs, and screens.js has the rest. */
    public enum Bundle {
        PAGE,
        SCREENS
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
