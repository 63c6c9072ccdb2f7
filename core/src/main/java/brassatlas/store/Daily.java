package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Day;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/** The puzzle that is published for one game on one date. */
public record Daily(Day day, Puzzle puzzle, Level level) {

    private static final RowFile FILE = new RowFile("brass-atlas dailies 1");

    /** The dailies of the rows that can be read, even where others cannot. */
    public static List<Daily> parseMonth(String text) {
        return FILE.read(text, row -> {
            Day day = row.parsed(Day::parse);
            Level level = row.parsed(Level::withId);
            return new Daily(day, row.parsed(PuzzleCode::parse), level);
        });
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
