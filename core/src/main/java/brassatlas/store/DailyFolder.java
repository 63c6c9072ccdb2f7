package brassatlas.store;

import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.puzzle.Lists;
import java.util.List;

/**
 * A folder of published dailies, with its own range of dates and a file for each month. A reader of the first folder
 * takes any Calcudoku in it for the daily one, so each later series has a folder to itself.
 */
public enum DailyFolder {
    FIRST("dailies", List.of(DailySeries.CALCUDOKU, DailySeries.MATHRAX)),
    MINI("dailies/mini", List.of(DailySeries.MINI)),
    GRAND("dailies/grand", List.of(DailySeries.GRAND));

    private final String path;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<DailySeries> series;

    DailyFolder(String path, List<DailySeries> series) {
        this.path = path;
        this.series = series;
    }

    public static DailyFolder of(DailySeries series) {
        return Lists.first(List.of(values()), folder -> folder.series.contains(series))
                .orElse(FIRST);
    }

    public List<DailySeries> series() {
        return series;
    }

    public String path() {
        return path;
    }

    public String rangePath() {
        return path + "/index.txt";
    }

    /** The file of this day's month. */
    public String monthPath(Day day) {
        return path + "/" + day.toString().substring(0, "yyyy-mm".length()) + ".txt";
    }
}
