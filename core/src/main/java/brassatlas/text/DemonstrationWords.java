package brassatlas.text;

/** The captions and buttons of Watch how to play. */
public final class DemonstrationWords {
    public static final String TITLE = "Watch how to play";
    public static final String WATCH = "Watch";
    public static final String REPLAY = "Replay";

    private DemonstrationWords() {}
}
