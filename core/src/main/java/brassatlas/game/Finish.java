package brassatlas.game;

import org.jspecify.annotations.Nullable;

/** The finish that stands for a board, whatever is played on it later. */
public record Finish(long millis, boolean assisted) {
    /** The earlier finish stands, except that a chart finished with assistance can still earn its time. */
    public static @Nullable Finish standing(Origin origin, @Nullable Finish earlier, @Nullable Finish later) {
        if (earlier == null || later == null) {
            return earlier == null ? later : earlier;
        }
        return origin instanceof Origin.Chart && earlier.assisted && !later.assisted ? later : earlier;
    }
}
