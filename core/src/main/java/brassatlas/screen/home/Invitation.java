package brassatlas.screen.home;

import static brassatlas.text.Message.translated;

import brassatlas.api.Internal;
import brassatlas.notation.PuzzleCode;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.save.Summary;
import brassatlas.screen.Route;
import brassatlas.text.HomeWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.SaveWords;

/** Home's one main action: a picture of a board, three lines about it, and where its button leads. */
@Internal
public record Invitation(
        Route route, Puzzle puzzle, Grid digits, String lead, String title, String line, String action) {
    private static final String CAGES_SPECIMEN = "1c4wmN91t9z2Z2cKRw";
    private static final String SEALS_SPECIMEN = "1m52g0b0gokiib8qC6q";

    static Invitation toFirstGame(Route route) {
        Puzzle specimen = specimen(Game.CALCUDOKU);
        return new Invitation(
                route,
                specimen,
                begun(specimen),
                translated(HomeWords.WELCOME),
                translated(HomeWords.FIRST_GAME),
                translated(HomeWords.FIRST_GAME_LINE),
                translated(HomeWords.PLAY));
    }

    static Invitation to(Summary board) {
        return new Invitation(
                Route.of(board.origin(), board.puzzle()),
                board.puzzle(),
                board.digits(),
                PlayWords.title(board.origin(), board.puzzle().game()),
                PuzzleWords.sizeAndLevel(board.puzzle().size(), board.level()),
                SaveWords.progress(board.puzzle(), board.digits(), false, board.millis()),
                translated(HomeWords.CONTINUE));
    }

    /** The picture is not of the board itself, which would give time to think before its clock starts. */
    static Invitation toNext(Route route, Game game, String title, String line) {
        Puzzle specimen = specimen(game);
        return new Invitation(
                route,
                specimen,
                begun(specimen),
                translated(HomeWords.UP_NEXT),
                title,
                line,
                translated(HomeWords.CONTINUE));
    }

    private static Puzzle specimen(Game game) {
        return PuzzleCode.parse(game == Game.MATHRAX ? SEALS_SPECIMEN : CAGES_SPECIMEN)
                .orElseThrow();
    }

    /** An empty grid makes a dull picture. */
    private static Grid begun(Puzzle specimen) {
        return Grid.parse(
                specimen.size(), specimen.game() == Game.MATHRAX ? "4500210030001000040050001" : "4120301000410200");
    }
}
