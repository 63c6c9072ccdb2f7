package brassatlas.app.home;

import static brassatlas.text.Message.translated;

import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.play.Assignment;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Summary;
import brassatlas.text.ClassWords;
import brassatlas.text.HomeWords;
import brassatlas.text.PlayWords;
import brassatlas.text.SaveWords;
import brassatlas.text.SavesWords;
import java.util.Optional;

/** Home's one main action: a picture, three lines about a board, and where its button leads. */
public record MainAction(Route route, Picture picture, String lead, String title, String line, String label) {
    private static final String SAMPLE = "1c4wmN91t9z2Z2cKRw";
    private static final String SAMPLE_DIGITS = "4120301000410200";

    public sealed interface Picture {}

    public record OfBoard(Puzzle puzzle, Grid digits) implements Picture {}

    /** The game's mark stands for a board not yet begun, a sight of which would give time to think before its clock. */
    public record OfGame(Game game) implements Picture {}

    static MainAction toFirstGame() {
        Puzzle sample = PuzzleCode.parse(SAMPLE).orElseThrow();
        return new MainAction(
                Route.firstGame(Game.CALCUDOKU),
                new OfBoard(sample, Grid.parse(sample.size(), SAMPLE_DIGITS)),
                translated(HomeWords.WELCOME),
                translated(HomeWords.FIRST_GAME),
                translated(HomeWords.FIRST_GAME_LINE),
                translated(HomeWords.PLAY));
    }

    static MainAction to(Summary board, Day today) {
        return new MainAction(
                Route.of(board.origin(), board.puzzle()),
                new OfBoard(board.puzzle(), board.digits()),
                PlayWords.title(board.origin(), board.puzzle().game()),
                earlierDay(board, today)
                        .map(day -> SavesWords.kind(board, day, today))
                        .or(() -> Assignment.of(board).map(Assignment::title))
                        .orElse(SavesWords.sizeAndLevel(board)),
                SaveWords.progress(board.puzzle(), board.digits(), false, board.millis()),
                translated(HomeWords.CONTINUE));
    }

    /** The pupil link leads on to the first puzzle that is not finished. */
    static MainAction toSet(Assignment solved, Game game) {
        return new MainAction(
                Place.SET.route(solved.set()),
                new OfGame(game),
                translated(HomeWords.UP_NEXT),
                translated(ClassWords.YOUR_PUZZLES),
                ClassWords.solved(solved.number()),
                translated(HomeWords.CONTINUE));
    }

    /** The date of a daily that is not today's. */
    static Optional<Day> earlierDay(Summary board, Day today) {
        return board.origin() instanceof Origin.Daily daily && !daily.day().equals(today)
                ? Optional.of(daily.day())
                : Optional.empty();
    }

    /** The path and the atlas are continued, and a board that stands alone is played. */
    static MainAction to(Next next, Game game) {
        boolean single = next instanceof Next.Fresh || next instanceof Next.TodaysDaily;
        return new MainAction(
                next.route(),
                new OfGame(game),
                translated(HomeWords.UP_NEXT),
                next.title(),
                next.line(),
                translated(single ? HomeWords.PLAY : HomeWords.CONTINUE));
    }
}
