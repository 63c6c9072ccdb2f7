package brassatlas.game;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Lists;
import java.util.List;
import java.util.Optional;

/**
 * A run of dailies, one for each date.
 *
 * @param id its name in addresses and saves
 */
public record DailySeries(String id, Game game) {
    public static final DailySeries MINI = new DailySeries("mini", Game.CALCUDOKU);
    public static final DailySeries CALCUDOKU = of(Game.CALCUDOKU);
    public static final DailySeries GRAND = new DailySeries("grand", Game.CALCUDOKU);
    public static final DailySeries MATHRAX = of(Game.MATHRAX);

    /** Those that are published, in the order in which they are offered. */
    public static final List<DailySeries> ALL = List.of(MINI, CALCUDOKU, GRAND, MATHRAX);

    /** The series that is named after a game. */
    public static DailySeries of(Game game) {
        return new DailySeries(game.id(), game);
    }

    public static Optional<DailySeries> withId(String id) {
        return Lists.first(ALL, series -> series.id.equals(id));
    }
}
