package brassatlas.text;

import brassatlas.screen.help.Act;

/** The captions and buttons of Watch how to play. */
public final class DemonstrationWords {
    public static final String TITLE = "Watch how to play";
    public static final String WATCH = "Watch";
    public static final String REPLAY = "Replay";

    private DemonstrationWords() {}

    /** @deprecated Use {@link Act#caption}. */
    @Deprecated
    public static String caption(Act act) {
        return act.caption();
    }
}
