package brassatlas.app;

import brassatlas.format.PuzzleCode;
import brassatlas.game.BoardId;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;

/**
 * An address within the game: {@code #/<place>/<detail>}.
 *
 * @param detail as it stands in the address, so perhaps percent-encoded; empty where there is none
 */
public record Route(Place place, String detail) {
    /** Ends the address of a replay or review that is of the finish just played, rather than the one that stands. */
    public static final String LATEST = "/latest";

    /** Follows a race's place in the address of the times that are kept, where a link has its claim. */
    public static final String TIMES = "times";

    /** With a site's address before it, this makes a QR code of about 130 squares a side. */
    private static final int LONGEST_SCANNED = 1_500;

    public static Route latest(Place place, String saveName) {
        return place.route(saveName + LATEST);
    }

    public static Route parse(String hash) {
        int start = hash.startsWith("#") ? 1 : 0;
        start += hash.startsWith("/", start) ? 1 : 0;
        String path = hash.substring(start, Math.max(start, hash.length() - (hash.endsWith("/") ? 1 : 0)));
        int slash = path.indexOf('/');
        String first = slash < 0 ? path : path.substring(0, slash);
        for (Place place : Place.values()) {
            if (place.path().equals(first)) {
                return place.route(slash < 0 ? "" : path.substring(slash + 1));
            }
        }
        return Place.UNKNOWN.route();
    }

    public static Route play(Puzzle puzzle) {
        return Place.PLAY.route(PuzzleCode.write(puzzle));
    }

    /** The workshop, starting from this puzzle. */
    public static Route workshop(Puzzle puzzle) {
        return Place.WORKSHOP.route(PuzzleCode.write(puzzle));
    }

    /** The way into a game: the atlas for Mathrax, and a board for the others. */
    public static Route game(Game game) {
        return switch (game) {
            case MATHRAX -> Place.MATHRAX.route();
            case CALCUDOKU -> Place.CALCUDOKU.route();
            case SEALED -> Place.SEALED.route();
        };
    }

    /** The first lesson of a game's path. */
    public static Route firstGame(Game game) {
        return Place.FIRST_GAME.route(game.id());
    }

    public static Route chart(int number) {
        return Place.MATHRAX.route(String.valueOf(number));
    }

    /** A technique's lesson, told for the clues of this game. */
    public static Route lesson(Technique technique, Game game) {
        return Place.LEARN.route(technique.id() + "/" + game.id());
    }

    public static Route daily(DailySeries series, Day day) {
        return Place.DAILY.route(series.id() + "/" + day);
    }

    /** Where a board of this origin is played. */
    public static Route of(Origin origin, Puzzle puzzle) {
        return of(BoardId.of(origin, puzzle));
    }

    public static Route of(BoardId board) {
        if (board.origin() instanceof Origin.Chart chart) {
            return chart(chart.number());
        }
        return board.origin() instanceof Origin.Daily daily
                ? daily(daily.series(), daily.day())
                : Place.PLAY.route(board.code());
    }

    /** The table of a board's race. */
    public static Route times(BoardId board) {
        return Place.RACE.route(TIMES + "/" + board.text());
    }

    public boolean isBoard() {
        return switch (place) {
            case PLAY, DAILY, CALCUDOKU, SEALED, NEW -> true;
            case MATHRAX -> !detail.isEmpty();
            case HOME, UNKNOWN, LOGBOOK, SAVES, ARCHIVE, ACTIVITY, OPEN, CLAIM, RACE, REPLAY, REVIEW -> false;
            case HELP, ABOUT, FIRST_GAME, LEARN, MAKE, WORKSHOP, SCAN, WORKSHEETS, SET, CONTINUE -> false;
        };
    }

    /** Whether its QR code is coarse enough for a phone's camera. */
    public boolean fitsQrCode() {
        return detail.length() <= LONGEST_SCANNED;
    }

    public String href() {
        return "#/" + place.path() + (detail.isEmpty() ? "" : "/" + detail);
    }
}
