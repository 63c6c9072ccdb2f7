package brassatlas.app.home;

import brassatlas.store.Atlas;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;

/** The chart that was chosen in the atlas, and the wall clock when it was. */
public record AtlasBookmark(int chart, long millis) {
    public static final AtlasBookmark NONE = new AtlasBookmark(1, 0);

    private static final String VERSION = "1";

    /** {@link #NONE} for any text that is not a bookmark. */
    public static AtlasBookmark parse(String text) {
        try {
            Fields fields = new Fields(text, '|');
            MalformedException.unless(fields.text().equals(VERSION));
            int chart = fields.number();
            return chart >= 1 && chart <= Atlas.CHART_COUNT ? new AtlasBookmark(chart, fields.millis()) : NONE;
        } catch (MalformedException e) {
            return NONE;
        }
    }

    public String text() {
        return VERSION + "|" + chart + "|" + millis;
    }
}
