package brassatlas.catalog;

import brassatlas.calendar.Day;
import brassatlas.notation.PuzzleCode;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/** The puzzle that is published for one game on one date. */
public record Daily(Day day, Puzzle puzzle, Level level) {
    /**
     * The games that have a daily series of their own name.
     *
     * @deprecated Use {@code DailySeries.ALL}.
     */
    @Deprecated
    public static final List<Game> GAMES = List.of(Game.CALCUDOKU, Game.MATHRAX);

    private static final RowFile FILE = new RowFile("brass-atlas dailies 1", 3);

    /**
     * The file that holds the dailies of both {@link #GAMES} in this day's month.
     *
     * @deprecated Ask the {@link DailyFolder}.
     */
    @Deprecated
    public static String path(Day day) {
        return DailyFolder.FIRST.monthPath(day);
    }

    /** The dailies of the rows that can be read, even where others cannot. */
    public static List<Daily> parseMonth(String text) {
        return FILE.read(
                text,
                row -> Day.parse(row.get(0))
                        .flatMap(day -> Level.withId(row.get(1))
                                .flatMap(level ->
                                        PuzzleCode.parse(row.get(2)).map(puzzle -> new Daily(day, puzzle, level)))));
    }

    public static String monthText(List<Daily> dailies) {
        return FILE.write(dailies, daily -> daily.day + " " + daily.level.id() + " " + daily.code());
    }

    public Game game() {
        return puzzle.game();
    }

    public String code() {
        return PuzzleCode.write(puzzle);
    }
}
